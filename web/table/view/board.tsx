import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { settings } from "../../storage/settings.ts";
import { IconButton } from "../../ui/art/icon.tsx";
import { Words } from "../../ui/controls/words.tsx";
import { onDemand } from "../../ui/loading/on-demand.tsx";
import type { SeatController } from "../model/controller.ts";
import type { Line } from "../model/narration.ts";
import type { TableStore } from "../model/store.ts";
import { Backdrop, Ripples } from "./backdrop.tsx";
import { Port, SeatFlag } from "./port.tsx";
import { useStable } from "./use-stable.ts";
import { Water } from "./water.tsx";
import "./board.css";
import "./desk.css";

/** Play does not wait for the pictures, since every figure is in the page without them. */
const Scene = onDemand(async () => (await import("./scene/scene.tsx")).Scene, { isPart: true });

export const Crib = onDemand(async () => (await import("./crib.tsx")).Crib, { text: ["help"] });
export const KeyList = onDemand(async () => (await import("./crib.tsx")).KeyList, { text: ["help"] });

const TICK_MS = 200;

interface Props {
  store: TableStore;
  /** The player's side, unless they only watch. */
  controller?: SeatController | undefined;
  bar: ComponentChildren;
  /** A message to show over the water. */
  overlay?: ComponentChildren;
  /** What lies over the whole harbour. */
  sheet?: ComponentChildren;
  /** What is on the player's desk. */
  children: ComponentChildren;
}

function curveAt(index: number, count: number): number {
  return count < 3 ? 0 : ((2 * index) / (count - 1) - 1) ** 2;
}

function toggleLog(): void {
  settings.log.value = !settings.log.value;
}

/** Opens the log beside the table, on a screen that has room for it. */
export function LogButton(): JSX.Element {
  return (
    <span class="log-button">
      <IconButton icon="log" label={t().table.log} pressed={settings.log.value} onClick={toggleLog} />
    </span>
  );
}

/** The table: the same view for a live game, a lesson and a replay. Its bands are fixed, so nothing moves under a finger. */
export function Board({ store, controller, bar, overlay, sheet, children }: Props): JSX.Element {
  useEffect(() => {
    const timer = setInterval(() => store.tick(), TICK_MS);
    return () => clearInterval(timer);
  }, [store]);

  const { seats, own, phase, isSunset } = useStable(() => {
    const { seats, you, phase, stock } = store.state.value;
    return { seats: seats.length, own: you.seat, phase, isSunset: stock === 0 && phase !== "countdown" };
  }, [store]);
  const { table } = t();
  // In order of play, starting after the player's own.
  const others = Array.from({ length: seats }, (_, step) => (step + 1 + (own ?? -1)) % seats).filter(
    (seat) => seat !== own,
  );
  return (
    <main
      class="board"
      translate={false}
      data-phase={phase}
      data-sunset={isSunset || undefined}
      data-crowded={others.length > 3 || undefined}
      data-offline={store.offline.value || undefined}
    >
      <h1 class="visually-hidden">{table.title}</h1>
      <div class="bar">{bar}</div>
      <section
        class="harbour"
        aria-label={table.ports}
        data-ports={others.length}
        data-seated={own !== null}
        style={{ "--ports": others.length }}
      >
        <div class="scenery">
          <Backdrop />
          <Ripples />
        </div>
        <Scene store={store} layout={`${seats} ${own} ${t().direction}`} />
        <div class="ports" data-quick>
          {others.map((seat, index) => (
            <Port
              key={seat}
              store={store}
              seat={seat}
              controller={own === null ? undefined : controller}
              curve={curveAt(index, others.length)}
            />
          ))}
        </div>
        {own !== null && <Port key={own} store={store} seat={own} own />}
        <Water store={store}>{overlay}</Water>
        {sheet}
      </section>
      <section class="desk" aria-label={table.desk} data-seated={own !== null} data-quick>
        {children}
      </section>
      {settings.log.value && (
        <section class="log-column">
          <h2>{table.log}</h2>
          <Log store={store} />
        </section>
      )}
      <Announcer store={store} />
    </main>
  );
}

const SPEAK_EVERY_MS = 2_000;
const SPOKEN_AT_ONCE = 2;

/** A component of its own, so that a new line does not word the old ones again. */
function Entry({ store, line: { seat, text } }: { store: TableStore; line: Line }): JSX.Element {
  return (
    <li data-table={seat === null || undefined}>
      {seat !== null && <SeatFlag store={store} seat={seat} />}
      <Words text={text()} />
    </li>
  );
}

/** Newest first. It is not a live region: `Announcer` says the part worth hearing. */
export function Log({ store }: { store: TableStore }): JSX.Element {
  return (
    <ol class="log" aria-label={t().table.log} reversed>
      {[...store.log.value].reverse().map((line) => (
        <Entry key={line.id} store={store} line={line} />
      ))}
    </ol>
  );
}

/** Tells a screen reader of what touches the player, no more often than it can be spoken. */
function Announcer({ store }: { store: TableStore }): JSX.Element {
  const speech = useSignal("");
  useEffect(() => {
    let heard = -1;
    const timer = setInterval(() => {
      const news = store.log.value.filter(({ id, spoken }) => spoken && id > heard).slice(-SPOKEN_AT_ONCE);
      heard = news.at(-1)?.id ?? heard;
      if (news.length > 0) speech.value = news.map(({ text }) => text()).join(" ");
    }, SPEAK_EVERY_MS);
    return () => clearInterval(timer);
  }, [store]);
  return (
    <p class="visually-hidden" aria-live="polite">
      {speech.value}
    </p>
  );
}
