import { batch, computed, signal } from "@preact/signals";
import {
  type Action,
  cardsOf,
  isAction,
  type Move,
  type Sight,
  whyNotCards,
  whyNotStart,
  without,
} from "../../../worker/game/engine/index.ts";
import { type MoveResult, sightIn } from "../../client/index.ts";
import { t } from "../../i18n/index.ts";
import type { TableLink } from "./link.ts";
import type { Notice, TableStore } from "./store.ts";

/** Sends the player's moves one at a time, and knows which is on its way or armed. */
export class MoveSender {
  /** A move that the table has not answered yet. */
  readonly sent = signal<Move | null>(null);

  /** The id of the armed move, from when the player cancels it until the table answers. */
  readonly cancelling = signal<string | null>(null);

  /** An action that is on its way, or armed. */
  readonly committed = computed((): Action | null => {
    const sent = this.sent.value;
    return sent && isAction(sent) ? sent : (this.#store.state.value.you.armed?.move ?? null);
  });

  /** What the player sees, less the cards that they have committed. Null unless they are in a round. */
  readonly sight = computed((): Sight | null => {
    const state = this.#store.state.value;
    const sight = state.phase === "playing" ? sightIn(state) : null;
    const committed = this.committed.value;
    return sight && committed ? { ...sight, hand: without(sight.hand, cardsOf(committed)) } : sight;
  });

  readonly #store: TableStore;
  readonly #notice: Notice;
  readonly #link: TableLink;

  constructor(store: TableStore, notice: Notice, link: TableLink) {
    this.#store = store;
    this.#notice = notice;
    this.#link = link;
  }

  /** Whether a move can be sent now. If an action cannot, the player is told why. */
  check(move: Move): boolean {
    if (!sightIn(this.#store.state.value)) return false;
    if (this.#whyNot(move) === null && !this.sent.value) return true;
    if (isAction(move)) this.#notice.showWhile(() => this.#whyNot(move));
    return false;
  }

  #whyNot(move: Move): string | null {
    const sight = sightIn(this.#store.state.value);
    if (isAction(move) && (this.committed.value || this.sent.value)) return t().move.oneAtATime;
    const fault = sight && ((isAction(move) ? whyNotStart(sight, move) : null) ?? whyNotCards(sight, move));
    return fault && t().refusals[fault];
  }

  /** Gives the table's answer, or null at once if the move cannot be sent now. */
  send(move: Move, hint = false): Promise<MoveResult> | null {
    if (!this.check(move)) return null;
    batch(() => {
      this.#notice.show(null);
      this.sent.value = move;
      this.#store.predict(move);
    });
    return this.#link.move(move, { hint }).finally(() => {
      if (this.sent.value !== move) return;
      batch(() => {
        this.sent.value = null;
        this.#store.settle();
      });
    });
  }

  disarm(): void {
    const { armed } = this.#store.state.value.you;
    if (!armed) return;
    this.cancelling.value = armed.id;
    this.#notice.show(null);
    this.#link.send({ type: "disarm" });
  }

  /** Shows a refused armed move as gone, ahead of the state that says so. */
  forgetArmed(): void {
    const state = this.#store.state.value;
    this.#store.state.value = { ...state, you: { ...state.you, armed: null }, events: [] };
  }
}
