import { type Card, highestFirst, JOKER, rankOf } from "./cards.ts";
import { carry, sourceOf, startHaul, turnsUp } from "./cargo.ts";
import { pileOf, type RoundEvent } from "./events.ts";
import type { Answer } from "./moves.ts";
import { windowMs } from "./pace.ts";
import { seatAt } from "./position.ts";
import { answererOf, type Window } from "./round.ts";
import { complete, emit, endIfOut, type Work } from "./work.ts";

type Cargo = Extract<RoundEvent, { type: "cargo" }>;

/** Lays a valid chain, then opens the firing window or moves the cargo. */
export function ship(work: Work, from: number, to: number, cards: Card[], smuggled: boolean): void {
  work.round.shipped = true;
  emit(work, { type: "ship", from, to, cards, ...(smuggled && { smuggled }) });
  if (endIfOut(work)) return;
  if (smuggled) open(work, { kind: "fire", from, to, cards, until: closingTime(work, "fire") });
  else deliver(work, from, to, cards);
}

/** Closes a window with a valid answer, and takes its shipment on. */
export function answer(work: Work, window: Window, move: Answer): void {
  const { from, to } = window;
  work.round.windows = work.round.windows.filter((other) => other !== window);
  if (move.type === "pick") {
    // Even an empty pick is an event: everyone must hear that the window has closed.
    emit(work, { type: "unload", from, to, cards: move.cards });
    complete(work, from, { target: to, shipped: true });
  } else if (window.kind === "fire") {
    const fired = move.type === "fire";
    emit(work, fired ? { type: "fire", seat: to, card: move.card } : { type: "accept", seat: to });
    deliver(work, from, to, fired ? window.cards.slice(0, -1) : window.cards);
  }
}

function deliver(work: Work, from: number, to: number, cards: Card[]): void {
  const { loads, owed } = planCargo(work, from, to, cards);
  for (const load of loads) emit(work, load);

  const { hand } = seatAt(work.round, from);
  if (owed > 0 && owed < hand.length) {
    open(work, { kind: "pick", from, to, owed, until: closingTime(work, "pick") });
    return;
  }
  if (owed > 0 && hand.length > 0) emit(work, { type: "unload", from, to, cards: highestFirst(hand) });
  complete(work, from, { target: to, shipped: true });
}

/** The cargo in the order it moves, as one load for each run of cards from the same pile. */
function planCargo({ round }: Work, from: number, to: number, cards: Card[]): { loads: Cargo[]; owed: number } {
  const shipper = seatAt(round, from);
  const loads: Cargo[] = [];
  let haul = startHaul(round.stock.length, shipper.export.length, shipper.import.length);
  for (const card of cards) {
    const top = pileOf(round, from, sourceOf(haul))[haul[sourceOf(haul)] - 1] ?? JOKER;
    const next = carry(haul, card, rankOf(top));
    const source = next.import < haul.import ? "import" : sourceOf(haul);
    const count = haul[source] - next[source];
    if (count > 0) {
      const last = loads.at(-1);
      const load: Cargo = last?.source === source ? last : { type: "cargo", from, to, source, count: 0 };
      if (load !== last) loads.push(load);
      load.count += count;
      if (turnsUp(haul, card)) load.shown = [...(load.shown ?? []), top];
    }
    haul = next;
  }
  return { loads, owed: haul.owed };
}

function closingTime({ round }: Work, kind: Window["kind"]): number {
  return round.at + windowMs(round.rules, kind);
}

function open(work: Work, window: Window): void {
  const { round } = work;
  round.windows = [...round.windows, window];
  round.turnUntil = null;
  if (round.rules.mode === "realtime") seatAt(round, window.to).claim = { by: window.from, until: null };
  emit(work, { type: "window", kind: window.kind, seat: answererOf(window) });
}
