/** The inside of an embed. Loading this module reads the frame's address, once. */
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { isTournamentId, readRoomId } from "../../worker/protocol/ids.ts";
import { address, guide } from "../app/router.ts";
import { t } from "../i18n/index.ts";
import { Guide } from "../live/guide.tsx";
import { LiveTable } from "../live/live-table.tsx";
import { Room } from "../rooms/room.tsx";
import { onDemand } from "../ui/on-demand.tsx";
import { Page } from "../ui/page.tsx";
import type { Look } from "./attributes.ts";
import { BadAttribute, type Config, readConfig } from "./config.ts";
import { applyLook } from "./look.ts";
import { onLook, relay, tell, tellError } from "./parent.ts";
import { Teaser } from "./teaser.tsx";
import { embedText } from "./text.ts";
import { borrowStorage, embedName } from "./way-back.ts";
import "./embed.css";

const Daily = onDemand(async () => (await import("../puzzles/daily.tsx")).Daily);

const table = signal<string | null>(null);
let entered = false;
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

function Fault({ fault }: { fault: BadAttribute }): JSX.Element {
  return (
    <p class="alert" role="alert">
      {embedText().badValue(fault.attribute)} <code dir="ltr">{fault.message}</code>
    </p>
  );
}

export function Frame(): JSX.Element {
  const enter = (id: string | null): void => {
    entered = true;
    table.value = id;
  };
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
  const id = table.value;
  if (id) {
    const { watch, name, place } = config;
    const shared = { id, name, embed: embedName(place), onSession: relay };
    const onExit = (): void => enter(null);
    if (isTournamentId(id)) return <Room {...shared} play={!watch} />;
    if (readRoomId(id) && !watch) return <Room {...shared} play onExit={onExit} />;
    return <LiveTable key={id} {...shared} watch={watch} onExit={onExit} onMove={enter} />;
  }
  return (
    <Teaser config={config} first={!entered} onEnter={enter}>
      {lookFaults.value.map((fault) => (
        <Fault fault={fault} />
      ))}
    </Teaser>
  );
}
