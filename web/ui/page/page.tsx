import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { host } from "../../host.ts";
import { t } from "../../i18n/index.ts";
import { Freighter } from "../art/harbour.tsx";
import { Icon, IconButton } from "../art/icon.tsx";
import { Anchor } from "../controls/anchor.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { Button } from "../controls/words.tsx";
import { onDemand } from "../loading/on-demand.tsx";
import { closeGuide, GuideLink, type GuideName, shownGuide } from "./guide.tsx";
import "./page.css";

export const SettingsForm = onDemand(async () => (await import("./settings-form.tsx")).SettingsForm, {
  text: ["help"],
});

const GUIDES = ["learn", "rules"] as const;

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
  keepSeat?: boolean;
  /** This page is that guide, so it has no link to it. */
  isGuide?: GuideName;
  children: ComponentChildren;
}

/** The frame of every screen but the table. */
export function Page({ name, keepSeat, isGuide, children }: Props): JSX.Element {
  const [areSettingsOpen, openSettings] = useState(false);
  const { common, table } = t();
  // Inside another page, our landmarks must differ from its own.
  const { isInset } = host().look;
  const label = isInset ? table.title : undefined;
  const Masthead = isInset ? "section" : "header";
  return (
    <div class={`page page-${name}`}>
      <Masthead class="masthead" aria-label={label}>
        {shownGuide() ? (
          <Button onClick={closeGuide}>
            <Icon name="back" /> {common.back}
          </Button>
        ) : isInset ? (
          <Logo />
        ) : (
          <Anchor to="/" label={common.home}>
            <Logo />
          </Anchor>
        )}
        <nav aria-label={label}>
          {GUIDES.filter((to) => to !== isGuide).map((to) => (
            <GuideLink key={to} to={to} keepSeat={keepSeat}>
              {common[to]}
            </GuideLink>
          ))}
          <IconButton icon="settings" label={common.settings} onClick={() => openSettings(true)} />
        </nav>
      </Masthead>
      <main aria-label={label}>{children}</main>
      {areSettingsOpen && (
        <Dialog title={common.settings} onClose={() => openSettings(false)}>
          <SettingsForm />
        </Dialog>
      )}
    </div>
  );
}

/** A table, round or page that is not there: says why, and offers a new game. */
export function ErrorPage({ message, children }: { message: string; children?: ComponentChildren }): JSX.Element {
  const { errors } = t();
  return (
    <Page name="centred">
      <Freighter load={0} />
      <h1>{errors.closedTitle}</h1>
      <p>{message}</p>
      <Anchor class="button primary" to="/">
        {errors.newGame}
      </Anchor>
      {children}
    </Page>
  );
}
