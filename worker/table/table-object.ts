import { DurableObject } from "cloudflare:workers";
import { Connections } from "../platform/connections.ts";
import { RateLimits } from "../platform/rate-limits.ts";
import { rejectSocket } from "../platform/reject-socket.ts";
import type { Overview } from "../protocol/documents.ts";
import { CLOSE } from "../protocol/limits.ts";
import type { Options, Setup } from "../protocol/options.ts";
import type { Order, RoomRef, RoomReport, TableApi } from "../protocol/reports.ts";
import { settingsOnDemand, type Variables } from "../protocol/variables.ts";
import { overviewOf, roomReportOf } from "./core/views.ts";
import { Database } from "./database.ts";
import { type LobbyBinding, LobbyReporter } from "./lobby-reporter.ts";
import { type PlayerBinding, PlayerReporter } from "./player-reporter.ts";
import { type RoomBinding, RoomReporter } from "./room-reporter.ts";
import { TableRunner, TICK } from "./runner.ts";
import { SocketHandler } from "./socket-handler.ts";

interface Env extends Variables {
  LOBBY: LobbyBinding;
  PLAYERS: PlayerBinding;
  ROOMS: RoomBinding;
}

/** One table's Durable Object: all that the Worker and the runtime can ask of it. Any call may be the first after a wake-up. */
export class TableObject extends DurableObject<Env> implements TableApi {
  readonly #connections = new Connections(this.ctx, Date.now());
  readonly #database = new Database(this.ctx.storage);
  readonly #runner: TableRunner;
  readonly #sockets: SocketHandler;

  constructor(state: DurableObjectState, env: Env) {
    super(state, env);
    const settings = settingsOnDemand(env);
    this.#runner = new TableRunner({
      state,
      database: this.#database,
      connections: this.#connections,
      lobby: new LobbyReporter(env.LOBBY),
      players: new PlayerReporter(env.PLAYERS),
      room: new RoomReporter(env.ROOMS, this.#database),
      keepMs: () => settings().keepMs,
    });
    this.#sockets = new SocketHandler(
      this.#runner,
      this.#connections,
      new RateLimits(() => settings().rateLimits),
      env.SITES,
    );
  }

  /** Makes the table unless it exists, and tells which. */
  create(id: string, setup: Setup, room: RoomRef | null): Promise<boolean> {
    return this.#runner.create(id, setup, room);
  }

  order(id: string, options: Options, room: RoomRef, order: Order): void {
    this.#runner.ensure(id, { options, position: null }, room);
    this.#runner.run({ type: "order", order });
  }

  roomReport(): RoomReport | null {
    const table = this.#runner.run(TICK);
    return table?.room ? roomReportOf(table, table.room) : null;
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

  override fetch(request: Request): Response {
    if (!this.#runner.run(TICK)) return rejectSocket(CLOSE.noTable, "No such table");
    const response = this.#connections.accept(request, Date.now());
    // This schedules the deadline for its hello.
    this.#runner.run(TICK);
    return response;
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
