import { type Card, limitOf } from "./cards.ts";
import { carryAll, type Haul, startHaul } from "./cargo.ts";
import { endsSmuggled, workerAfter } from "./judge.ts";
import type { Attack } from "./moves.ts";
import { seatAt } from "./position.ts";
import { cardsShowing, type Sight } from "./sight.ts";

/** The least and the most cargo: they differ only after a Jack. */
export interface Span {
  min: number;
  max: number;
}

export interface Forecast {
  /** The target's limit once the sabotage is laid. */
  limit: number | null;
  smuggled: boolean;
  /** What moves if nobody fires, with all that is owed from the hand. */
  cargo: Span;
  /** `maybe` if it hangs on a Jack's card or on the target not firing. */
  wins: "yes" | "maybe" | "no";
}

/** What a valid attack would move, as far as its player can know. */
export function forecast(sight: Sight, { target, sabotage = [], ship = [] }: Attack): Forecast {
  const limit = limitOf(workerAfter(sabotage, seatAt(sight, target).tolerance.top));
  const smuggled = endsSmuggled(ship, limit);
  const hand = sight.hand.length - sabotage.length - ship.length;
  const start = haulOf(sight, sight.seat);
  const accepted = outcomes(start, ship);
  const possible = smuggled ? [...accepted, ...outcomes(start, ship.slice(0, -1))] : accepted;
  const out = possible.filter((haul) => ship.length > 0 && goesOut(haul, hand)).length;
  return {
    limit,
    smuggled,
    cargo: spanOf(start, accepted, hand),
    wins: out === 0 ? "no" : out === possible.length ? "yes" : "maybe",
  };
}

/** The cargo that firing would stop, for the smuggled `cards` that `shipper` has laid. */
export function stoppedByFiring(sight: Sight, shipper: number, cards: readonly Card[]): Span {
  const hand = seatAt(sight, shipper).hand;
  const start = haulOf(sight, shipper);
  return span(
    outcomes(start, cards.slice(0, -1)).flatMap((fired) =>
      outcomes(fired, cards.slice(-1)).map((accepted) => cargoOf(start, accepted, hand) - cargoOf(start, fired, hand)),
    ),
  );
}

export function haulOf(sight: Sight, seat: number): Haul {
  const port = seatAt(sight, seat);
  return startHaul(sight.stock, port.export, port.import.count);
}

/** The cards moved between two points of a haul, by a shipper who has `hand` cards left to pay from. */
export function cargoOf(start: Haul, end: Haul, hand: number): number {
  return start.stock - end.stock + start.export - end.export + start.import - end.import + Math.min(end.owed, hand);
}

export function goesOut(haul: Haul, hand: number): boolean {
  return haul.stock + haul.export + haul.import === 0 && haul.owed >= hand;
}

/** The opponents from the one with the fewest cards, who is nearest to winning, to the one with the most. */
export function rivalsOf(sight: Sight): number[] {
  const { length } = sight.seats;
  return Array.from({ length: length - 1 }, (_, step) => (sight.seat + 1 + step) % length).sort(
    (a, b) => cardsShowing(seatAt(sight, a)) - cardsShowing(seatAt(sight, b)),
  );
}

/** Every distinct way the haul can end. */
function outcomes(start: Haul, cards: readonly Card[]): Haul[] {
  return cards.reduce(carryAll, [start]);
}

function spanOf(start: Haul, ends: Haul[], hand: number): Span {
  return span(ends.map((end) => cargoOf(start, end, hand)));
}

function span(values: number[]): Span {
  return { min: Math.min(...values), max: Math.max(...values) };
}
