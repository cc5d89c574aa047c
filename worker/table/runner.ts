import { logError } from "../platform/log.ts";
import { Scheduler } from "../platform/scheduler.ts";
import { secureRandom } from "../protocol/ids.ts";
import { WAITS } from "../protocol/limits.ts";
import type { Setup } from "../protocol/options.ts";
import { broadcast, type Sender } from "./broadcast.ts";
import type { Connections } from "./connections.ts";
import { expiryOf } from "./core/deadlines.ts";
import { type Cause, createTable, type Step, step } from "./core/step.ts";
import type { RoomName, Table } from "./core/table.ts";
import type { Database } from "./database.ts";
import type { LobbyReporter } from "./lobby-reporter.ts";

const RETRY_MS = 1_000;

export const TICK: Cause = { type: "tick" };
export const VISIT: Cause = { type: "visit" };

interface Parts {
  state: DurableObjectState;
  database: Database;
  connections: Connections;
  reporter: LobbyReporter;
  keepMs: number;
}

/** Runs one table. A frame, a call, a timer and an alarm all go through `run`. */
export class TableRunner {
  readonly #parts: Parts;
  readonly #scheduler: Scheduler;
  /** For the log. An object that an alarm woke may not know its name, but the stored table does. */
  #id: string | null;
  /** A cache of storage: undefined until it is read, null if there is no such table. */
  #table: Table | null | undefined;
  #connectedAtLoad: ReadonlySet<string> | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#scheduler = new Scheduler(parts.state, () => this.attempt("timer", () => this.run(TICK)));
    this.#id = parts.state.id.name ?? null;
  }

  /**
   * Load, step, store, send, schedule, with nothing awaited in between. The runtime holds the frames back until the write
   * is durable. Gives the table as it now stands, or null if there is none.
   */
  run(cause: Cause, sender: Sender | null = null): Table | null {
    const { connections } = this.#parts;
    const before = this.load();
    if (!before) return null;
    const now = Math.max(Date.now(), before.at);
    connections.closeOverdue(now);

    // Should the step or the write throw, the next event starts again from what is stored.
    this.#table = undefined;
    const input = { cause, connected: connections.players, connectedAtLoad: this.#connectedAtLoad };
    const result = step(before, input, now, secureRandom);
    if (result.table !== before) this.#store(result, now);
    this.#table = result.table;
    this.#connectedAtLoad = undefined;

    broadcast(connections, result, sender, now);
    this.#schedule(result, now);
    return result.table;
  }

  /** The table, read from storage if this is the first event since the object woke. */
  load(): Table | null {
    if (this.#table === undefined) {
      this.#table = this.#parts.database.load();
      this.#id ??= this.#table?.id ?? null;
      this.#connectedAtLoad = this.#parts.connections.players;
    }
    return this.#table;
  }

  /** Makes the table unless it exists, and tells which. It resolves once the Lobby has heard of a public one. */
  async create(id: string, setup: Setup, room: RoomName | null): Promise<boolean> {
    if (this.run(TICK)) return false;
    const table = createTable(id, setup, room, Date.now(), secureRandom);
    this.#parts.database.create(table);
    this.#table = table;
    this.run(TICK);
    await this.#parts.reporter.update(table, table.at);
    return true;
  }

  /** Passes what is due, or deletes the table if its time is up and nobody is there. */
  async alarm(): Promise<void> {
    const { connections, database, keepMs } = this.#parts;
    this.#scheduler.forgetAlarm();
    try {
      const table = this.load();
      const expired = table !== null && Date.now() >= expiryOf(table, keepMs);
      if (expired && connections.all.length === 0) {
        this.#table = undefined;
        await database.erase();
      } else {
        this.run(expired ? VISIT : TICK);
      }
    } catch (error) {
      logError("alarm", this.#id, error);
      // The runtime tries a failed alarm again.
      throw error;
    }
  }

  /** The error boundary of sockets and timers. Tells whether `work` succeeded. */
  attempt(during: string, work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      logError(during, this.#id, error);
      const now = Date.now();
      if (this.#parts.connections.all.length > 0) this.#scheduler.setTimer(now, now + RETRY_MS);
      return false;
    }
  }

  #store({ table, changes }: Step, now: number): void {
    this.#parts.database.commit(
      table,
      changes.flatMap(({ inserts }) => inserts),
    );
    void this.#parts.reporter.update(table, now);
  }

  #schedule({ table, dueAt }: Step, now: number): void {
    const { connections, keepMs } = this.#parts;
    // An idle table soon stops waking to look for dead sockets, so that it costs nothing. Its next event finds them.
    const recent = connections.silenceDue <= table.at + WAITS.unattendedMs;
    this.#scheduler.schedule(now, {
      exact: Math.min(dueAt, connections.helloDue),
      check: recent ? connections.silenceDue : Infinity,
      latest: expiryOf(table, keepMs),
    });
  }
}
