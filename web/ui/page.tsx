import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { embedded } from "../app/router.ts";
import { t } from "../i18n/index.ts";
import { Anchor } from "./anchor.tsx";
import { IconButton } from "./icon.tsx";
import { SettingsDialog } from "./settings-form.tsx";
import "./page.css";

function Logo(): JSX.Element {
  return (
    <span class="logo" role="img" aria-label="CIQ">
      {[..."CIQ"].map((letter, seat) => (
        <span data-colour={seat}>{letter}</span>
      ))}
    </span>
  );
}

interface Props {
  name: string;
  /** The player has a seat, so its links open beside it. */
  keepSeat?: boolean;
  children: ComponentChildren;
}

/** The frame of every screen but the table. */
export function Page({ name, keepSeat = embedded, children }: Props): JSX.Element {
  const settingsOpen = useSignal(false);
  const toggleSettings = (): void => {
    settingsOpen.value = !settingsOpen.value;
  };
  const { common, table } = t();
  // Inside another page, our landmarks must differ from its own.
  const label = embedded ? table.title : undefined;
  const Masthead = embedded ? "section" : "header";
  return (
    <div class={`page page-${name}`}>
      <Masthead class="masthead" aria-label={label}>
        {embedded ? (
          <Logo />
        ) : (
          <Anchor to="/" label={common.home}>
            <Logo />
          </Anchor>
        )}
        <nav aria-label={label}>
          <Anchor to="/learn" beside={keepSeat}>
            {common.learn}
          </Anchor>
          <Anchor to="/rules" beside={keepSeat}>
            {common.rules}
          </Anchor>
          <IconButton icon="settings" label={common.settings} onClick={toggleSettings} />
        </nav>
      </Masthead>
      <main aria-label={label}>{children}</main>
      {settingsOpen.value && <SettingsDialog onClose={toggleSettings} />}
    </div>
  );
}
