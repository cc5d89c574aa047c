/** If the device's two clocks drift apart by this much between two looks, it has slept or its time was set. */
const JUMP_MS = 2_000;
/** How many of the latest round trips are kept. */
const SAMPLES = 5;

/** The table's clock, as near as this end can tell. It never trusts the device's own, which may be minutes out. */
export class ServerClock {
  #offset = 0;
  #roundTrips: number[] = [];
  #quickest = 0;
  #hasTime = false;
  #hasRoundTrip = false;
  #last = 0;
  #deviceOffset = Date.now() - performance.now();

  /** When a better sample puts it back a little, it stands still instead, so that no timer counts up. */
  now(): number {
    const now = performance.now() + this.#offset + this.#quickest / 2;
    if (now > this.#last || now < this.#last - JUMP_MS) this.#last = now;
    return this.#last;
  }

  /** The median of the latest few, so that one late pong changes nothing. */
  get roundTrip(): number {
    const sorted = [...this.#roundTrips].sort((a, b) => a - b);
    return Math.round(sorted[(sorted.length - 1) >> 1] ?? 0);
  }

  /** Starts again from the next samples: a new socket has new delays. */
  reset(): void {
    this.#hasTime = this.#hasRoundTrip = false;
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
    this.#offset = this.#hasTime ? Math.max(this.#offset, offset) : offset;
    this.#hasTime = true;
  }

  sampleRoundTrip(ms: number): void {
    this.#quickest = this.#hasRoundTrip ? Math.min(this.#quickest, ms) : ms;
    this.#roundTrips = this.#hasRoundTrip ? [...this.#roundTrips, ms].slice(-SAMPLES) : [ms];
    this.#hasRoundTrip = true;
  }
}
