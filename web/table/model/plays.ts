/** A move as the table shows it: who played which cards on whom, and what they carried. A window can spread one over several states. */
import { type Card, type Source, windowFor } from "../../../worker/game/engine/index.ts";
import type { State } from "../../client/index.ts";

export interface Load {
  source: Source | "hand";
  count: number;
}

export interface Play {
  from: number;
  to: number;
  hired?: Card;
  sabotage: Card[];
  /** The sabotage removed the worker. */
  ousted?: boolean;
  ship: Card[];
  /** If its last card was smuggled: the window is open, or how it was answered. */
  smuggled?: "open" | "accepted" | "fired";
  loads: Load[];
}

export function cargoOfPlay({ loads }: Play): number {
  return loads.reduce((sum, { count }) => sum + count, 0);
}

/** The play that this state's events make or carry on, given each seat's latest. */
export function playIn(before: State, { events }: State, latest: Play[]): Play | null {
  let play: Play | null = null;
  const begun = (from: number, to: number): Play => ({ from, to, sabotage: [], ship: [], loads: [] });
  /** After a reload the page may know of a shipment only by its window. */
  const waitingFor = (seat: number): Play | null => {
    const window = windowFor(before.windows, seat, "fire");
    const known = latest.find(({ to, smuggled }) => to === seat && smuggled === "open");
    return known ?? (window ? { ...begun(window.from, seat), ship: window.cards } : null);
  };

  for (const event of events) {
    if (event.type === "hire") {
      play = { ...begun(event.seat, event.seat), hired: event.card };
    } else if (event.type === "sabotage") {
      play = { ...begun(event.from, event.to), sabotage: event.cards, ousted: event.ousted };
    } else if (event.type === "ship") {
      play ??= begun(event.from, event.to);
      play.ship = event.cards;
      if (event.smuggled) play.smuggled = "open";
    } else if (event.type === "accept" || event.type === "fire") {
      const waiting = waitingFor(event.seat);
      play = waiting && { ...waiting, smuggled: event.type === "fire" ? "fired" : "accepted" };
    } else if (event.type === "cargo") {
      const { from, to, source, count } = event;
      play ??= { ...(latest.find((earlier) => earlier.from === from && earlier.to === to) ?? begun(from, to)) };
      play.loads = [...play.loads, { source, count }];
    }
  }
  return play;
}
