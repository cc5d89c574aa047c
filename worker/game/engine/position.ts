import { CARDS, type Card, JOKER, SUITS } from "./cards.ts";
import { below, oneOf, type Random, shuffled } from "./random.ts";

export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 8;
export const HAND_SIZE = 7;
export const DECK: readonly Card[] = [...CARDS, JOKER];

export const OPENINGS = ["one-six", "six-cards"] as const;
export type Opening = (typeof OPENINGS)[number];

/** One player's cards. Every pile is written bottom first. */
export interface Piles {
  hand: Card[];
  tolerance: Card[];
  import: Card[];
  export: Card[];
}

/** Where every card lies, and who goes first in turns mode. */
export interface Position {
  stock: Card[];
  turn: number;
  seats: Piles[];
}

export function deal(players: number, opening: Opening, random: Random): Position {
  const cards = Array.from({ length: players }, () => DECK).flat();
  const sixes = opening === "one-six" ? Array.from({ length: players }, () => takeSix(cards, random)) : null;
  const stock = shuffled(random, cards);
  const take = (count: number): Card[] => stock.splice(-count).reverse();
  const seats = Array.from({ length: players }, (_, seat) => ({
    tolerance: sixes?.[seat] ?? take(6),
    hand: take(HAND_SIZE),
    import: [],
    export: [],
  }));
  return { stock, turn: below(random, players), seats };
}

function takeSix(cards: Card[], random: Random): Card[] {
  return cards.splice(cards.indexOf(`6${oneOf(random, SUITS)}`), 1);
}

/** Hand + Import + Export: what a player has still to be rid of. */
export function cardsLeft(piles: Piles): number {
  return piles.hand.length + piles.import.length + piles.export.length;
}

export function copyPiles<T extends Piles>(piles: T): T {
  return {
    ...piles,
    hand: [...piles.hand],
    tolerance: [...piles.tolerance],
    import: [...piles.import],
    export: [...piles.export],
  };
}

/** The entry for a seat that is known to exist. */
export function seatAt<T>(holder: { readonly seats: readonly T[] }, seat: number): T {
  const found = holder.seats[seat];
  if (found === undefined) throw new RangeError(`There is no seat ${seat}`);
  return found;
}
