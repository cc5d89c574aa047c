import type { Connections } from "../platform/connections.ts";
import { isAllowanceSpent } from "../platform/daily-allowance.ts";
import { logError, logEvent } from "../platform/log.ts";
import { Scheduler, wakesBy } from "../platform/scheduler.ts";
import { SteadyClock } from "../platform/steady-clock.ts";
import { secureRandom } from "../protocol/ids.ts";
import { CLOSE, WAITS } from "../protocol/limits.ts";
import type { Setup } from "../protocol/options.ts";
import type { Offer, RoomRef } from "../protocol/reports.ts";
import { broadcast, type Sender } from "./broadcast.ts";
import { expiryOf, nextDeadline } from "./core/deadlines.ts";
import { uncountedResults } from "./core/outbox.ts";
import { type Cause, createTable, isMinor, type Step, step } from "./core/step.ts";
import type { Table } from "./core/table.ts";
import { aloneAt, matchFigures } from "./core/views.ts";
import type { Database } from "./database.ts";
import type { LobbyReporter } from "./lobby-reporter.ts";
import type { PlayerReporter } from "./player-reporter.ts";
import type { RoomReporter } from "./room-reporter.ts";

/** After a failure the wait doubles, from the first of these to the second. */
const RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 60_000;
/** The wait after a failed alarm, when nobody is there. */
const UNATTENDED_RETRY_MS = 3_600_000;
/** A step that only notes that someone is still there is stored this seldom. */
const MINOR_WRITE_MS = 10_000;

export const TICK: Cause = { type: "tick" };
export const VISIT: Cause = { type: "visit" };

interface Parts {
  state: DurableObjectState;
  database: Database;
  connections: Connections;
  lobby: LobbyReporter;
  players: PlayerReporter;
  room: RoomReporter;
  /** It throws if a variable is wrong. */
  keepMs: () => number;
}

/** Runs one table. A frame, a call, a timer and an alarm all go through `run`. */
export class TableRunner {
  readonly #parts: Parts;
  readonly #scheduler: Scheduler;
  /** The table's time. Sockets, timers and the Lobby keep the machine's. */
  readonly #clock = new SteadyClock();
  /** For the log. An object that an alarm woke may not know its name, but the stored table does. */
  #id: string | null;
  /** A cache of storage: undefined until it is read, null if there is no such table. */
  #table: Table | null | undefined;
  #storedAt = 0;
  /** To run any later than this is to have been down, or frozen. */
  #expectedBy: number | undefined;
  #retryMs = RETRY_MS;
  #sending: Promise<unknown> = Promise.resolve();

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
    const now = this.#clock.read(before.at);
    connections.closeOverdue(this.#clock.toMachine(now));

    // Should the step or the write throw, the next event starts again from what is stored.
    this.#table = undefined;
    const input = { cause, connected: connections.players, outage: now > (this.#expectedBy ?? now) };
    const result = step(before, input, now, secureRandom);
    if (result.table !== before) this.#store(result, before, now);
    this.#table = result.table;

    broadcast(connections, result, sender, now);
    if (cause.type === "hello") this.#parts.players.lookUp(cause.player);
    if (cause.type === "order" && before.room) this.#parts.room.noteRoomIsUp(before.room);
    this.#sendOutbox(result.table, now);
    this.#schedule(result, now);
    return result.table;
  }

  /** The table, read from storage if this is the first event since the object woke. */
  load(): Table | null {
    if (this.#table !== undefined) return this.#table;
    const table = this.#parts.database.load();
    if (table) {
      this.#id ??= table.id;
      this.#storedAt = table.at;
      // Sockets outlive hibernation, but not a restart.
      const slept = this.#parts.connections.all.length > 0;
      this.#expectedBy ??= slept ? wakesBy(table.at, nextDeadline(table).at) : -Infinity;
    }
    this.#table = table;
    return table;
  }

  /** Makes the table unless it exists, and tells which. It resolves once the Lobby has heard of a public one. */
  async create(id: string, setup: Setup, room: RoomRef | null): Promise<boolean> {
    const { lobby, keepMs } = this.#parts;
    const isNew = this.ensure(id, setup, room);
    const table = this.run(TICK);
    if (isNew && table) await lobby.update(table, Date.now(), keepMs());
    return isNew;
  }

  /** The same, for a caller who goes on to `run` it. */
  ensure(id: string, setup: Setup, room: RoomRef | null): boolean {
    if (this.load()) return false;
    const table = createTable(id, setup, room, this.#clock.read(0), secureRandom);
    this.#parts.database.create(table);
    this.#table = table;
    return true;
  }

  /** Passes what is due, or deletes the table if its time is up and nobody is there. */
  async alarm(): Promise<void> {
    const { connections, database, room, keepMs } = this.#parts;
    this.#scheduler.forgetAlarm();
    try {
      const table = this.load();
      const isExpired = (table: Table | null | undefined): boolean =>
        Boolean(table && this.#clock.read(table.at) >= expiryOf(table, keepMs()));
      const isDue = (): boolean => isExpired(this.#table) && connections.all.length === 0;
      // A Room must hear that nobody is left here, and count any match that was unfinished.
      if (!isDue() || table?.room) {
        this.run(isDue() ? { type: "expiry" } : isExpired(table) ? VISIT : TICK);
        await this.#sending;
      }
      if (isDue() && !room.hasFailed && uncountedResults(this.#table as Table).length === 0) {
        this.#table = undefined;
        this.#scheduler.forgetAlarm();
        await database.erase();
      }
    } catch (error) {
      this.#fail("alarm", error);
      // The runtime would try six times and then give up, leaving the table stored for ever.
      const now = Date.now();
      await this.#scheduler.setAlarm(now, now + (connections.all.length > 0 ? LONGEST_RETRY_MS : UNATTENDED_RETRY_MS));
    }
  }

  /** The error boundary of sockets and timers. Tells whether `work` succeeded. */
  attempt(during: string, work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.#fail(during, error);
      return false;
    }
  }

  #fail(during: string, error: unknown): void {
    const { connections } = this.#parts;
    logError(during, this.#id, error);
    if (isAllowanceSpent(error)) connections.closeAll(CLOSE.allowanceSpent, "Allowance spent");
    const now = Date.now();
    this.#scheduler.setTimer(now, connections.all.length > 0 ? now + this.#retryMs : Infinity);
    this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
  }

  #store(result: Step, before: Table, now: number): void {
    const { database, lobby } = this.#parts;
    const { table, changes } = result;
    const keepMs = this.#parts.keepMs();
    if (isMinor(result, before) && now - this.#storedAt < Math.min(MINOR_WRITE_MS, keepMs / 100)) return;
    database.commit(
      table,
      changes.flatMap(({ inserts }) => inserts),
    );
    this.#storedAt = now;
    this.#retryMs = RETRY_MS;
    for (const change of changes) {
      if (change.events.at(-1)?.type === "matchOver") logEvent("match", matchFigures(change.table));
    }
    void lobby.update(table, this.#clock.toMachine(now), keepMs)?.then((offer) => this.#offer(offer));
  }

  #sendOutbox(table: Table, now: number): void {
    const { players, room } = this.#parts;
    const take = (cause: Cause): boolean => this.attempt("outbox", () => this.run(cause));
    const at = this.#clock.toMachine(now);
    const toPlayers = players.send(table, at)?.then((deliveries) => take({ type: "delivered", deliveries }));
    const toRoom = room.send(table, at)?.then(({ offer, upTo }) => {
      this.#offer(offer);
      take(upTo === undefined ? TICK : { type: "counted", upTo });
    });
    if (toPlayers || toRoom) this.#sending = Promise.all([toPlayers, toRoom]);
  }

  /** By now the break may be over, or someone may have come. */
  #offer(id: Offer): void {
    const player = id !== null && this.#table ? aloneAt(this.#table) : undefined;
    if (id === null || player === undefined) return;
    for (const connection of this.#parts.connections.of(player))
      connection.send({ type: "offer", ...connection.linkTo(id) });
  }

  #schedule({ table, dueAt }: Step, now: number): void {
    const { connections, players, room, keepMs } = this.#parts;
    const clock = this.#clock;
    // An idle table soon stops waking to look for dead sockets, so that it costs nothing. Its next event finds them.
    const recent = connections.silenceDue <= clock.toMachine(table.at) + WAITS.unattendedMs;
    const expiry = room.hasFailed ? Infinity : clock.toMachine(expiryOf(table, keepMs()));
    this.#expectedBy = wakesBy(now, dueAt);
    this.#scheduler.schedule(clock.toMachine(now), {
      exact: clock.toMachine(dueAt),
      soon: connections.helloDue,
      check: recent ? connections.silenceDue : Infinity,
      latest: Math.min(players.dueAt(table), room.dueAt(table), expiry),
    });
  }
}
