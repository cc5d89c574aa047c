import type { Connection } from "../platform/connection.ts";
import { type Connections, INTERNAL_ERROR } from "../platform/connections.ts";
import { admitFrame, admitHello, type Close, type Greeting, readHello } from "../platform/intake.ts";
import { logError } from "../platform/log.ts";
import type { RateLimits } from "../platform/rate-limits.ts";
import { readRoomId } from "../protocol/ids.ts";
import { CLOSE, LIMITS, ROOM_LIMITS } from "../protocol/limits.ts";
import type { RequestOf } from "../protocol/requests.ts";
import type { Note } from "./broadcaster.ts";
import { isInMatch, whyNotAsk } from "./core/step.ts";
import type { StoredRoom } from "./database.ts";
import { type RoomRunner, TICK } from "./runner.ts";

/** What is kept of a typed name until a table has cleaned it. A socket can carry only so much. */
const MOST_NAME_UNITS = 8 * LIMITS.nameLength;

/** Checks what a room's sockets send, which is only ever a hello, and passes it on to the runner. */
export class SocketHandler {
  readonly #runner: RoomRunner;
  readonly #connections: Connections<Note>;
  readonly #limits: RateLimits;
  readonly #sites: unknown;

  constructor(runner: RoomRunner, connections: Connections<Note>, limits: RateLimits, sites: unknown) {
    this.#runner = runner;
    this.#connections = connections;
    this.#limits = limits;
    this.#sites = sites;
  }

  onMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> | void {
    const connection = this.#connections.find(socket);
    const close: Close = (code, reason) => this.onClose(socket, code, reason);
    const frame = connection && admitFrame(connection, data, this.#limits, close);
    if (!connection || !frame) return;
    if (frame.request.type === "hello") return this.#onHello(connection, frame.request, close);
    connection.refuse(frame.id, { code: "bad-frame", message: "type: a room takes only hello; send this to a table" });
  }

  onClose(socket: WebSocket, code?: number, reason?: string): void {
    this.#runner.attempt("close", () => {
      const connection = this.#connections.add(socket, Date.now());
      this.#connections.close(connection, code, reason);
      // A reader who goes changes nothing, so the room need not be read for them.
      if (connection.player !== null) this.#runner.noteDeparture();
      else if (connection.state.name === "opened") this.#runner.tick();
    });
  }

  async #onHello(connection: Connection<Note>, request: RequestOf<"hello">, close: Close): Promise<void> {
    try {
      const greeting = await readHello(connection, request, this.#sites, close);
      if (!greeting) return;
      const room = await this.#runner.open(readRoomId(connection.page) ?? "");
      if (!room) return this.#connections.close(connection, CLOSE.noTable, "No such room");
      if (this.#runner.attempt("hello", () => this.#greet(room, connection, greeting, close))) return;
    } catch (error) {
      logError("hello", null, error);
    }
    this.#connections.close(connection, INTERNAL_ERROR);
  }

  #greet(room: StoredRoom, connection: Connection<Note>, greeting: Greeting, close: Close): void {
    const { player } = greeting;
    const venue = { room: room.head.ref, limits: this.#limits, mayReclaim: () => isInMatch(room, player) };
    const hello = this.#connections.find(connection.socket) && admitHello(connection, greeting, venue, close);
    if (!hello) return;
    const name = hello.name?.slice(0, MOST_NAME_UNITS);
    const now = Date.now();
    const obstacle = whyNotAsk(room, player, now);
    const watch = hello.watch || obstacle === "over";
    if (obstacle === "removed") {
      close(CLOSE.removed, "Removed by the organiser");
    } else if (obstacle === "full" && !watch) {
      connection.refuse(null, {
        code: "room-full",
        message: `This room is full: it takes ${ROOM_LIMITS.people} people.`,
      });
      close(CLOSE.overLimit, "This room is full");
    } else if (watch && !connection.isUnseated && !this.#mayWatch(room, player)) {
      close(CLOSE.overLimit, "Too many watchers");
    } else {
      this.#connections.greet(connection, player, watch, now);
      connection.note = undefined;
      this.#runner.run(room, watch ? TICK : { type: "ask", player, name }, connection);
    }
  }

  /** Someone in the standings takes no watcher's place, so that a player can always pause. */
  #mayWatch({ entrants }: StoredRoom, player: string): boolean {
    const watching = this.#connections.all.flatMap(({ state }) => (state.name === "watching" ? state.player : []));
    if (entrants.has(player)) return watching.filter((other) => other === player).length < LIMITS.socketsPerPlayer;
    return watching.filter((other) => !entrants.has(other)).length < LIMITS.watchers;
  }
}
