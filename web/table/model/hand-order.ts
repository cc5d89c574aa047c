import { type Card, rankOf, suitOf } from "../../../worker/game/engine/index.ts";

/** Black and red by turns. */
const SUIT_ORDER = ["S", "H", "C", "D", null];

/** Each distinct card once, by suit and then from low to high. */
export function sortedHand(hand: readonly Card[]): Card[] {
  const place = (card: Card): number => SUIT_ORDER.indexOf(suitOf(card)) * 100 + rankOf(card);
  return [...new Set(hand)].sort((a, b) => place(a) - place(b));
}

/**
 * The order in which to show a hand. Another player's move can only add cards, and those go at the end so that
 * nothing shifts under a finger. The player's own move sorts the hand again.
 */
export function arranged(shown: readonly Card[], hand: readonly Card[], ownMove: boolean): Card[] {
  if (ownMove || !shown.every((card) => hand.includes(card))) return sortedHand(hand);
  return [...shown, ...sortedHand(hand).filter((card) => !shown.includes(card))];
}

export function copiesOf(card: Card, cards: readonly Card[]): number {
  return cards.filter((other) => other === card).length;
}
