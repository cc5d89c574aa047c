/** Which screen an embed shows. */

import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { host } from "../../host.ts";
import { explain, t } from "../../i18n/index.ts";
import { Daily, Guide, PuzzleLessons } from "../../routes/screens.tsx";
import { VisitScreens } from "../../routes/visit.tsx";
import { Teaser } from "../../screens/teaser/teaser.tsx";
import type { Destination } from "../../session/destinations.ts";
import { destinationOf } from "../../session/destinations.ts";
import { isRecent, keptSeats } from "../../storage/kept-seats.ts";
import { Loading } from "../../ui/loading/on-demand.tsx";
import { shownGuide } from "../../ui/page/guide.tsx";
import { Page } from "../../ui/page/page.tsx";
import { BadAttribute, type Config } from "./config.ts";
import type { Parent } from "./parent.ts";
import type { SiteToken } from "./token.ts";

interface Props {
  config: Config | "daily" | BadAttribute;
  parent: Parent;
  token: SiteToken;
  lookFaults: ReadonlySignal<BadAttribute[]>;
}

function Fault({ text, error }: { text: string; error: Error }): JSX.Element {
  return (
    <p class="alert" role="alert">
      {text} <code dir="ltr">{error.message}</code>
    </p>
  );
}

function Frame({ config, ...props }: Props): JSX.Element {
  const { parent, token } = props;
  if (config === "daily")
    return <Daily Lessons={PuzzleLessons} onSolved={(detail) => parent.tell("ciq:solved", detail)} />;
  const isBad = config instanceof BadAttribute;
  const accepted = token.accepted.value;
  if (!isBad && (config.place.kind !== "members" || accepted))
    return <Game key={accepted?.holder} config={config} {...props} />;
  const error = isBad ? config : token.refusal.value;
  const guide = shownGuide();
  if (!error) return <Loading />;
  if (guide) return <Guide name={guide} />;
  return (
    <Page name="centred">
      <h1>{t().errors.closedTitle}</h1>
      <Fault text={isBad ? t("embed").badValue(config.attribute) : explain(error)} error={error} />
    </Page>
  );
}

/** Whether a seat is still theirs is for the teaser to find out. A room's visit knows whether they were asking for one. */
function placeBeforeReload(embed: string): Destination | undefined {
  const entered = host().trail.read<{ embed: string; to: Destination }>("entered");
  if (entered?.embed !== embed) return undefined;
  const { to } = entered;
  const seat = keptSeats().find((kept) => kept.embed === embed);
  if ("table" in to) return seat ? undefined : to;
  return seat && !isRecent(seat) ? undefined : { ...to, play: false };
}

function Game({ config: { place, watch }, parent, token, lookFaults }: Props & { config: Config }): JSX.Element {
  const accepted = token.accepted.value;
  const embed = JSON.stringify([parent.site, parent.frame, place]) + (accepted?.holder ?? "");
  /** Undefined until the reader has first gone in. */
  const [to, setTo] = useState<Destination | null>();
  const resume = useMemo(() => placeBeforeReload(embed), []);
  const enter = (to: Destination | null): void => {
    host().trail.note("entered", to ? { embed, to } : undefined);
    setTo(to);
  };
  const exit = (): void => enter(null);
  if (to) {
    const onBack = accepted && "table" in to && to.watch ? exit : undefined;
    return (
      <VisitScreens
        key={JSON.stringify(to)}
        to={to}
        embed={embed}
        onExit={exit}
        onBack={onBack}
        onMove={(to) => enter(destinationOf("room" in to ? to.room : to.table, false))}
      />
    );
  }
  return (
    <Teaser
      {...{ place, embed, Guide }}
      site={parent.site}
      token={accepted?.token}
      onlyWatches={watch}
      first={to === undefined}
      resume={resume}
      onEnter={enter}
    >
      {lookFaults.value.map((fault) => (
        <Fault text={t("embed").badValue(fault.attribute)} error={fault} />
      ))}
    </Teaser>
  );
}

export function startFrame(props: Props): JSX.Element {
  const { config, parent, token } = props;
  if (config === "daily") parent.tell("ciq:ready", { table: null });
  else if ("place" in config && config.place.kind === "members") token.ask();
  return <Frame {...props} />;
}
