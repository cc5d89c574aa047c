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

export type Place = "stock" | "water" | `${"hand" | "import" | "export" | "worker"} ${number}`;

export interface Flight {
  look: "cards" | "backs" | "crates" | "worker" | "turnOver" | "confetti";
  route: Place[];
  /** Whose colour it has. */
  seat: number;
  cards?: Card[];
  count?: number;
  /** In milliseconds. */
  delay: number;
  duration: number;
}

const CARDS_MS = 950;
const CARGO_MS = 480;
/** Cargo sets off once its chain can be read. */
const READ_MS = 270;
const NEXT_LOAD_MS = 100;

function cargoFlight(
  { from, to }: Pick<Play, "from" | "to">,
  { source, count }: Load,
  delay: number,
  duration = CARGO_MS,
): Flight {
  return {
    look: "crates",
    route: [source === "stock" ? source : `${source} ${from}`, `import ${to}`],
    seat: from,
    count,
    delay,
    duration,
  };
}

export function flightsBetween(before: State, after: State): Flight[] {
  const flights: Flight[] = [];
  const fly = (look: Flight["look"], seat: number, route: Place[], delay: number, more: Partial<Flight> = {}): void => {
    flights.push({ look, route, seat, delay, duration: look === "cards" ? CARDS_MS : CARGO_MS, ...more });
  };
  /** What each hand would hold if nobody had drawn. */
  const hands = before.seats.map(({ hand }) => hand);
  const spend = (seat: number, count: number): void => {
    hands[seat] = (hands[seat] ?? 0) - count;
  };
  const lay = (seat: number, cards: Card[], onto: Place): void => {
    fly("cards", seat, [`hand ${seat}`, "water", onto], 0, { cards });
    spend(seat, cards.length);
  };
  const dismiss = (seat: number): void => {
    if (before.seats[seat]?.tolerance.count)
      fly("worker", seat, [`worker ${seat}`, `export ${seat}`], 0, { duration: CARDS_MS });
  };

  let delay = 0;
  for (const event of after.events) {
    if (event.type === "deal") return [];
    if (event.type === "sabotage") {
      lay(event.from, event.cards, `worker ${event.to}`);
      if (event.ousted) dismiss(event.to);
    } else if (event.type === "ship") {
      lay(event.from, event.cards, `import ${event.to}`);
      delay = READ_MS;
    } else if (event.type === "hire" || event.type === "fire") {
      fly("cards", event.seat, [`hand ${event.seat}`, `worker ${event.seat}`], 0, {
        cards: [event.card],
        duration: CARGO_MS,
      });
      spend(event.seat, 1);
      dismiss(event.seat);
    } else if (event.type === "cargo" && event.count > 0) {
      flights.push(cargoFlight(event, event, delay));
      if (event.source === "hand") spend(event.from, event.count);
      delay += NEXT_LOAD_MS;
    } else if (event.type === "turnOver") {
      fly("turnOver", event.seat, [`import ${event.seat}`, `export ${event.seat}`], 0, { duration: CARDS_MS });
    }
  }
  // No event tells of a top-up, but the hands show it.
  const hadStock =
    before.stock >
    after.events.reduce(
      (sum, event) => sum + (event.type === "cargo" && event.source === "stock" ? event.count : 0),
      0,
    );
  for (const [seat, { hand }] of after.seats.entries()) {
    const count = hand - (hands[seat] ?? hand);
    if (count > 0) fly("backs", seat, [hadStock ? "stock" : `export ${seat}`, `hand ${seat}`], delay, { count });
  }
  return flights;
}

/** One moment of a winning move that is played again. */
export interface FinaleStep {
  /** What the winner still holds, and how many cards have yet to land on the target. */
  piles: Record<"hand" | "import" | "export", number>;
  toLand: number;
  stock: number;
  flights: Flight[];
  duration: number;
}

const FINALE_MS = 2_600;

/** The winner's piles as they stood, then the chain, then each load, until nothing is left. */
export function finaleOf(play: Play): FinaleStep[] {
  const { from, to, sabotage, ship } = play;
  const loads = play.loads.filter(({ count }) => count > 0);
  const duration = FINALE_MS / (loads.length + 1.5);
  const standing = (laid: boolean, moved: number): Pick<FinaleStep, "piles" | "toLand" | "stock"> => {
    const waiting = loads.slice(moved);
    const left = (source?: Load["source"]): number =>
      waiting.reduce((sum, load) => sum + (load.source === (source ?? load.source) ? load.count : 0), 0);
    const piles = {
      hand: left("hand") + (laid ? 0 : sabotage.length + ship.length),
      import: left("import"),
      export: left("export"),
    };
    return { piles, stock: left("stock"), toLand: left() + (laid ? 0 : ship.length) };
  };
  const chain: Flight = {
    look: "cards",
    route: [`hand ${from}`, "water", `import ${to}`],
    seat: from,
    cards: ship,
    delay: 0,
    duration,
  };
  return [
    { ...standing(false, 0), flights: [], duration: duration / 2 },
    { ...standing(true, 0), flights: [chain], duration },
    ...loads.map((load, index) => ({
      ...standing(true, index + 1),
      flights: [cargoFlight(play, load, 0, duration)],
      duration,
    })),
  ];
}
