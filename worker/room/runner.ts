import type { Connection } from "../platform/connection.ts";
import type { Connections } from "../platform/connections.ts";
import { isAllowanceSpent } from "../platform/daily-allowance.ts";
import { logError } from "../platform/log.ts";
import { Scheduler } from "../platform/scheduler.ts";
import { secureRandom } from "../protocol/ids.ts";
import { CLOSE } from "../protocol/limits.ts";
import { Broadcaster, type Note } from "./broadcaster.ts";
import { type Change, editHead, expiryOf, type Head, newHead, type Room } from "./core/room.ts";
import { type Cause, type Step, step } from "./core/step.ts";
import type { Database, StoredRoom } from "./database.ts";
import { OrderSender, type TableBinding } from "./order-sender.ts";
import { type Attempt, WebhookSender } from "./webhook.ts";

/** A time this near gets a timer, which keeps the object awake. A later one gets an alarm, which is billed as a row. */
const TIMER_MS = 10_000;
/** A row costs less than staying awake for longer, and Standings need not be on time. */
const FRAMES_TIMER_MS = 1_000;
const RETRY_MS = 5_000;
/** The wait after a failed alarm. */
const ALARM_RETRY_MS = 600_000;

export const TICK: Cause = { type: "tick" };

interface Parts {
  state: DurableObjectState;
  database: Database;
  connections: Connections<Note>;
  tables: TableBinding;
  sites: unknown;
}

/** Runs one room or tournament. A hello, a report, a call, a timer and an alarm all go through `run`. */
export class RoomRunner {
  readonly #parts: Parts;
  readonly #scheduler: Scheduler;
  readonly #broadcaster: Broadcaster;
  readonly #orders: OrderSender;
  readonly #webhook: WebhookSender;
  #posting: Promise<unknown> = Promise.resolve();
  /** A cache of storage, or a room that nobody has played in and so is not stored. */
  #room: StoredRoom | null = null;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#scheduler = new Scheduler(parts.state, () => this.attempt("timer", () => this.tick()));
    this.#broadcaster = new Broadcaster(parts.connections);
    this.#orders = new OrderSender(parts.tables);
    this.#webhook = new WebhookSender(parts.sites);
  }

  /** Null if it is not stored, and has not been opened since the object woke. */
  load(): StoredRoom | null {
    this.#room ??= this.#parts.database.load();
    return this.#room;
  }

  /** The room, or else a blank one with this head. */
  loadOr(head: Head): StoredRoom {
    this.#room = this.load() ?? this.#parts.database.blank(head);
    return this.#room;
  }

  /** The room of this id, or null if there is none. Until someone plays, only its first table knows that it exists. */
  async open(id: string): Promise<StoredRoom | null> {
    const report = this.load() ? null : await this.#parts.tables.getByName(id).roomReport();
    if (report?.room.id !== id) return this.load();
    const room = this.loadOr(newHead(report.room, report.overview.options, null, Date.now()));
    if (report.arrivals > 0) this.run(room, { type: "report", report, at: 0, results: [] });
    return room;
  }

  /** Stores a new tournament unless its id is taken, and tells which. */
  create(head: Head): boolean {
    if (this.load()) return false;
    this.#parts.database.commit(this.loadOr(head), []);
    this.tick();
    return true;
  }

  tick(): void {
    const room = this.load();
    if (room) this.run(room, TICK);
    else this.#closeOverdue();
  }

  /** Someone who asked has gone. If that is what woke the object, it has no earlier count to compare with. */
  noteDeparture(): void {
    this.#broadcaster.noteChange();
    this.tick();
  }

  /** Step, store, send, schedule, with nothing awaited in between. `greeted` is a connection that has just said hello. */
  run(room: StoredRoom, cause: Cause, greeted: Connection<Note> | null = null): Step {
    const { connections, database } = this.#parts;
    const now = Date.now();
    connections.closeOverdue(now);
    const { head, askers } = room;
    const asking = askers.size;
    this.#followConnections(room);

    // Should the step or the write throw, the next event starts again from what is stored.
    this.#room = null;
    const change: Change = { room, now, random: secureRandom, results: [] };
    if (now >= expiryOf(room)) editHead(change, {});
    const result = step(change, cause);
    const hasChanged = room.head !== head || !room.entrants.isSaved || !room.tables.isSaved;
    const attempts = this.#webhook.claim(room, now);
    if (hasChanged || !room.unposted.isSaved) database.commit(room, change.results);
    this.#room = room;
    if (attempts.length > 0) this.#posting = Promise.all(attempts.map((attempt) => this.#post(room, attempt)));

    if (hasChanged || askers.size !== asking) this.#broadcaster.noteChange();
    const framesAt = this.#broadcaster.send(room, greeted, now);
    this.#schedule(room, now, framesAt, [result.dueAt, this.#orders.send(room, now)]);
    return result;
  }

  /** Passes what is due, or deletes the room if its time is up and nobody is there. */
  async alarm(): Promise<void> {
    const { connections, database } = this.#parts;
    this.#scheduler.forgetAlarm();
    try {
      const room = this.load();
      if (room && Date.now() >= expiryOf(room) && connections.all.length === 0) {
        this.#room = null;
        await database.erase();
      } else {
        // The object may have slept with Standings still to send.
        this.#broadcaster.noteChange();
        this.tick();
        await this.#posting;
      }
    } catch (error) {
      this.#fail("alarm", error);
      // The runtime would try six times and then give up, leaving the room stored for ever.
      await this.#scheduler.setAlarm(Date.now(), Date.now() + ALARM_RETRY_MS);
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

  async #post({ head }: Room, attempt: Attempt): Promise<void> {
    const isDone = await this.#webhook.post(head.ref, attempt, this.#parts.database.result(attempt.n));
    this.attempt("webhook", () => {
      if (isDone) this.load()?.unposted.delete(String(attempt.n));
      this.tick();
    });
  }

  #fail(during: string, error: unknown): void {
    const { connections, state } = this.#parts;
    logError(during, state.id.name ?? null, error);
    if (isAllowanceSpent(error)) connections.closeAll(CLOSE.allowanceSpent, "Allowance spent");
    const now = Date.now();
    this.#scheduler.setTimer(now, connections.all.length > 0 ? now + RETRY_MS : Infinity);
  }

  #closeOverdue(): void {
    const { connections } = this.#parts;
    const now = Date.now();
    connections.closeOverdue(now);
    this.#scheduler.setTimer(now, connections.helloDue);
  }

  /** Askers are those with a socket that has asked. After a wake-up their sockets still know what the room knew of them. */
  #followConnections({ askers }: Room): void {
    const { players, all } = this.#parts.connections;
    for (const player of askers.keys()) if (!players.has(player)) askers.delete(player);
    for (const { player, note } of all)
      if (player !== null && note && !askers.has(player)) askers.set(player, note.asker);
  }

  #schedule(room: Room, now: number, framesAt: number, deadlines: number[]): void {
    const { connections, database } = this.#parts;
    const endsAt = room.head.tournament?.endsAt ?? 0;
    const times = [...deadlines, endsAt > now ? endsAt : Infinity];
    const near = times.filter((at) => at - now <= TIMER_MS);
    const far = times.filter((at) => at - now > TIMER_MS);
    (framesAt - now <= FRAMES_TIMER_MS || !database.exists ? near : far).push(framesAt);
    // The alarm, or failing that the timer, will be here again.
    const isAboutToRing = this.#scheduler.isAboutToRing(now);
    this.#scheduler.setTimer(now, Math.min(connections.helloDue, isAboutToRing ? now + RETRY_MS : Infinity, ...near));
    if (database.exists && !isAboutToRing)
      void this.#scheduler.setAlarm(now, Math.min(expiryOf(room), this.#webhook.dueAt(room, now), ...far));
  }
}
