import { DurableObject } from "cloudflare:workers";
import { rejectSocket } from "../platform/reject-socket.ts";
import type { Overview } from "../protocol/documents.ts";
import { CLOSE } from "../protocol/limits.ts";
import type { Setup } from "../protocol/options.ts";
import { readSettings, type Settings, type Variables } from "../protocol/variables.ts";
import { Connections } from "./connections.ts";
import type { RoomName } from "./core/table.ts";
import { overviewOf } from "./core/views.ts";
import { Database } from "./database.ts";
import { type LobbyBinding, LobbyReporter } from "./lobby-reporter.ts";
import { OutboxSender, type PlayerBinding } from "./outbox-sender.ts";
import { RateLimits } from "./rate-limits.ts";
import { TableRunner, TICK } from "./runner.ts";
import { SocketHandler } from "./socket-handler.ts";

interface Env extends Variables {
  LOBBY: LobbyBinding;
  PLAYERS: PlayerBinding;
}

/** One table's Durable Object: all that the Worker and the runtime can ask of it. Any call may be the first after a wake-up. */
export class TableObject extends DurableObject<Env> {
  readonly #connections = new Connections(this.ctx, Date.now());
  readonly #database = new Database(this.ctx.storage);
  readonly #runner: TableRunner;
  readonly #sockets: SocketHandler;

  constructor(state: DurableObjectState, env: Env) {
    super(state, env);
    const parsed = readSettings(env);
    // A constructor that threw would fail the alarm, which could then not set itself again.
    const settings = (): Settings => {
      if (!parsed.ok) throw new Error(parsed.message);
      return parsed.value;
    };
    this.#runner = new TableRunner({
      state,
      database: this.#database,
      connections: this.#connections,
      reporter: new LobbyReporter(env.LOBBY),
      outbox: new OutboxSender(env.PLAYERS),
      keepMs: () => settings().keepMs,
    });
    this.#sockets = new SocketHandler(this.#runner, this.#connections, new RateLimits(() => settings().rateLimits));
  }

  /** Makes the table unless it exists, and tells which. */
  create(id: string, setup: Setup, room: RoomName | null): Promise<boolean> {
    return this.#runner.create(id, setup, room);
  }

  overview(): Overview | null {
    const table = this.#runner.run(TICK);
    return table && overviewOf(table);
  }

  /** As JSON, like `result`. */
  record(round: number): string | null {
    const record = this.#runner.run(TICK) && this.#database.record(round);
    return record && JSON.stringify(record);
  }

  result(match: number): string | null {
    return this.#runner.run(TICK) && this.#database.result(match);
  }

  override fetch(): Response {
    if (!this.#runner.run(TICK)) return rejectSocket(CLOSE.noTable, "No such table");
    const { 0: client, 1: server } = new WebSocketPair();
    this.#connections.accept(server, Date.now());
    // This schedules the deadline for its hello.
    this.#runner.run(TICK);
    return new Response(null, { status: 101, webSocket: client });
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> | void {
    return this.#sockets.onMessage(socket, data);
  }

  override webSocketClose(socket: WebSocket): void {
    this.#sockets.onClose(socket);
  }

  override webSocketError(socket: WebSocket): void {
    this.#sockets.onClose(socket);
  }

  override alarm(): Promise<void> {
    return this.#runner.alarm();
  }
}
