/** The machine's time, except that it never goes back. If the machine's clock is set back, this one runs on ahead of it. */
export class SteadyClock {
  #last = 0;
  #ahead = 0;

  /** The time, which is no earlier than `notBefore`. */
  read(notBefore: number): number {
    const machine = Date.now();
    this.#last = Math.max(this.#last, notBefore, machine + this.#ahead);
    this.#ahead = this.#last - machine;
    return this.#last;
  }

  toMachine(time: number): number {
    return time - this.#ahead;
  }
}
