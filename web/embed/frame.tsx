/** The inside of an embed. Loading this module reads the frame's address, once. */
import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { readRoomId } from "../../worker/game/protocol/ids.ts";
import { CLOSE } from "../../worker/game/protocol/limits.ts";
import { explain } from "../app/api.ts";
import { address, guide } from "../app/router.ts";
import { t } from "../i18n/index.ts";
import { Guide } from "../live/guide.tsx";
import { LiveTable } from "../live/live-table.tsx";
import type { Session } from "../live/session.ts";
import { Room } from "../rooms/room.tsx";
import { onDemand } from "../ui/on-demand.tsx";
import { Page } from "../ui/page.tsx";
import type { Look } from "./attributes.ts";
import { BadAttribute, type Config, readConfig } from "./config.ts";
import { applyLook } from "./look.ts";
import { onLook, relay, tell, tellError } from "./parent.ts";
import { Teaser } from "./teaser.tsx";
import { embedText } from "./text.ts";
import { accepted, askForToken, noteRefused, refusal } from "./token.ts";
import { borrowStorage, embedName } from "./way-back.ts";
import "./embed.css";

const Daily = onDemand(async () => (await import("../puzzles/daily.tsx")).Daily);

/** A wrong look is shown and told, but the game is still worth playing. */
const lookFaults = signal<BadAttribute[]>([]);

function showLook(look: Look): void {
  lookFaults.value = applyLook(look);
  for (const fault of lookFaults.value) tellError(fault);
}

function configure(): Config | "daily" | BadAttribute {
  try {
    return readConfig(address.value);
  } catch (error) {
    if (!(error instanceof BadAttribute)) throw error;
    tellError(error);
    return error;
  }
}

const query = address.value.searchParams;
showLook({ lang: query.get("lang"), theme: query.get("theme"), accent: query.get("accent") });
onLook(showLook);
borrowStorage();
const config = configure();
if (config === "daily") tell("ciq:ready", { table: null });
else if (!(config instanceof BadAttribute) && config.place.kind === "members") askForToken();

function Fault({ fault }: { fault: BadAttribute }): JSX.Element {
  return (
    <p class="alert" role="alert">
      {embedText().badValue(fault.attribute)} <code dir="ltr">{fault.message}</code>
    </p>
  );
}

export function Frame(): JSX.Element {
  if (config === "daily") return <Daily onSolved={(detail) => tell("ciq:solved", detail)} />;
  if (config instanceof BadAttribute) {
    if (guide.value) return <Guide />;
    return (
      <Page name="centred">
        <h1>{t().errors.closedTitle}</h1>
        <Fault fault={config} />
      </Page>
    );
  }
  if (config.place.kind !== "members" || accepted.value) return <Game key={accepted.value?.holder} config={config} />;
  if (refusal.value === null) return <p class="loading">{t().common.loading}</p>;
  if (guide.value) return <Guide />;
  return (
    <Page name="centred">
      <h1>{t().errors.closedTitle}</h1>
      <p class="alert" role="alert">
        {explain(refusal.value)} <code dir="ltr">{refusal.value.message}</code>
      </p>
    </Page>
  );
}

function onSession(session: Session): void {
  relay(session);
  session.connection.on("status", ({ code }) => code === CLOSE.badToken && noteRefused());
}

function Game({ config }: { config: Config }): JSX.Element {
  /** Undefined until the reader has first gone in. */
  const entered = useSignal<{ id: string; watch: boolean } | null | undefined>(undefined);
  const enter = (id: string | null, watch = false): void => {
    entered.value = id === null ? null : { id, watch };
  };
  if (entered.value) {
    const { id, watch } = entered.value;
    const shared = { id, name: config.name, embed: embedName(config.place), onSession };
    const onExit = (): void => enter(null);
    if (id?.length === 9) return <Room {...shared} play={!watch} />;
    if (readRoomId(id) && !watch) return <Room {...shared} play onExit={onExit} onBadToken={noteRefused} />;
    return (
      <LiveTable
        key={id}
        {...shared}
        watch={watch}
        onExit={onExit}
        onBack={watch && accepted.value ? onExit : undefined}
        onMove={(other) => enter(other)}
      />
    );
  }
  return (
    <Teaser config={config} first={entered.value === undefined} onEnter={enter}>
      {lookFaults.value.map((fault) => (
        <Fault fault={fault} />
      ))}
    </Teaser>
  );
}
