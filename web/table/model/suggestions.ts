/** Hints: when they may be given, the moves that they lay out, and which of the player's moves came from one. */
import { computed, signal } from "@preact/signals";
import { type Action, cardsOf, forecast, holds, isBusy } from "../../../worker/game/engine/index.ts";
import type { State } from "../../client/index.ts";
import { t } from "../../i18n/index.ts";
import { draftOf, moveOf } from "./draft.ts";
import { lazy } from "./lazy.ts";
import type { MoveBuilder } from "./move-builder.ts";
import type { MoveSender } from "./move-sender.ts";
import type { Notice, TableStore } from "./store.ts";

const HINT_DELAY_MS = 4_000;

export const hints = lazy(() => import("./hints.ts"));

/** Whether the player is held by something that has no set end: no round on, another's turn, or a window. */
function isHeld({ phase, turn, windows, you: { seat } }: State): boolean {
  if (phase !== "playing" || seat === null || (turn !== null && turn !== seat)) return true;
  return isBusy(windows, seat) || windows.some(({ to }) => to === seat);
}

/** When the player was, or will be, free to act, given what that was before this state. `Infinity` while they are held. */
export function freeSince(before: number, state: State): number {
  const own = state.seats[state.you.seat ?? -1];
  if (!own || state.paused || isHeld(state)) return Infinity;
  return Math.max(before === Infinity ? state.now : before, own.readyAt, own.lockedUntil);
}

/** When Suggest may be used, or null for never. Against people only a newcomer has it, and late, so that it never beats skill. */
export function hintAt({ options, seats, you }: State, free: number): number | null {
  if (!options.hints) return null;
  if (seats.filter(({ bot }) => bot === null).length < 2) return 0;
  return seats[you.seat ?? -1]?.hints ? free + HINT_DELAY_MS : null;
}

interface Parts {
  store: TableStore;
  sender: MoveSender;
  builder: MoveBuilder;
  notice: Notice;
}

export class Suggestions {
  /** Null if this table has none. */
  readonly readyAt = computed(() => hintAt(this.#parts.store.state.value, this.#freeSince.value));

  readonly isReady = computed(
    () => this.#parts.store.now.value >= (this.readyAt.value ?? Infinity) && hints.get() !== undefined,
  );

  /** A move that surely goes out, while there is one that the player is free to send and may be told of. */
  readonly wayOut = computed(() => {
    const { store, sender } = this.#parts;
    const sight = sender.sight.value;
    const mayTell = this.isReady.value && !isHeld(store.state.value) && !sender.committed.value;
    return sight && mayTell ? hints.get()?.cuedWayOut(sight, store.now.peek()) : undefined;
  });

  /** The move that the player has built surely goes out. */
  readonly isLaidOut = computed(() => {
    const [sight, move] = [this.#parts.sender.sight.value, moveOf(this.#parts.builder.draft.value)];
    return sight !== null && move?.type === "attack" && forecast(sight, move).wins === "yes";
  });

  /** Whether the action that the player sent last was a hint. */
  lastWasHint = false;

  readonly #parts: Parts;
  readonly #freeSince = signal(Infinity);
  /** The latest hint, until a move that was sent after it has been played. */
  #laidOut: { move: Action; isSpent: boolean } | null = null;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  follow(state: State, dealt: boolean, ownMove: boolean): void {
    if (dealt || (ownMove && this.#laidOut?.isSpent)) this.#laidOut = null;
    this.#freeSince.value = freeSince(this.#freeSince.peek(), state);
    if (state.phase !== "waiting" && state.you.seat !== null && this.readyAt.peek() !== null) void hints.fetch();
  }

  /** Lays a move out for the player to send. */
  suggest(): void {
    const { store, sender, builder, notice } = this.#parts;
    const sight = sender.sight.value;
    const move = sight && this.isReady.value && hints.get()?.suggestedMove(sight, store.now.value);
    if (!move) return;
    this.#laidOut = { move, isSpent: false };
    builder.replace(draftOf(move, builder.draft.value.target));
    if (move.type === "draw" || move.type === "pass") notice.show(t().move.suggested(t().move[move.type]));
  }

  /** A hint stays one if its cards are put in another order, aimed at another port or added to. */
  isHint(move: Action): boolean {
    const hint = this.#laidOut?.move;
    return hint?.type === move.type && holds(cardsOf(move), cardsOf(hint));
  }

  noteSent(isHint: boolean): void {
    this.lastWasHint = isHint;
    if (this.#laidOut) this.#laidOut.isSpent = true;
  }
}
