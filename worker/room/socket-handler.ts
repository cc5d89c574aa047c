import type { Connection } from "../platform/connection.ts";
import { type Connections, INTERNAL_ERROR } from "../platform/connections.ts";
import { admitFrame, admitHello, type Greeting } from "../platform/intake.ts";
import { logError } from "../platform/log.ts";
import type { RateLimits } from "../platform/rate-limits.ts";
import { playerIdOf, readRoomId } from "../protocol/ids.ts";
import { CLOSE, LIMITS, ROOM_LIMITS } from "../protocol/limits.ts";
import type { RequestOf } from "../protocol/requests.ts";
import type { Note } from "./broadcaster.ts";
import { whyNotAsk } from "./core/step.ts";
import type { StoredRoom } from "./database.ts";
import { type RoomRunner, TICK } from "./runner.ts";

/** What is kept of a typed name until a table has cleaned it. A socket can carry only so much. */
const MOST_NAME_UNITS = 8 * LIMITS.nameLength;

/** Checks what a room's sockets send, which is only ever a hello, and passes it on to the runner. */
export class SocketHandler {
  readonly #runner: RoomRunner;
  readonly #connections: Connections<Note>;
  readonly #limits: RateLimits;

  constructor(runner: RoomRunner, connections: Connections<Note>, limits: RateLimits) {
    this.#runner = runner;
    this.#connections = connections;
    this.#limits = limits;
  }

  onMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> | void {
    const connection = this.#connections.find(socket);
    const close = (code: number, reason: string): void => this.onClose(socket, code, reason);
    const frame = connection && admitFrame(connection, data, this.#limits, close);
    if (!connection || !frame) return;
    if (frame.request.type === "hello") return this.#onHello(connection, frame.request);
    connection.refuse(frame.id, { code: "bad-frame", message: "type: a room takes only hello; send this to a table" });
  }

  onClose(socket: WebSocket, code?: number, reason?: string): void {
    this.#runner.attempt("close", () => {
      const connection = this.#connections.add(socket, Date.now());
      this.#connections.close(connection, code, reason);
      // A reader who goes changes nothing, so the room need not be read for them.
      if (connection.state.name !== "watching") this.#runner.tick();
    });
  }

  async #onHello(connection: Connection<Note>, { key, watch = false, name }: RequestOf<"hello">): Promise<void> {
    try {
      const player = await playerIdOf(key);
      const room = await this.#runner.open(readRoomId(connection.page) ?? "");
      if (!room) return this.#connections.close(connection, CLOSE.noTable, "No such room");
      const hello = { player, watch, name: name?.slice(0, MOST_NAME_UNITS) };
      if (this.#runner.attempt("hello", () => this.#greet(room, connection, hello))) return;
    } catch (error) {
      logError("hello", null, error);
    }
    this.#connections.close(connection, INTERNAL_ERROR);
  }

  #greet(room: StoredRoom, connection: Connection<Note>, greeting: Greeting): void {
    const close = (code: number, reason: string): void => this.onClose(connection.socket, code, reason);
    const hello = this.#connections.find(connection.socket) && admitHello(connection, greeting, this.#limits, close);
    if (!hello) return;
    const { player, name } = hello;
    const now = Date.now();
    const obstacle = whyNotAsk(room, player, now);
    const watch = hello.watch || obstacle === "over";
    const isReader = watch && !connection.isUnseated && !room.entrants.has(player);
    if (obstacle === "removed") {
      close(CLOSE.removed, "Removed by the organiser");
    } else if (obstacle === "full" && !watch) {
      connection.refuse(null, {
        code: "room-full",
        message: `This room is full: it takes ${ROOM_LIMITS.people} people.`,
      });
      close(CLOSE.overLimit, "This room is full");
    } else if (isReader && this.#readers(room) >= LIMITS.watchers) {
      close(CLOSE.overLimit, "Too many watchers");
    } else {
      this.#connections.greet(connection, player, watch, now);
      connection.note = undefined;
      this.#runner.run(room, watch ? TICK : { type: "ask", player, name }, connection);
    }
  }

  /** Those who only watch and are not in the standings. A player who has paused takes no watcher's place. */
  #readers({ entrants }: StoredRoom): number {
    return this.#connections.all.filter(({ state }) => state.name === "watching" && !entrants.has(state.player)).length;
  }
}
