import type { State } from "../client/index.ts";
import type { TableLink } from "../table/model/link.ts";

/** Keeps a table paused for someone who is alone with bots, for as long as anything on the page wants it to wait. */
export class Pauser {
  readonly #link: TableLink;
  #state: State;
  #holds = 0;
  /** A pause has been asked for, and the table has not yet answered. */
  #isAsking = false;
  /** The player has played on in another tab. */
  #isOverruled = false;
  /** The page has let go of its pause, and the table has not yet said that play goes on. */
  isResuming = false;

  constructor(link: TableLink, first: State) {
    this.#link = link;
    this.#state = first;
    link.on("state", (state) => {
      // Only the answer to a hello has `player`. What was asked on an earlier socket may not have arrived.
      if (state.paused || state.player !== undefined || state.phase !== this.#state.phase || !state.you.mayPause)
        this.#isAsking = false;
      this.#state = state;
      const hasResumed = state.events.some(({ type }) => type === "resumed");
      if (hasResumed || state.player !== undefined || !state.you.mayPause) this.isResuming = false;
      if (this.isWanted && hasResumed) this.#isOverruled = true;
      this.#ask();
    });
    link.on("refused", ({ code }) => {
      if (code === "rate-limited") this.#isAsking = false;
    });
  }

  get isWanted(): boolean {
    return this.#holds > 0;
  }

  get isHolding(): boolean {
    return this.isWanted && this.#state.you.mayPause === true;
  }

  /** Gives the function that lets go. */
  hold(): () => void {
    this.#holds++;
    this.#ask();
    return () => {
      this.#holds--;
      this.isResuming = this.#state.paused;
      // Another hold may follow at once.
      setTimeout(() => this.#resume());
    };
  }

  #ask(): void {
    const { paused, phase, until } = this.#state;
    if (!this.isHolding || paused || this.#isAsking || (phase !== "playing" && until === null)) return;
    this.#isOverruled &&= document.hidden;
    if (this.#isOverruled) return;
    this.#isAsking = true;
    this.#link.send({ type: "pause" });
  }

  #resume(): void {
    if (this.isWanted || !(this.#isAsking || this.#state.paused)) return;
    this.#isAsking = false;
    this.#link.send({ type: "here" });
  }
}
