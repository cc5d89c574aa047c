import { answerOf, BackOff } from "../platform/back-off.ts";
import { logError } from "../platform/log.ts";
import type { FiledResult, Offer, RoomApi, RoomRef } from "../protocol/reports.ts";
import { uncountedResults } from "./core/outbox.ts";
import type { Table } from "./core/table.ts";
import { roomReportOf } from "./core/views.ts";
import type { Database } from "./database.ts";

export type RoomBinding = DurableObjectNamespace<RoomApi & Rpc.DurableObjectBranded>;

const MOST_RESULTS_A_CALL = 50;
/** Only a crash can lose a call without a word. A table in play has an alarm within this time anyway, and another would be billed. */
const UNHURRIED_MS = 60_000;

export interface RoomAnswer {
  /** The id of the last Result that was counted, if any was sent. */
  upTo: number | undefined;
  offer: Offer;
}

/** Tells a table's Room how things stand, along with the Results in its outbox. No move waits for it. */
export class RoomReporter {
  readonly #rooms: RoomBinding;
  readonly #database: Database;
  readonly #backOff = new BackOff();
  /** The last report that was answered. A table that has just woken knows of none, and so reports again. */
  #told = "";
  readonly #wokeAt = Date.now();
  #hasFailed = false;

  constructor(rooms: RoomBinding, database: Database) {
    this.#rooms = rooms;
    this.#database = database;
  }

  /** When `send` must be called again, or `Infinity`. */
  dueAt(table: Table): number {
    if (!table.room) return Infinity;
    const retryAt = this.#backOff.retryAt(table.room.id);
    if (this.#hasFailed || uncountedResults(table).length > 0) return retryAt;
    // An alarm behind a mere repeat would wake the table to repeat it again, for ever.
    return table.at < this.#wokeAt ? Infinity : retryAt + UNHURRIED_MS;
  }

  /** Whether the last report went unanswered. */
  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  /** The Room has been heard from, so it is worth calling at once. */
  noteRoomIsUp({ id }: RoomRef): void {
    if (this.#hasFailed) this.#backOff.answered(id);
  }

  /** Null if there is nothing to tell, or it is too soon to try again. */
  send(table: Table, now: number): Promise<RoomAnswer> | null {
    const { room } = table;
    // A room that people have only looked at stores nothing.
    if (!room || table.arrivals + table.ordered === 0 || !this.#backOff.isDue(room.id, now)) return null;
    const report = roomReportOf(table, room);
    const text = JSON.stringify(report);
    const uncounted = uncountedResults(table).slice(0, MOST_RESULTS_A_CALL);
    if (text === this.#told && uncounted.length === 0) return null;

    const results = uncounted.flatMap(({ id, result: match }): FiledResult[] => {
      const json = this.#database.result(match);
      return json === null ? [] : [{ id, match, result: JSON.parse(json) }];
    });
    this.#told = "";
    this.#backOff.calling(room.id, Math.min(table.at, now), now);
    const call = async (): Promise<RoomAnswer> => {
      const offer = await answerOf("The Room", this.#rooms.getByName(room.id).report(report, table.at, results));
      this.#backOff.answered(room.id);
      this.#told = text;
      this.#hasFailed = false;
      return { upTo: uncounted.at(-1)?.id, offer };
    };
    return call().catch((error: unknown) => {
      logError("outbox", table.id, error);
      this.#hasFailed = true;
      return { upTo: undefined, offer: null };
    });
  }
}
