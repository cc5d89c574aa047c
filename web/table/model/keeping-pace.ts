/**
 * Someone on a slow line sees everything later, and their move takes longer to get back. Everyone else's page waits out the
 * difference before it shows new cards, or other players' moves. Each then has the same time to think, and knows as much.
 */

import { answererOf } from "../../../worker/game/engine/index.ts";
import { allowanceFor, slowestOf } from "../../../worker/game/protocol/lag.ts";
import type { State } from "../../client/index.ts";

export function holdMs({ options, phase, seats, you }: State, roundTrip: number): number {
  if (options.mode !== "realtime" || phase !== "playing" || you.seat === null) return 0;
  return Math.max(0, slowestOf(seats.filter((_, seat) => seat !== you.seat)) - allowanceFor(roundTrip));
}

/** Whether a window waits for the player's answer. */
export function isAsked({ windows, you }: State): boolean {
  return windows.some((window) => answererOf(window) === you.seat);
}

/** Whether nothing in this state is the player's own doing, is in their hand, or is for them to answer. */
function isOthersOnly(before: State | undefined, state: State): boolean {
  const isAnswer = state.ack !== undefined || state.player !== undefined;
  return !isAnswer && !isAsked(state) && JSON.stringify(state.you) === JSON.stringify(before?.you);
}

/** Passes states on in their order. One that tells only of other players is held back, unless one that does not comes after it. */
export class StateQueue {
  readonly #pass: (state: State) => void;
  #held: State[] = [];
  #latest: State | undefined;

  constructor(pass: (state: State) => void) {
    this.#pass = pass;
  }

  add(state: State, roundTrip: number): void {
    const ms = isOthersOnly(this.#latest, state) ? holdMs(state, roundTrip) : 0;
    this.#latest = state;
    this.#held.push(state);
    if (ms > 0) setTimeout(() => this.#passUpTo(state), ms);
    else this.flush();
  }

  flush(): void {
    if (this.#latest) this.#passUpTo(this.#latest);
  }

  clear(): void {
    this.#held = [];
  }

  #passUpTo(last: State): void {
    while (this.#held.includes(last)) this.#pass(this.#held.shift() as State);
  }
}
