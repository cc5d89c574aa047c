/** Answering a firing or pick window. */
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import {
  type Card,
  cardsOf,
  highestFirst,
  holds,
  isPicture,
  type RuleCode,
  silentAnswer,
  type Window,
  windowFor,
  without,
} from "../../../worker/engine/index.ts";
import { t } from "../../i18n/index.ts";
import type { MoveSender } from "./move-sender.ts";
import type { Notice } from "./notice.ts";
import type { TableStore } from "./store.ts";

interface Selection {
  /** Which window it was made for. */
  until: number;
  cards: Card[];
}

/**
 * The player's selection if it is for this window. Otherwise the pick that silence would make, or the least picture to
 * fire with, if possible not one that is `wanted` for their next move.
 */
export function selectedCards(
  window: Window | undefined,
  hand: Card[],
  selection: Selection | null,
  wanted: Card[],
): Card[] {
  if (!window) return [];
  if (selection?.until === window.until && holds(hand, selection.cards)) return selection.cards;
  if (window.kind === "pick") return cardsOf(silentAnswer(window, hand));
  return [...highestFirst(hand), ...highestFirst(without(hand, wanted))].filter(isPicture).slice(-1);
}

export function selectionAfterTap(window: Window, hand: Card[], chosen: Card[], card: Card): Selection | RuleCode {
  const { until } = window;
  if (window.kind === "fire") return isPicture(card) ? { until, cards: [card] } : "not-a-picture";
  const more = [...chosen, card];
  const full = more.length > window.owed;
  if (chosen.includes(card) && (full || !holds(hand, more)))
    return { until, cards: chosen.filter((other) => other !== card) };
  // A full selection makes room by dropping its oldest card.
  return { until, cards: more.slice(-window.owed) };
}

interface Parts {
  store: TableStore;
  sender: MoveSender;
  notice: Notice;
  /** The cards that the player means to use in their next move. */
  wanted: ReadonlySignal<Card[]>;
}

/** The window that waits for this player, and the cards that they have chosen for it. */
export class WindowAnswer {
  /** Of two windows, the firing window is the more urgent. */
  readonly window = computed(() => {
    const { windows, you } = this.#parts.store.state.value;
    if (you.seat === null) return undefined;
    return windowFor(windows, you.seat, "fire") ?? windowFor(windows, you.seat, "pick");
  });

  /** The picture to fire with, or the cards to pick. */
  readonly chosen = computed(() =>
    selectedCards(this.window.value, this.#hand(), this.#selection.value, this.#parts.wanted.value),
  );

  readonly #parts: Parts;
  readonly #selection = signal<Selection | null>(null);

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  tapCard(card: Card): void {
    const window = this.window.value;
    if (!window) return;
    const result = selectionAfterTap(window, this.#hand(), this.chosen.value, card);
    if (typeof result === "string") this.#parts.notice.show(t().refusals[result]);
    else this.#selection.value = result;
  }

  fire(): void {
    const [card] = this.chosen.value;
    if (card && this.window.value?.kind === "fire") void this.#parts.sender.send({ type: "fire", card });
  }

  accept(): void {
    if (this.window.value?.kind === "fire") void this.#parts.sender.send({ type: "accept" });
  }

  pick(): void {
    if (this.window.value?.kind === "pick") void this.#parts.sender.send({ type: "pick", cards: this.chosen.value });
  }

  #hand(): Card[] {
    return this.#parts.store.state.value.you.hand;
  }
}
