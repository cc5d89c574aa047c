import { LIMITS } from "../game/protocol/limits.ts";
import type { Connection } from "./connection.ts";

/** Allows a burst, and then so many a second. */
class TokenBucket {
  readonly #perSecond: number;
  readonly #burst: number;
  #tokens: number;
  #at = 0;

  constructor(perSecond: number, burst: number) {
    this.#perSecond = perSecond;
    this.#tokens = this.#burst = burst;
  }

  /** Takes a token if there is one, and tells whether there was. */
  take(now: number): boolean {
    // The machine's clock can be set back.
    const refill = (Math.max(0, now - this.#at) * this.#perSecond) / 1_000;
    this.#tokens = Math.min(this.#burst, this.#tokens + refill);
    this.#at = now;
    if (this.#tokens < 1) return false;
    this.#tokens--;
    return true;
  }
}

/** A budget that has not been used for this long is forgotten. */
const FORGET_AFTER_MS = 60_000;

class Budget {
  readonly frames = new TokenBucket(LIMITS.framesPerSecond, LIMITS.frameBurst);
  /** Frames over the limit. Whoever carries on for a whole burst of them is flooding. */
  readonly excess = new TokenBucket(1, LIMITS.frameBurst);
  readonly remarks = new TokenBucket(LIMITS.remarksPerSecond, LIMITS.remarkBurst);
  readonly arrivals = new TokenBucket(LIMITS.arrivalsPerSecond, LIMITS.arrivalBurst);
  /** As typed in their last hello. */
  name: string | undefined;
  usedAt = 0;
}

export class RateLimits {
  readonly #isOn: () => boolean;
  /** By player, or by connection until it has said hello. */
  readonly #budgets = new Map<string | Connection, Budget>();
  #prunedAt = 0;

  constructor(isOn: () => boolean) {
    this.#isOn = isOn;
  }

  frame(connection: Connection, now: number): "allowed" | "over" | "flooding" {
    if (!this.#isOn()) return "allowed";
    const { state } = connection;
    const { frames, excess } = this.#of(state.name === "opened" ? connection : state.player, now);
    if (frames.take(now)) return "allowed";
    return excess.take(now) ? "over" : "flooding";
  }

  allowsRemark(player: string, now: number): boolean {
    return !this.#isOn() || this.#of(player, now).remarks.take(now);
  }

  allowsArrival(player: string, now: number): boolean {
    return !this.#isOn() || this.#of(player, now).arrivals.take(now);
  }

  /** A hello can rename its player, so a new name in one counts as a remark. */
  allowsName(player: string, name: string, now: number): boolean {
    const budget = this.#of(player, now);
    if ((budget.name ?? name) !== name && !this.allowsRemark(player, now)) return false;
    budget.name = name;
    return true;
  }

  #of(owner: string | Connection, now: number): Budget {
    if (Math.abs(now - this.#prunedAt) > FORGET_AFTER_MS) this.#prune(now);
    const budget = this.#budgets.get(owner) ?? new Budget();
    this.#budgets.set(owner, budget);
    budget.usedAt = now;
    return budget;
  }

  #prune(now: number): void {
    this.#prunedAt = now;
    for (const [owner, { usedAt }] of this.#budgets) if (now - usedAt > FORGET_AFTER_MS) this.#budgets.delete(owner);
  }
}
