/** Sets of cards from one list, for a search that has to be quick. */
import { type Card, isLegal, matches } from "./cards.ts";
import { endsSmuggled } from "./judge.ts";

/** One bit for each place in the list. */
export type CardSet = number;

/** What may be laid on each card of the list, against one limit. The last entry of `follows` is for an empty chain. */
export interface Links {
  limit: number;
  follows: CardSet[];
  smuggles: CardSet[];
}

export function setOf(cards: readonly Card[], test: (card: Card) => boolean): CardSet {
  return cards.reduce((set, card, index) => (test(card) ? set | (1 << index) : set), 0);
}

/** The first place in a set, or -1 if it is empty. */
export function lowest(set: CardSet): number {
  return 31 - Math.clz32(set & -set);
}

export function linksOf(cards: readonly Card[], limit: number): Links {
  const after = (smuggled: boolean): CardSet[] =>
    cards.map((last) => setOf(cards, (card) => matches(last, card) && endsSmuggled([last, card], limit) === smuggled));
  return { limit, follows: [...after(false), setOf(cards, (card) => isLegal(card, limit))], smuggles: after(true) };
}

/** The cards of `held` that some chain from the place `last` could take in, without smuggling. */
export function reachable({ follows }: Links, last: number, held: CardSet): CardSet {
  let found = (follows[last] ?? 0) & held;
  for (let fresh = found; fresh !== 0; ) {
    const more = (follows[lowest(fresh)] ?? 0) & held & ~found;
    found |= more;
    fresh = (fresh & (fresh - 1)) | more;
  }
  return found;
}
