export const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", "A"] as const;
export const SUITS = ["S", "H", "D", "C"] as const;
export const JOKER = "JO";

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
export type Card = `${Rank}${Suit}` | typeof JOKER;

export const JACK = 11;
export const QUEEN = 12;
export const KING = 13;
export const ACE = 14;

/** Every distinct card, highest first: equal ranks in the order S, H, D, C, and the Joker last. */
export const CARDS: readonly Card[] = [
  ...[...RANKS].reverse().flatMap((rank) => SUITS.map((suit): Card => `${rank}${suit}`)),
  JOKER,
];

const RANK_OF = new Map<string, number>(RANKS.flatMap((rank, index) => SUITS.map((suit) => [rank + suit, index + 2])));

/** 2 to 14. A Joker has no rank and gives 0, which is below every limit. */
export function rankOf(card: Card): number {
  return RANK_OF.get(card) ?? 0;
}

export function suitOf(card: Card): Suit | null {
  return card === JOKER ? null : (card[1] as Suit);
}

export function isPicture(card: Card): boolean {
  return rankOf(card) >= JACK;
}

export function matches(a: Card, b: Card): boolean {
  return a === JOKER || b === JOKER || a[0] === b[0] || a[1] === b[1];
}

/** The limit set by the top card of a Tolerance pile, or null for none. */
export function limitOf(worker: Card | null): number | null {
  return worker === null || worker === JOKER ? null : rankOf(worker);
}

export function isLegal(card: Card, limit: number | null): boolean {
  return limit === null || rankOf(card) <= limit;
}

export function highestFirst(cards: readonly Card[]): Card[] {
  return [...cards].sort((a, b) => CARDS.indexOf(a) - CARDS.indexOf(b));
}

/** `hand` less one copy of each of `cards` that it holds. */
export function without(hand: readonly Card[], cards: readonly Card[]): Card[] {
  const rest = [...hand];
  for (const card of cards) {
    const index = rest.indexOf(card);
    if (index >= 0) rest.splice(index, 1);
  }
  return rest;
}

export function holds(hand: readonly Card[], cards: readonly Card[]): boolean {
  return without(hand, cards).length === hand.length - cards.length;
}
