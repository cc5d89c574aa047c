import { logError } from "../platform/log.ts";
import type { PlayerApi } from "../protocol/ratings.ts";
import type { Delivery } from "./core/outbox.ts";
import type { Table } from "./core/table.ts";

export type PlayerBinding = DurableObjectNamespace<PlayerApi & Rpc.DurableObjectBranded>;

/** The wait before another try is as long as a report has waited so far, within these. So it doubles, even if the object sleeps. */
const RETRY_MS = 8_000;
const LONGEST_RETRY_MS = 3_600_000;
/** The others' answers wait no longer than this for a call that hangs. */
const ANSWER_MS = 5_000;
/** An invocation may make 50 calls. */
const MOST_CALLS = 32;

/** Takes a table's outbox to the Player objects, and asks them for ratings. No move waits for it. */
export class OutboxSender {
  readonly #players: PlayerBinding;
  /** The players whose rating is wanted, and since when. */
  readonly #toLookUp = new Map<string, number>();
  /** When to try again, for each player who has been called and has not answered. After a restart there are none, so all are called at once. */
  readonly #unanswered = new Map<string, number>();

  constructor(players: PlayerBinding) {
    this.#players = players;
  }

  /** When `send` must be called again, or `Infinity`. */
  dueAt({ outbox }: Table): number {
    return outbox.reduce((due, { player }) => Math.min(due, this.#unanswered.get(player) ?? Infinity), Infinity);
  }

  lookUp(player: string): void {
    this.#toLookUp.set(player, Date.now());
  }

  /** Calls all who are due, and gives their answers together so that one write stores them. Null if none is due. */
  send(table: Table, now: number): Promise<Delivery[]> | null {
    if (table.outbox.length + this.#toLookUp.size === 0) return null;
    const wanted = new Set([...table.outbox.map(({ player }) => player), ...this.#toLookUp.keys()]);
    const due = [...wanted].filter((player) => (this.#unanswered.get(player) ?? now) <= now);
    if (due.length === 0) return null;
    const calls = due.slice(0, MOST_CALLS).map((player) => this.#call(table, player, now));
    return Promise.all(calls).then((answers) => {
      const deliveries = answers.flat();
      for (const { player } of deliveries) this.#unanswered.delete(player);
      return deliveries;
    });
  }

  async #call({ id, outbox }: Table, player: string, now: number): Promise<Delivery[]> {
    const reports = outbox.filter((report) => report.player === player);
    const waited = now - (reports[0]?.at ?? this.#toLookUp.get(player) ?? now);
    this.#unanswered.set(player, now + Math.min(Math.max(waited, RETRY_MS), LONGEST_RETRY_MS));
    let timer: ReturnType<typeof setTimeout> | null = null;
    const patience = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error("A Player object did not answer")), ANSWER_MS);
    });
    try {
      const { rating, change } = await Promise.race([this.#players.getByName(player).report(id, reports), patience]);
      this.#toLookUp.delete(player);
      return [{ player, upTo: reports.at(-1)?.id ?? 0, rating, change }];
    } catch (error) {
      logError("outbox", id, error);
      return [];
    } finally {
      clearTimeout(timer);
    }
  }
}
