import { batch, computed } from "@preact/signals";
import { type Action, answererOf, type Card, canDraw, cardsOf } from "../../../worker/game/engine/index.ts";
import type { RefusalCode, State } from "../../client/index.ts";
import { t } from "../../i18n/index.ts";
import type { OtherMove } from "./draft.ts";
import { moveOf, OTHER_MOVES } from "./draft.ts";
import { HandOrder } from "./hand-order.ts";
import type { TableLink } from "./link.ts";
import { Drag, MoveBuilder } from "./move-builder.ts";
import { MoveSender } from "./move-sender.ts";
import { wayOn } from "./preview.ts";
import { Notice, TableStore } from "./store.ts";
import { Suggestions } from "./suggestions.ts";
import { WindowAnswer } from "./window-answer.ts";

/** A seated player's side of the table. It passes each tap, key and state to the part that deals with it. */
export class SeatController {
  readonly store: TableStore;
  readonly notice: Notice;
  readonly sender: MoveSender;
  readonly builder: MoveBuilder;
  readonly answer: WindowAnswer;
  readonly suggestions: Suggestions;
  readonly drag: Drag;
  /** In a puzzle, the tray must not give the answer away. */
  hidesWins = false;
  /** The kinds of move, besides a shipment, that have a button and a key. A lesson or a puzzle has fewer. */
  offered: readonly OtherMove[] = OTHER_MOVES;
  readonly #hand = new HandOrder();
  readonly order = this.#hand.cards;
  readonly heldBack = this.#hand.heldBack;

  /** The cards that are raised in the hand: those chosen for a window, or else the draft's. */
  readonly chosen = computed((): Card[] =>
    this.answer.window.value ? this.answer.chosen.value : this.builder.draft.value.cards,
  );

  constructor(store: TableStore, link: TableLink) {
    const notice = new Notice(store.state);
    const sender = new MoveSender(store, notice, link);
    const builder = new MoveBuilder(sender.sight, notice, () => store.exactNow());
    const wanted = computed(() => {
      const committed = sender.committed.value;
      return [...builder.draft.value.cards, ...(committed ? cardsOf(committed) : [])];
    });
    this.store = store;
    this.notice = notice;
    this.sender = sender;
    this.builder = builder;
    this.answer = new WindowAnswer({ store, sender, notice, wanted });
    this.suggestions = new Suggestions({ store, sender, builder, notice });
    this.drag = new Drag({ builder, sender, answer: this.answer, send: () => this.send() });
    this.#follow(null, store.state.peek());
  }

  receive(state: State): void {
    const before = this.store.state.value;
    batch(() => {
      if (state.ack) this.sender.sent.value = null;
      this.store.receive(state);
      this.#follow(before, state);
      this.#followCancelling(before, state);
    });
  }

  /** Says why, and if it was the armed move, hands back as much of it as still works. */
  refused(id: string | null, code: RefusalCode): void {
    const { phase, you } = this.store.state.value;
    // A move that was overtaken by the round's end needs no telling off.
    if (phase === "playing" || (code !== "game-over" && code !== "stale"))
      this.notice.show(code === "no-window" ? t().move.lateAnswer : t().refusals[code]);
    if (you.armed?.id === id) this.#takeBack(you.armed.move);
  }

  tapCard(card: Card): void {
    (this.answer.window.value ? this.answer : this.builder).tapCard(card);
  }

  /** Sends what has been built, or what has been chosen for a pick. */
  send(): void {
    const draft = this.builder.draft.value;
    const move = moveOf(draft);
    const window = this.answer.window.value;
    if (window?.kind === "pick") this.answer.pick();
    else if (this.builder.wasJustSpoilt()) return;
    else if (move) this.#act(move);
    else if (!window) this.notice.showWhile(() => this.#whatToDo());
  }

  drawOrPass(): void {
    const sight = this.sender.sight.value;
    if (sight) this.#act({ type: canDraw(sight) ? "draw" : "pass" });
  }

  disarm(): void {
    this.sender.disarm();
  }

  #whatToDo(): string | null {
    const sight = this.sender.sight.value;
    return sight && (wayOn(this.builder.draft.value, sight, this.offered) ?? t().move.chooseFirst);
  }

  #act(move: Action): void {
    if (!this.sender.check(move)) return;
    batch(() => {
      const hint = this.suggestions.isHint(move);
      this.suggestions.noteSent(hint);
      if (move.type === "attack" || move.type === "hire") this.builder.clear();
      void this.sender.send(move, hint)?.then(({ ok }) => ok || this.builder.restore(move));
    });
  }

  #takeBack(move: Action): void {
    batch(() => {
      this.sender.forgetArmed();
      this.builder.restore(move);
    });
  }

  /** A move counts as cancelled only once the table says so. */
  #followCancelling(before: State, { you }: State): void {
    const id = this.sender.cancelling.value;
    if (id === null || you.armed?.id === id) return;
    this.sender.cancelling.value = null;
    if (you.played === id) this.notice.show(t().move.tooLate);
    else if (before.you.armed) this.builder.restore(before.you.armed.move);
  }

  #follow(before: State | null, state: State): void {
    const dealt = before?.round !== state.round || before.you.seat !== state.you.seat;
    const ownMove = before?.you.played !== state.you.played;
    this.suggestions.follow(state, dealt, ownMove);
    this.answer.follow();
    const cause = dealt ? "deal" : ownMove ? "ownMove" : "other";
    this.#hand.follow(before, state, cause, this.store.roundTrip.value);
    this.builder.follow(cause, this.sender.committed.value !== null);
    // What was said of the tray must not stand in for a new window's own words.
    const isOpen = (seen: State | null): boolean =>
      seen?.windows.some((window) => answererOf(window) === seen.you.seat) ?? false;
    if (isOpen(state) && !isOpen(before)) this.notice.show(null);
  }
}

/** The page's model of a link's table, from its `first` state on. `shown` may change each state before the model has it. */
export function follow(link: TableLink, first: State, shown = (state: State): State => state): SeatController {
  const store = new TableStore(shown(first), link);
  const controller = new SeatController(store, link);
  link.on("state", ({ earlier, ...state }) => {
    if (earlier) store.replaceWith([...earlier, state].map(shown));
    else controller.receive(shown(state));
  });
  link.on("refused", ({ id, code }) => controller.refused(id, code));
  link.on("status", ({ status }) => {
    store.offline.value = status !== "open";
    if (status !== "open") store.settle();
  });
  return controller;
}
