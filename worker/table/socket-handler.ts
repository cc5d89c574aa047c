import type { Connection } from "../platform/connection.ts";
import { type Connections, INTERNAL_ERROR } from "../platform/connections.ts";
import { admitFrame, admitHello, type Close, type Greeting, readHello } from "../platform/intake.ts";
import type { RateLimits } from "../platform/rate-limits.ts";
import { CLOSE } from "../protocol/limits.ts";
import type { RequestOf } from "../protocol/requests.ts";
import type { Sender } from "./broadcast.ts";
import type { Command } from "./core/commands.ts";
import { mayReclaim } from "./core/members.ts";
import { seatOf } from "./core/table.ts";
import { hasPlaceFor } from "./core/views.ts";
import { type TableRunner, TICK, VISIT } from "./runner.ts";

/** Checks what sockets send against the limits and the schemas, and passes it on to the runner. */
export class SocketHandler {
  readonly #runner: TableRunner;
  readonly #connections: Connections;
  readonly #limits: RateLimits;
  readonly #sites: unknown;

  constructor(runner: TableRunner, connections: Connections, limits: RateLimits, sites: unknown) {
    this.#runner = runner;
    this.#connections = connections;
    this.#limits = limits;
    this.#sites = sites;
  }

  onMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> | void {
    const connection = this.#connections.find(socket);
    if (!connection) return;
    const close: Close = (code, reason) => this.onClose(socket, code, reason);
    const frame = admitFrame(connection, data, this.#limits, close);
    if (!frame) return;
    const { id, request } = frame;
    if (request.type === "hello") return this.#onHello(connection, request, close);
    const done = this.#runner.attempt(request.type, () => this.#onRequest({ connection, id }, request, Date.now()));
    if (!done) connection.refuse(id, { code: "internal" });
  }

  onClose(socket: WebSocket, code?: number, reason?: string): void {
    this.#runner.attempt("close", () => {
      // If this close is what woke the table, its player was here until now. So the table is loaded with it still listed.
      const connection = this.#connections.add(socket, Date.now());
      try {
        this.#runner.load();
      } finally {
        this.#connections.close(connection, code, reason);
      }
      this.#runner.run(connection.state.name === "watching" ? VISIT : TICK);
    });
  }

  async #onHello(connection: Connection, request: RequestOf<"hello">, close: Close): Promise<void> {
    const greeting = await readHello(connection, request, this.#sites, close);
    const done = !greeting || this.#runner.attempt("hello", () => this.#greet(connection, greeting, close));
    if (!done) this.#connections.close(connection, INTERNAL_ERROR);
  }

  #greet(connection: Connection, greeting: Greeting, close: Close): void {
    // What fell due before the hello is told only to those who were here for it.
    const table = this.#runner.run(TICK);
    if (!table || !this.#connections.find(connection.socket)) return;
    const { player, pass } = greeting;
    const venue = {
      room: table.room,
      limits: this.#limits,
      mayReclaim: () => mayReclaim(table, player, pass?.validUntil ?? 0),
    };
    const hello = admitHello(connection, greeting, venue, close);
    if (!hello) return;
    const { name, program, watch } = hello;
    const member = pass?.member ? { id: pass.member.id, validUntil: pass.validUntil } : undefined;
    const wouldWatch = !connection.isUnseated && (watch || !hasPlaceFor(table, player));
    if (table.removed.some((removed) => removed.player === player)) {
      close(CLOSE.removed, "Removed by the host");
    } else if (wouldWatch && this.#connections.roomToWatch <= 0) {
      close(CLOSE.overLimit, "Too many watchers");
    } else {
      this.#connections.greet(connection, player, watch, Date.now());
      this.#runner.run(watch ? VISIT : { type: "hello", player, name, program, member }, {
        connection,
        id: null,
        greeted: player,
      });
    }
  }

  #onRequest(sender: Sender, request: Command | RequestOf<"emote">, now: number): void {
    const { connection, id } = sender;
    const { player } = connection;
    const isRemark = request.type === "emote" || request.type === "rename";
    if (player === null) connection.refuse(id, { code: "not-seated" });
    else if (isRemark && !this.#limits.allowsRemark(player, now)) connection.refuse(id, { code: "rate-limited" });
    else if (request.type === "emote") this.#emote(connection, request);
    else if (request.type === "leave") this.#leave(sender, player, request);
    else this.#runner.run({ type: "command", player, command: request }, sender);
  }

  /** Their sockets stay on as watchers, as far as there is room. */
  #leave(sender: Sender, player: string, command: Command): void {
    const own = this.#connections.of(player);
    this.#runner.run({ type: "command", player, command }, sender);
    for (const connection of own) {
      if (this.#connections.roomToWatch < 0) this.#connections.close(connection, CLOSE.overLimit, "Too many watchers");
    }
  }

  #emote(connection: Connection, { emote }: RequestOf<"emote">): void {
    const table = this.#runner.run(TICK);
    const seat = table && seatOf(table, connection.player);
    if (seat === null) {
      connection.refuse(null, { code: "not-seated" });
      return;
    }
    const frame = JSON.stringify({ type: "emote", seat, emote });
    for (const other of this.#connections.all) if (other.state.name !== "opened") other.send(frame);
  }
}
