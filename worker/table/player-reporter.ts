import { answerOf, BackOff, MOST_CALLS } from "../platform/back-off.ts";
import { logError } from "../platform/log.ts";
import type { PlayerApi } from "../protocol/ratings.ts";
import { type Delivery, reportsFor } from "./core/outbox.ts";
import type { Table } from "./core/table.ts";

export type PlayerBinding = DurableObjectNamespace<PlayerApi & Rpc.DurableObjectBranded>;

/** Takes a table's outbox to the Player objects, and asks them for ratings. No move waits for it. */
export class PlayerReporter {
  readonly #players: PlayerBinding;
  /** The players whose rating is wanted, and since when. */
  readonly #toLookUp = new Map<string, number>();
  readonly #backOff = new BackOff();

  constructor(players: PlayerBinding) {
    this.#players = players;
  }

  /** When `send` must be called again, or `Infinity`. */
  dueAt({ outbox }: Table): number {
    return outbox.reduce(
      (due, { player }) => (player === null ? due : Math.min(due, this.#backOff.retryAt(player))),
      Infinity,
    );
  }

  lookUp(player: string): void {
    this.#toLookUp.set(player, Date.now());
  }

  /** Calls all who are due, and gives their answers together so that one write stores them. Null if none is due. */
  send(table: Table, now: number): Promise<Delivery[]> | null {
    if (table.outbox.length + this.#toLookUp.size === 0) return null;
    const wanted = new Set([...table.outbox.flatMap(({ player }) => player ?? []), ...this.#toLookUp.keys()]);
    const due = [...wanted].filter((player) => this.#backOff.isDue(player, now));
    if (due.length === 0) return null;
    const calls = due.slice(0, MOST_CALLS).map((player) => this.#call(table, player, now));
    return Promise.all(calls).then((answers) => {
      const deliveries = answers.flat();
      for (const { player } of deliveries) this.#backOff.answered(player);
      return deliveries;
    });
  }

  async #call(table: Table, player: string, now: number): Promise<Delivery[]> {
    const reports = reportsFor(table, player);
    this.#backOff.calling(player, reports[0]?.at ?? this.#toLookUp.get(player) ?? now, now);
    try {
      const { rating, change } = await answerOf(
        "A Player object",
        this.#players.getByName(player).report(table.id, reports),
      );
      this.#toLookUp.delete(player);
      return [{ player, upTo: reports.at(-1)?.id ?? 0, rating, change }];
    } catch (error) {
      logError("outbox", table.id, error);
      return [];
    }
  }
}
