import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { embedded, type GuideName, guide, showGuide } from "../app/router.ts";
import { t } from "../i18n/index.ts";
import { Anchor } from "./anchor.tsx";
import { Icon, IconButton } from "./icon.tsx";
import { SettingsDialog } from "./settings-form.tsx";
import "./page.css";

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

interface GuideLinkProps {
  to: GuideName;
  class?: string;
  /** The player has a seat, so the guide opens without leaving this address. In an embed it always does. */
  keepSeat?: boolean;
  children: ComponentChildren;
}

export function GuideLink({ to, class: className, keepSeat, children }: GuideLinkProps): JSX.Element {
  const inPlace = keepSeat || embedded || guide.value !== null;
  return (
    <Anchor to={`/${to}`} class={className} beside={false} onFollow={inPlace ? () => showGuide(to) : undefined}>
      {children}
    </Anchor>
  );
}

/** For someone who has to wait. It opens in place. */
export function PuzzleOffer(): JSX.Element {
  return (
    <GuideLink to="daily" class="button" keepSeat>
      <Icon name="calendar" /> {t().home.puzzle}
    </GuideLink>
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
        {guide.value ? (
          <button type="button" class="button" onClick={() => showGuide(null)}>
            <Icon name="back" /> {common.back}
          </button>
        ) : embedded ? (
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
          <IconButton icon="settings" label={common.settings} onClick={toggleSettings} />
        </nav>
      </Masthead>
      <main aria-label={label}>{children}</main>
      {settingsOpen.value && <SettingsDialog onClose={toggleSettings} />}
    </div>
  );
}
