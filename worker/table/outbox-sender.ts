import { logError } from "../platform/log.ts";
import type { PlayerApi } from "../protocol/ratings.ts";
import type { Delivery } from "./core/outbox.ts";
import type { Table } from "./core/table.ts";

export type PlayerBinding = DurableObjectNamespace<PlayerApi & Rpc.DurableObjectBranded>;

/** The wait for an answer doubles, from the first of these to the second. */
const RETRY_MS = 8_000;
const LONGEST_RETRY_MS = 3_600_000;
/** An invocation may make 50 calls. */
const MOST_CALLS = 32;

/** Takes a table's outbox to the Player objects, and asks them for ratings. No move waits for it. */
export class OutboxSender {
  readonly #players: PlayerBinding;
  readonly #toLookUp = new Set<string>();
  /** The players who have been called and have not answered. After a restart there are none, so all are called at once. */
  readonly #unanswered = new Map<string, { retryAt: number; waitMs: number }>();

  constructor(players: PlayerBinding) {
    this.#players = players;
  }

  /** When `send` must be called again, or `Infinity`. */
  dueAt({ outbox }: Table): number {
    return outbox.reduce(
      (due, { player }) => Math.min(due, this.#unanswered.get(player)?.retryAt ?? Infinity),
      Infinity,
    );
  }

  lookUp(player: string): void {
    this.#toLookUp.add(player);
  }

  /** Calls all who are due, and gives their answers together so that one write stores them. Null if none is due. */
  send(table: Table, now: number): Promise<Delivery[]> | null {
    if (table.outbox.length + this.#toLookUp.size === 0) return null;
    const wanted = new Set([...table.outbox.map(({ player }) => player), ...this.#toLookUp]);
    const due = [...wanted].filter((player) => (this.#unanswered.get(player)?.retryAt ?? now) <= now);
    if (due.length === 0) return null;
    const calls = due.slice(0, MOST_CALLS).map((player) => this.#call(table, player, now));
    return Promise.all(calls).then((answers) => {
      const deliveries = answers.flat();
      for (const { player } of deliveries) this.#unanswered.delete(player);
      return deliveries;
    });
  }

  async #call({ id, outbox }: Table, player: string, now: number): Promise<Delivery[]> {
    const waitMs = Math.min(2 * (this.#unanswered.get(player)?.waitMs ?? RETRY_MS / 2), LONGEST_RETRY_MS);
    this.#unanswered.set(player, { retryAt: now + waitMs, waitMs });
    const reports = outbox.filter((report) => report.player === player);
    try {
      const { rating, change } = await this.#players.getByName(player).report(id, reports);
      this.#toLookUp.delete(player);
      return [{ player, upTo: reports.at(-1)?.id ?? 0, rating, change }];
    } catch (error) {
      logError("outbox", id, error);
      return [];
    }
  }
}
