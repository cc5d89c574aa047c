import { type Card, limitOf } from "./cards.ts";
import { carryAll, type Haul, startHaul } from "./cargo.ts";
import { endsSmuggled, workerAfter } from "./judge.ts";
import type { Attack } from "./moves.ts";
import { HAND_SIZE, seatAt } from "./position.ts";
import { isBusy, windowFor } from "./round.ts";
import { cardsShowing, type Sight, type Surface } from "./sight.ts";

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

/**
 * The cards in Hand, Import and Export that a player would have once they had hired, or answered their firing window in
 * this way. The worker's pile and the top-up are counted.
 */
export function cardsAfter(sight: Sight, move: "hire" | "fire" | "accept"): Span {
  const own = seatAt(sight, sight.seat);
  const kept = cardsShowing(own);
  const topUp = (stock: number, hand: number): number => Math.max(0, Math.min(stock, HAND_SIZE - hand));
  if (move === "hire") {
    return span([kept - 1 + own.tolerance.count + (sight.turn === null ? topUp(sight.stock, own.hand - 1) : 0)]);
  }

  const window = windowFor(sight.windows, sight.seat, "fire");
  if (!window) return span([kept]);
  const fired = move === "fire";
  const start = haulOf(sight, window.from);
  const { hand } = seatAt(sight, window.from);
  const isNext =
    sight.turn === null ? !isBusy(sight.windows, sight.seat) : (window.from + 1) % sight.seats.length === sight.seat;
  return span(
    outcomes(start, fired ? window.cards.slice(0, -1) : window.cards).flatMap((end) => {
      const stock = end.stock - (sight.turn === null ? topUp(end.stock, hand) : 0);
      const most =
        kept +
        (fired ? own.tolerance.count : 0) +
        cargoOf(start, end, hand) +
        (isNext ? topUp(stock, own.hand - Number(fired)) : 0);
      // In a pick the shipper may send less than is owed.
      return [most, most - (end.owed < hand ? end.owed : 0)];
    }),
  );
}

/**
 * Whether a port is a danger, from what everyone can see. Only a King clears an Import in one move, so a port with none
 * is several times as likely to hold a way out, however many cards it has.
 */
export function isNearlyOut({ stock, seats }: Surface, seat: number): boolean {
  return stock === 0 && seats[seat]?.import.count === 0;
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
