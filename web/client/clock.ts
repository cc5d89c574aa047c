/** The table's clock, as near as this end can tell. It never reads the device's own, which may be minutes out. */
export class ServerClock {
  #offset = 0;
  #roundTrip = 0;
  #fresh = true;

  now(): number {
    return performance.now() + this.#offset + this.#roundTrip / 2;
  }

  /** Starts again from the next sample: a new socket has new delays. */
  reset(): void {
    this.#fresh = true;
    this.#roundTrip = 0;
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
