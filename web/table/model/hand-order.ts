import { batch, signal } from "@preact/signals";
import { type Card, rankOf, suitOf, without } from "../../../worker/game/engine/index.ts";
import type { State } from "../../client/index.ts";
import { holdMs, isAsked } from "./keeping-pace.ts";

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

/** The distinct cards of the hand, as they are shown. While new ones are held back, those that have gone leave gaps. */
export class HandOrder {
  readonly cards = signal<Card[]>([]);
  readonly heldBack = signal<Card[]>([]);
  #hand: Card[] = [];
  #isToBeSorted = false;
  #hold: ReturnType<typeof setTimeout> | undefined;

  follow(before: State | null, state: State, cause: "deal" | "ownMove" | "other", roundTrip: number): void {
    const { you, phase } = state;
    const fresh = before ? without(you.hand, cause === "deal" ? [] : before.you.hand) : [];
    const ms = fresh.length > 0 ? holdMs(state, roundTrip) : 0;

    this.#hand = you.hand;
    this.#isToBeSorted ||= cause !== "other";
    // An answer may need the new cards.
    if (phase !== "playing" || isAsked(state)) this.#show();
    else if (ms > 0) this.#hold ??= setTimeout(() => batch(() => this.#show()), ms);
    else if (!this.#hold) this.#show();
    if (this.#hold && cause === "deal") this.cards.value = [];
    if (this.#hold) this.heldBack.value = [...this.heldBack.peek(), ...fresh];
  }

  #show(): void {
    const cards = arranged(this.cards.peek(), this.#hand, this.#isToBeSorted);
    clearTimeout(this.#hold);
    [this.#hold, this.#isToBeSorted] = [undefined, false];
    if (this.heldBack.peek().length > 0) this.heldBack.value = [];
    if (cards.join() !== this.cards.peek().join()) this.cards.value = cards;
  }
}
