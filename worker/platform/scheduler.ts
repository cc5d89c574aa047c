/** A pending timer keeps the object awake, which is billed by the second. So one is set only for a time this near. */
const NEAR_MS = 60_000;
/** While it is awake the object looks at the clock this often, so that it notices having been stopped. */
const HEARTBEAT_MS = 4_000;
/** How late a timer, or an alarm, may be on a server that is running. */
const TIMER_SLACK_MS = 5_000;
const ALARM_SLACK_MS = 60_000;

export interface Schedule {
  /** When something must happen, to the millisecond. */
  exact: number;
  /** A time that is near, and not worth an alarm. */
  soon: number;
  /** A check that can wait for the timer, if one is running. Otherwise it gets an alarm. */
  check: number;
  /** The alarm is never later than this. */
  latest: number;
}

/** By when an object that is due at `exact` will have woken again, unless the server stops. */
export function wakesBy(now: number, exact: number): number {
  return exact - now <= NEAR_MS ? Math.min(exact, now + HEARTBEAT_MS) + TIMER_SLACK_MS : exact + ALARM_SLACK_MS;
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

  /** Call it when the alarm has rung, or all storage is deleted, since the runtime then clears it. */
  forgetAlarm(): void {
    this.#alarmAt = Infinity;
  }

  schedule(now: number, { exact, soon, check, latest }: Schedule): void {
    const near = exact - now <= NEAR_MS;
    this.setTimer(now, near ? Math.min(soon, exact, now + HEARTBEAT_MS) : soon);
    // The timer will be here again.
    if (near && this.isAboutToRing(now)) return;
    // An object with nothing but timers may be evicted after 70 s, so an alarm stands behind them.
    void this.setAlarm(now, Math.min(latest, near ? now + NEAR_MS : Math.min(check, exact - NEAR_MS)));
  }

  /** Moving an alarm that is about to ring makes the runtime log a warning. */
  isAboutToRing(now: number): boolean {
    return this.#alarmAt <= now && now < this.#alarmAt + TIMER_SLACK_MS;
  }

  /** `Infinity` cancels the timer. */
  setTimer(now: number, at: number): void {
    if (at === Infinity ? this.#timerAt === Infinity : at >= this.#timerAt) return;
    clearTimeout(this.#timer);
    this.#timerAt = at;
    this.#timer = at === Infinity ? null : setTimeout(() => this.#fire(), at - now);
  }

  setAlarm(now: number, at: number): Promise<void> | undefined {
    // An alarm whose time has passed may never ring, so it counts as none, and none is set in the past.
    if (at >= this.#alarmAt && this.#alarmAt > now) return;
    this.#alarmAt = Math.max(at, now + 1);
    return this.#storage.setAlarm(this.#alarmAt);
  }

  #fire(): void {
    this.#timerAt = Infinity;
    this.#onTimer();
  }
}
