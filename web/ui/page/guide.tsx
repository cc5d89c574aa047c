/** The lessons, the rules or the day's puzzle can open in place of a table or an embed, so that the visitor need not leave it. */

import type { ComponentChildren, JSX } from "preact";
import { host } from "../../host.ts";
import { t } from "../../i18n/index.ts";
import { Icon } from "../art/icon.tsx";
import { Anchor } from "../controls/anchor.tsx";

export type GuideName = "learn" | "rules" | "daily";

export function shownGuide(): GuideName | null {
  return host().trail.read<GuideName>("guide") ?? null;
}

export function showGuide(name: GuideName): void {
  host().trail.open("guide", name);
  scrollTo(0, 0);
}

export function closeGuide(): void {
  host().trail.close("guide");
}

interface GuideLinkProps {
  to: GuideName;
  class?: string;
  /** The player has a seat, so the guide opens without leaving this address. In an embed it always does. */
  keepSeat?: boolean;
  children: ComponentChildren;
}

export function GuideLink({ to, class: className, keepSeat, children }: GuideLinkProps): JSX.Element {
  const inPlace = keepSeat || host().links !== "here" || shownGuide() !== null;
  return (
    <Anchor to={`/${to}`} class={className} onFollow={inPlace ? () => showGuide(to) : undefined}>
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
