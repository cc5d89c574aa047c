/** A move as the table shows it: who played which cards on whom, and what they carried. A window can spread one over several states. */

import { carry, startHaul, turnsUp } from "../../../worker/game/engine/cargo.ts";
import {
  type Card,
  cargoOf,
  JOKER,
  rankOf,
  type Source,
  seatAt,
  windowFor,
} from "../../../worker/game/engine/index.ts";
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
  /** The cargo of each card shipped, once it has moved. A card that was fired at has no entry. */
  carried: number[];
}

export function cargoOfPlay({ loads }: Play): number {
  return loads.reduce((sum, { count }) => sum + count, 0);
}

/** The play that this state's events make or carry on, given each seat's latest. */
export function playIn(before: State, after: State, latest: Play[]): Play | null {
  let play: Play | null = null;
  const begun = (from: number, to: number): Play => ({ from, to, sabotage: [], ship: [], loads: [], carried: [] });
  /** After a reload the page may know of a shipment only by its window. */
  const waitingFor = (seat: number): Play | null => {
    const window = windowFor(before.windows, seat, "fire");
    const known = latest.find(({ to, smuggled }) => to === seat && smuggled === "open");
    return known ?? (window ? { ...begun(window.from, seat), ship: window.cards } : null);
  };

  for (const event of after.events) {
    if (event.type === "hire") {
      play = { ...begun(event.seat, event.seat), hired: event.card };
    } else if (event.type === "sabotage") {
      play = { ...begun(event.from, event.to), sabotage: event.cards, ousted: event.ousted };
    } else if (event.type === "ship") {
      play ??= begun(event.from, event.to);
      play.ship = event.cards;
      if (event.smuggled) play.smuggled = "open";
      else play.carried = carriedBy(event.cards, event.from, before, after);
    } else if (event.type === "accept" || event.type === "fire") {
      const waiting = waitingFor(event.seat);
      play = waiting && { ...waiting, smuggled: event.type === "fire" ? "fired" : "accepted" };
      if (play)
        play.carried = carriedBy(event.type === "fire" ? play.ship.slice(0, -1) : play.ship, play.from, before, after);
    } else if (event.type === "cargo") {
      const { from, to, source, count } = event;
      play ??= { ...(latest.find((earlier) => earlier.from === from && earlier.to === to) ?? begun(from, to)) };
      play.loads = [...play.loads, { source, count }];
    }
  }
  return play;
}

/** What each of these cards carried, when they moved the cargo that `after` tells of. */
function carriedBy(cards: Card[], from: number, before: State, after: State): number[] {
  const shown = after.events.flatMap((event) => (event.type === "cargo" && event.shown) || []);
  const laid = after.events.flatMap((event) => (event.type === "ship" || event.type === "sabotage" ? event.cards : []));
  const port = seatAt(before, from);
  const [start, hand] = [startHaul(before.stock, port.export, port.import.count), port.hand - laid.length];
  let haul = start;
  return cards.map((card) => {
    const moved = cargoOf(start, haul, hand);
    haul = carry(haul, card, turnsUp(haul, card) ? rankOf(shown.shift() ?? JOKER) : 0);
    return cargoOf(start, haul, hand) - moved;
  });
}
