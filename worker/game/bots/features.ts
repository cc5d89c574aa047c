/** The figures by which a planning bot judges the position that a move would leave. Most lie between 0 and 1. */
import {
  ACE,
  type Card,
  cardsOf,
  cardsShowing,
  cargoOf,
  freeAt,
  goesOut,
  HAND_SIZE,
  type Haul,
  haulOf,
  JOKER,
  KING,
  limitOf,
  type Sight,
  seatAt,
} from "../engine/index.ts";
import type { Candidate } from "./candidates.ts";
import { HandFeatures, upTo } from "./hand-features.ts";

export const FEATURES = 88;
const NO_LIMIT = ACE + 1;
const LONGEST_WAIT_MS = 3_000;

/** A count of cards, on a scale where the difference between 2 and 4 is like that between 40 and 80. */
const SCALE = Array.from({ length: 512 }, (_, cards) => Math.log1p(cards) / 4);
function scaled(cards: number): number {
  return SCALE[cards] ?? 0;
}

export class Features {
  readonly #sight: Sight;
  readonly #hand: HandFeatures;
  readonly #start: Haul;
  /** For each seat, how much longer an attack on it must wait than any other move. */
  readonly #waits: number[];
  readonly #now: number;

  constructor(sight: Sight, cards: Card[], now: number) {
    this.#sight = sight;
    this.#now = now;
    this.#hand = new HandFeatures(cards);
    this.#start = haulOf(sight, sight.seat);
    const ready = freeAt(sight, sight.seat, null, now);
    this.#waits = sight.seats.map((_, seat) => (ready === Infinity ? 0 : freeAt(sight, sight.seat, seat, now) - ready));
  }

  of(candidate: Candidate): number[] {
    const sight = this.#sight;
    const { move, held, haul, ifFired } = candidate;
    const attack = move.type === "attack" ? move : null;
    const own = seatAt(sight, sight.seat);
    const left = sight.hand.length - cardsOf(move).length;
    const cargo = cargoOf(this.#start, haul, left);
    const paid = Math.min(left, haul.owed);
    const drawn = move.type === "draw" ? 1 : Math.max(0, HAND_SIZE - left + paid);
    const stock = Math.max(0, haul.stock - drawn);
    const endsStock = sight.stock > 0 && stock === 0;
    const dismissed = move.type === "hire" ? own.tolerance.count : 0;
    const piles = haul.export + haul.import + dismissed - (haul.stock > 0 ? 0 : drawn);
    const imported = endsStock || (stock === 0 && haul.export + dismissed <= drawn) ? 0 : haul.import;
    const exported = Math.max(0, piles - imported);
    const worker = move.type === "hire" ? move.card : own.tolerance.top;
    const limit = limitOf(worker) ?? NO_LIMIT;
    const rivals = this.#rivals(candidate, cargo, endsStock);

    return this.#hand
      .alone(held)
      .concat(
        this.#hand.against(held, Math.min(ACE, rivals.loosest)),
        this.#hand.finishes(held, stock === 0 && imported > 0, rivals.loosest),
        rivals.figures,
        [
          move.type === "hire" ? 0 : upTo(own.tolerance.count - 1, 8),
          stock === 0 ? 1 : 0,
          endsStock ? 1 : 0,
          scaled(stock),
          upTo(stock, 25),
          upTo(stock, 60),
          upTo(stock / sight.seats.length, 50),
          1 / (sight.seats.length - 1),
          imported === 0 ? 1 : 0,
          scaled(imported),
          scaled(exported),
          upTo(exported, 12),
          upTo(exported, 30),
          imported >= exported ? 1 : 0,
          upTo(piles + left - paid + drawn, 10),
          upTo(drawn, HAND_SIZE),
          upTo(Math.max(0, left + drawn - HAND_SIZE), 6),
          upTo(paid, 4),
          limit / ACE,
          limit >= KING ? 1 : 0,
          upTo(limit - 2, 4),
          worker === null || worker === JOKER ? 1 : 0,
          Math.max(0, limit - this.#hand.strictest(held, worker)) / ACE,
          attack?.ship !== undefined ? 1 : 0,
          attack !== null ? 1 : 0,
          move.type === "draw" ? 1 : 0,
          move.type === "draw" ? upTo(Math.max(0, left - HAND_SIZE - 1), 8) : 0,
          attack ? upTo(this.#waits[attack.target] ?? 0, LONGEST_WAIT_MS) : 0,
          ifFired !== null ? 1 : 0,
          ifFired ? scaled(cargo - cargoOf(this.#start, ifFired, left)) : 0,
          attack?.ship !== undefined && goesOut(haul, left) ? 1 : 0,
        ],
      );
  }

  /** How the other ports would stand: all together, the one with the fewest cards, and those with no Import. */
  #rivals({ move, worker }: Candidate, cargo: number, endsStock: boolean): { figures: number[]; loosest: number } {
    const { seats, seat: own } = this.#sight;
    const count = seats.length - 1;
    let [total, open, loosest, mostHeld, clear, fewestClear, rested] = [0, 0, 0, 0, 0, Infinity, 0];
    let [fewest, itsLimit, itsImport, itsExport] = [Infinity, 0, 0, 0];
    for (const [seat, port] of seats.entries()) {
      if (seat === own) continue;
      const isTarget = move.type === "attack" && move.target === seat;
      const gain = isTarget ? (move.ship?.length ?? 0) + cargo : 0;
      const showing = cardsShowing(port) + gain;
      const imported = endsStock ? 0 : port.import.count + gain;
      const limit = limitOf(isTarget ? worker : port.tolerance.top) ?? NO_LIMIT;
      total += scaled(showing);
      loosest = Math.max(loosest, limit);
      mostHeld = Math.max(mostHeld, port.hand);
      rested += upTo(Math.max(0, port.readyAt - this.#now), LONGEST_WAIT_MS);
      if (limit >= KING) open++;
      if (imported === 0) [clear, fewestClear] = [clear + 1, Math.min(fewestClear, showing)];
      if (showing < fewest)
        [fewest, itsLimit, itsImport, itsExport] = [showing, limit, imported, showing - imported - port.hand];
    }
    const figures = [
      scaled(fewest),
      upTo(fewest, 25),
      itsLimit / ACE,
      scaled(itsImport),
      scaled(itsExport),
      upTo(itsExport, 20),
      itsImport >= itsExport ? 1 : 0,
      total / count,
      upTo(clear, 1),
      clear / count,
      upTo(fewestClear, 40),
      upTo(open, 1),
      open / count,
      loosest / ACE,
      upTo(loosest - 2, 4),
      upTo(Math.max(0, mostHeld - HAND_SIZE), 6),
      mostHeld > HAND_SIZE ? 1 : 0,
      rested / count,
    ];
    return { figures, loosest };
  }
}
