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
} from "../../../worker/game/engine/index.ts";
import { t } from "../../i18n/index.ts";
import type { MoveSender } from "./move-sender.ts";
import type { Notice, TableStore } from "./store.ts";

/** A pick is sent this long before its window closes, so that it arrives in time. */
const SEND_AHEAD_MS = 700;

/**
 * The player's selection, while they hold it. Otherwise the pick that silence would make, or the least picture to
 * fire with, if possible not one that is `wanted` for their next move.
 */
export function selectedCards(
  window: Window | undefined,
  hand: Card[],
  selection: Card[] | undefined,
  wanted: Card[],
): Card[] {
  if (!window) return [];
  if (selection && holds(hand, selection)) return selection;
  if (window.kind === "pick") return cardsOf(silentAnswer(window, hand));
  return [...highestFirst(hand), ...highestFirst(without(hand, wanted))].filter(isPicture).slice(-1);
}

export function selectionAfterTap(window: Window, hand: Card[], chosen: Card[], card: Card): Card[] | RuleCode {
  if (window.kind === "fire") return isPicture(card) ? [card] : "not-a-picture";
  const more = [...chosen, card];
  const full = more.length > window.owed;
  if (chosen.includes(card) && (full || !holds(hand, more))) return chosen.filter((other) => other !== card);
  // A full selection makes room by dropping its oldest card.
  return more.slice(-window.owed);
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
    const { windows, you } = this.#parts.store.shown.value;
    if (you.seat === null) return undefined;
    return windowFor(windows, you.seat, "fire") ?? windowFor(windows, you.seat, "pick");
  });

  /** The picture to fire with, or the cards to pick. */
  readonly chosen = computed(() => {
    const window = this.window.value;
    return selectedCards(window, this.#hand(), window && this.#selections.value[window.kind], this.#parts.wanted.value);
  });

  readonly #parts: Parts;
  readonly #selections = signal<Partial<Record<Window["kind"], Card[]>>>({});
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  tapCard(card: Card): void {
    const window = this.window.value;
    if (!window) return;
    const result = selectionAfterTap(window, this.#hand(), this.chosen.value, card);
    this.#parts.notice.showWhile(() =>
      typeof result === "string" && this.window.value?.kind === window.kind ? t().refusals[result] : null,
    );
    if (typeof result === "string") return;
    this.#selections.value = { ...this.#selections.value, [window.kind]: result };
    this.follow();
  }

  /** Forgets the choice for a window that has closed. A pick that has been chosen is sent before silence could send other cards. */
  follow(): void {
    const { store, sender } = this.#parts;
    const { windows, you, paused } = store.state.value;
    const open = (kind: Window["kind"]): Window | undefined => windowFor(windows, you.seat ?? -1, kind);
    const { fire, pick } = this.#selections.value;
    if ((fire && !open("fire")) || (pick && !open("pick"))) {
      this.#selections.value = { fire: open("fire") && fire, pick: open("pick") && pick };
    }

    clearTimeout(this.#timer);
    const window = open("pick");
    if (!window || !pick || paused || window.until === Infinity) return;
    // If another move is unanswered then, its answer brings a state, and so another try.
    const send = (): unknown => sender.send({ type: "pick", cards: selectedCards(window, this.#hand(), pick, []) });
    this.#timer = setTimeout(send, store.sendBy(window.until) - SEND_AHEAD_MS - store.exactNow());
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
