/** Sets of cards from one list, for a search that has to be quick. */
import { type Card, isLegal, matches } from "./cards.ts";
import { endsSmuggled, whyNotSabotage } from "./judge.ts";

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

/** Every valid sabotage of this worker, with the cards that it takes. */
export function sabotagesOf(cards: readonly Card[], worker: Card | null): { pair: [Card, Card]; taken: CardSet }[] {
  const found: ReturnType<typeof sabotagesOf> = [];
  for (const [first, opener] of cards.entries()) {
    if (whyNotSabotage([], opener, worker)) continue;
    for (const [second, closer] of cards.entries()) {
      if (second !== first && !whyNotSabotage([opener], closer, worker))
        found.push({ pair: [opener, closer], taken: (1 << first) | (1 << second) });
    }
  }
  return found;
}
