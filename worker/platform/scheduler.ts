/** A pending timer keeps the object awake, which is billed by the second. So one is set only for a time this near. */
const NEAR_MS = 60_000;

export interface Schedule {
  /** When something must happen, to the millisecond. */
  exact: number;
  /** A check that can wait for the timer, if one is running. Otherwise it gets an alarm. */
  check: number;
  /** The alarm is never later than this. */
  latest: number;
}

/**
 * Wakes a Durable Object when something is due. A timer is exact. An alarm can be a minute late, and setting one is
 * billed as a row, but it lets the object sleep. Waking early is harmless, so neither is ever moved to a later time.
 */
export class Scheduler {
  readonly #storage: DurableObjectStorage;
  readonly #onTimer: () => void;
  #timer: ReturnType<typeof setTimeout> | null = null;
  #timerAt = Infinity;
  #alarmAt = Infinity;

  constructor(state: DurableObjectState, onTimer: () => void) {
    this.#storage = state.storage;
    this.#onTimer = onTimer;
    void state.blockConcurrencyWhile(async () => {
      this.#alarmAt = (await state.storage.getAlarm()) ?? Infinity;
    });
  }

  /** Call it when the alarm has rung, since the runtime then clears it. */
  forgetAlarm(): void {
    this.#alarmAt = Infinity;
  }

  schedule(now: number, { exact, check, latest }: Schedule): void {
    const near = exact - now <= NEAR_MS;
    this.setTimer(now, near ? exact : Infinity);
    const wanted = near ? latest : Math.min(latest, check, exact - NEAR_MS);
    // An alarm whose time has passed may never ring, so it counts as none, and none is set in the past.
    if (wanted >= this.#alarmAt && this.#alarmAt > now) return;
    this.#alarmAt = Math.max(wanted, now + 1);
    void this.#storage.setAlarm(this.#alarmAt);
  }

  /** `Infinity` cancels the timer. */
  setTimer(now: number, at: number): void {
    if (at === Infinity ? this.#timerAt === Infinity : at >= this.#timerAt) return;
    clearTimeout(this.#timer);
    this.#timerAt = at;
    this.#timer = at === Infinity ? null : setTimeout(() => this.#fire(), at - now);
  }

  #fire(): void {
    this.#timerAt = Infinity;
    this.#onTimer();
  }
}
