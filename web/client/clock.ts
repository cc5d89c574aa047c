/** If the device's two clocks drift apart by this much between two looks, it has slept or its time was set. */
const JUMP_MS = 2_000;

/** The table's clock, as near as this end can tell. It never trusts the device's own, which may be minutes out. */
export class ServerClock {
  #offset = 0;
  #roundTrip = 0;
  #fresh = true;
  #deviceOffset = Date.now() - performance.now();

  now(): number {
    return performance.now() + this.#offset + this.#roundTrip / 2;
  }

  /** Starts again from the next sample: a new socket has new delays. */
  reset(): void {
    this.#fresh = true;
    this.#roundTrip = 0;
  }

  /** Whether the device has slept since this was last asked. `performance.now()` may stand still meanwhile. */
  hasSlept(): boolean {
    const before = this.#deviceOffset;
    this.#deviceOffset = Date.now() - performance.now();
    return this.#deviceOffset - before > JUMP_MS;
  }

  /** Every frame is late by some unknown time, so the one that implies the latest clock is nearest the truth. */
  sample(serverTime: number): void {
    const offset = serverTime - performance.now();
    this.#offset = this.#fresh ? offset : Math.max(this.#offset, offset);
    this.#fresh = false;
  }

  sampleRoundTrip(ms: number): void {
    this.#roundTrip = Math.min(this.#roundTrip || ms, ms);
  }
}
