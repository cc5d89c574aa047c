/** What the player's own move will do, worked out in the page so that a slow line need not delay showing it. */

import { type Signal, signal } from "@preact/signals";
import {
  answererOf,
  type Card,
  faceOf,
  JOKER,
  type Move,
  type PileFace,
  play,
  type Round,
  seatAt,
} from "../../../worker/game/engine/index.ts";
import { timingOf } from "../../../worker/game/protocol/vocabulary.ts";
import { publicEvents } from "../../../worker/game/table/view.ts";
import type { State } from "../../client/index.ts";
import { type Effect, effectsOf } from "./effects.ts";
import { type Play, playIn } from "./plays.ts";

/** A Jack that turns up a Joker carries the least that it can. */
function unseen(count: number): Card[] {
  return Array(count).fill(JOKER);
}

function pileLike({ count, top }: PileFace): Card[] {
  return top === null ? [] : [...unseen(count - 1), top];
}

/** A round that looks like this state, with a Joker for every card that the player cannot see. */
function roundLike({ options, stock, seats, windows, turn, turnUntil, now, you }: State): Round {
  return {
    rules: { mode: options.mode, pace: timingOf(options.pace) },
    at: now,
    stock: unseen(stock),
    seats: seats.map((port, seat) => ({
      ...port,
      hand: seat === you.seat ? you.hand : unseen(port.hand),
      export: unseen(port.export),
      import: pileLike(port.import),
      tolerance: pileLike(port.tolerance),
    })),
    windows,
    armed: [],
    turn,
    turnUntil,
    endsAt: null,
    actions: 0,
    shipped: false,
    passed: [],
    outcome: null,
  };
}

/**
 * The state after a move that reaches the table at `at`, or null if it would not be played then. Only the table may end a
 * round, or ask the player for an answer. So the state has neither, and it has no new cards in `you`.
 */
export function predict(state: State, move: Move, at: number): State | null {
  const { seat } = state.you;
  // A move ends a pause, and every window then has its full time again.
  const isLate = !state.paused && state.windows.some((window) => answererOf(window) === seat && window.until <= at);
  if (seat === null || state.phase !== "playing" || isLate) return null;
  const verdict = play(roundLike(state), seat, move, at);
  if (verdict.status !== "played") return null;
  const { round, events } = verdict;
  return {
    ...state,
    stock: round.stock.length,
    turn: round.turn,
    turnUntil: round.turnUntil,
    seats: state.seats.map((port, index) => ({ ...port, ...faceOf(seatAt(round, index)) })),
    windows: round.windows.filter((window) => answererOf(window) !== seat || state.windows.includes(window)),
    events: publicEvents(events).filter(
      (event) => event.type !== "end" && !(event.type === "window" && event.seat === seat),
    ),
  };
}

/** A move that is being shown ahead of the table's answer. */
export class Prediction {
  readonly state: Signal<State>;
  readonly play: Play | null;
  readonly effects: Effect[];
  readonly #move: Move;
  readonly #at: number;

  /** `plays` is each seat's latest. */
  static of(before: State, plays: Play[], move: Move, at: number): Prediction | null {
    const after = predict(before, move, at);
    return after && new Prediction(after, playIn(before, after, plays), move, at);
  }

  private constructor(after: State, play: Play | null, move: Move, at: number) {
    this.state = signal(after);
    this.play = play;
    this.effects = effectsOf(after, play);
    this.#move = move;
    this.#at = at;
  }

  /** Another change has reached the table first. Tells whether the move can still follow it. */
  follow(state: State): boolean {
    const after = predict(state, this.#move, Math.max(this.#at, state.now));
    if (after) this.state.value = { ...after, events: state.events };
    return after !== null;
  }
}
