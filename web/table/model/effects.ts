/** What there is to see and hear of a change at the table, and when. Every time is in milliseconds after its state came. */

import type { Card, PortFace } from "../../../worker/game/engine/index.ts";
import type { State } from "../../client/index.ts";
import type { Load, Play } from "./plays.ts";

/** From one card of a chain to the next, as they are counted up. */
export const COUNT_MS = 130;
/** How long a crate is in the air. */
export const TOSS_MS = 260;
/** How long a saboteur's bomb is in the air, and a worker who has been thrown out. */
export const THROW_MS = 420;
export const SPLASH_MS = 600;
const TURN_OVER_MS = 900;
/** The least cards for a barge, and for a freighter. Fewer go by boat. */
const VESSELS = [12, 32];

export interface Shipment {
  kind: "shipment";
  from: number;
  to: number;
  /** The cards of the chain that are counted now, each with the cargo so far. */
  counts: { at: number; card: Card; cargo: number }[];
  /** Cargo leaving its piles. */
  lifts: (Load & { at: number })[];
  cargo: number;
  /** How many cards land: the cargo, and any that were laid with it. */
  size: number;
  /** 0 for a boat, 1 for a barge and 2 for a freighter. */
  vessel: number;
  sailsAt: number;
  docksAt: number;
  /** When the first crate lands, and the last. */
  at: number;
  landedAt: number;
}

export type Effect =
  | Shipment
  /** `at` is when it strikes. */
  | { kind: "sabotage"; at: number; from: number; to: number }
  /** A worker goes, fired by their own port or ousted by another. */
  | { kind: "fired" | "ousted" | "hired" | "out"; at: number; seat: number }
  | { kind: "draw"; at: number; seat: number; source: "stock" | "export" }
  | { kind: "stockOut"; at: number };

/** An effect whose state came at `since`. */
export interface Running {
  effect: Effect;
  since: number;
}

export function vesselFor(size: number): number {
  return VESSELS.filter((least) => size >= least).length;
}

/** Null unless these events move cards onto an Import. A smuggler's boat waits for the answer to its window. */
function shipmentIn({ events }: State, play: Play, startsAt: number): Shipment | null {
  const laid = events.flatMap((event) => (event.type === "ship" && !event.smuggled ? event.cards : []));
  const loads = events.flatMap((event): Load[] =>
    event.type === "cargo" ? [{ source: event.source, count: event.count }] : [],
  );
  const cargo = loads.reduce((sum, { count }) => sum + count, 0);
  const size = laid.length + cargo;
  if (size === 0) return null;

  const isPick = !events.some(({ type }) => type === "ship" || type === "accept" || type === "fire");
  const counts: Shipment["counts"] = [];
  const lifts: Shipment["lifts"] = [];
  let lifted = 0;
  for (const [index, carried] of (isPick ? [cargo] : play.carried).entries()) {
    const at = startsAt + index * COUNT_MS;
    const upTo = lifted + carried;
    for (const load of loads) {
      const count = Math.min(load.count, upTo - lifted);
      if (count > 0) lifts.push({ at, source: load.source, count });
      load.count -= count;
      lifted += count;
    }
    if (!isPick) counts.push({ at, card: play.ship[index] as Card, cargo: lifted });
  }
  const vessel = vesselFor(size);
  const sailsAt = startsAt + counts.length * COUNT_MS + TOSS_MS;
  const docksAt = sailsAt + 380 + 130 * vessel;
  const at = docksAt + TOSS_MS;
  const { from, to } = play;
  return {
    kind: "shipment",
    from,
    to,
    counts,
    lifts,
    cargo,
    size,
    vessel,
    sailsAt,
    docksAt,
    at,
    landedAt: at + Math.min(600, 14 * size),
  };
}

/** `play` is the one that this state makes or carries on. */
export function effectsOf(state: State, play: Play | null): Effect[] {
  const strikes = state.events.some(({ type }) => type === "sabotage" || type === "fire");
  const shipment = play && shipmentIn(state, play, strikes ? THROW_MS : 0);
  const effects = state.events.flatMap((event): Effect | Effect[] => {
    switch (event.type) {
      case "sabotage": {
        const sabotage = { kind: "sabotage", at: THROW_MS, from: event.from, to: event.to } as const;
        return event.ousted ? [sabotage, { kind: "ousted", at: THROW_MS, seat: event.to }] : sabotage;
      }
      case "fire":
        return { kind: "fired", at: 0, seat: event.seat };
      case "hire":
        return { kind: "hired", at: 0, seat: event.seat };
      case "draw":
        return { kind: "draw", at: 0, seat: event.seat, source: event.source };
      case "stockOut":
        return { kind: "stockOut", at: shipment?.sailsAt ?? 0 };
      case "end":
        return event.winners.map((seat) => ({ kind: "out", at: shipment?.at ?? 0, seat }));
      default:
        return [];
    }
  });
  return shipment ? [...effects, shipment] : effects;
}

/** The cards to draw in a port's piles at `now`, less those on their way there and with those that have yet to be lifted. */
export function pilesShown(
  port: PortFace,
  seat: number,
  running: Running[],
  now: number,
): { all: number; faceDown: number } {
  let [all, faceDown] = [port.import.count + port.export, port.export];
  for (const { effect, since } of running) {
    if (effect.kind === "stockOut") faceDown *= Math.max(0, Math.min(1, (now - since - effect.at) / TURN_OVER_MS));
    if (effect.kind !== "shipment") continue;
    if (effect.to === seat) all -= effect.size * (1 - landedShare(effect, now - since));
    if (effect.from !== seat) continue;
    all += unlifted(effect, "import", now - since) + unlifted(effect, "export", now - since);
    faceDown += unlifted(effect, "export", now - since);
  }
  return { all: Math.max(0, all), faceDown: Math.max(0, Math.min(all, faceDown)) };
}

export function unlifted({ lifts }: Shipment, source: Load["source"], now: number): number {
  const waiting = lifts.filter((lift) => lift.source === source);
  return waiting.reduce((sum, { at, count }) => sum + count * Math.max(0, Math.min(1, 1 - (now - at) / COUNT_MS)), 0);
}

/** The share of a shipment's crates that have landed. */
export function landedShare({ at, landedAt }: Shipment, now: number): number {
  return Math.max(0, Math.min(1, (now - at) / (landedAt - at)));
}
