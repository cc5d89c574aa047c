import { DurableObject } from "cloudflare:workers";
import { Connections } from "../platform/connections.ts";
import { RateLimits } from "../platform/rate-limits.ts";
import { rejectSocket } from "../platform/reject-socket.ts";
import { isTournamentId, readRoomId } from "../protocol/ids.ts";
import { CLOSE, ROOM_LIMITS } from "../protocol/limits.ts";
import type { Options } from "../protocol/options.ts";
import type { FiledResult, Offer, RoomApi, RoomReport } from "../protocol/reports.ts";
import { settingsOnDemand, type Variables } from "../protocol/variables.ts";
import type { Period } from "../protocol/vocabulary.ts";
import type { Note } from "./broadcaster.ts";
import { newHead, type Room, type Tournament } from "./core/room.ts";
import { ranking } from "./core/standings.ts";
import type { OrganiserCommand } from "./core/step.ts";
import { csvOf, type RoomOverview, standingsOf } from "./core/views.ts";
import { Database } from "./database.ts";
import type { TableBinding } from "./order-sender.ts";
import { RoomRunner, TICK } from "./runner.ts";
import { SocketHandler } from "./socket-handler.ts";

interface Env extends Variables {
  TABLES: TableBinding;
}

/** One room's or tournament's Durable Object: all that can be asked of it. A call gives null if there is no such room. */
export class RoomObject extends DurableObject<Env> implements RoomApi {
  readonly #connections = new Connections<Note>(this.ctx, Date.now());
  readonly #database = new Database(this.ctx.storage);
  readonly #runner: RoomRunner;
  readonly #sockets: SocketHandler;

  constructor(state: DurableObjectState, env: Env) {
    super(state, env);
    const settings = settingsOnDemand(env);
    this.#runner = new RoomRunner({
      state,
      database: this.#database,
      connections: this.#connections,
      tables: env.TABLES,
      sites: env.SITES,
    });
    this.#sockets = new SocketHandler(
      this.#runner,
      this.#connections,
      new RateLimits(() => settings().rateLimits),
      env.SITES,
    );
  }

  /** Makes the tournament unless its id is taken, and tells which. */
  create(id: string, options: Options, plan: Pick<Tournament, "title" | "minutes" | "organiser">): boolean {
    const tournament = { ...plan, startedAt: null, endsAt: null };
    return this.#runner.create(newHead({ id, site: null, name: id }, options, tournament, Date.now()));
  }

  report(report: RoomReport, at: number, results: FiledResult[]): Offer {
    // A tournament that is not stored has expired.
    if (isTournamentId(report.room.id) && !this.#runner.load()) return null;
    const room = this.#runner.loadOr(newHead(report.room, report.overview.options, null, Date.now()));
    return this.#runner.run(room, { type: "report", report, at, results }).offer;
  }

  async standings(id: string, period: Period, top: number): Promise<RoomOverview | null> {
    const room = await this.#runner.open(id);
    if (room) this.#runner.run(room, TICK);
    return room && this.#overview(room, period, top);
  }

  async csv(id: string, period: Period): Promise<string | null> {
    const room = await this.#runner.open(id);
    return room && csvOf(ranking(room, period, Date.now()));
  }

  /** As JSON. */
  async results(id: string, after: number): Promise<string | null> {
    const room = await this.#runner.open(id);
    return room && `{"results":[${this.#database.resultsAfter(after, ROOM_LIMITS.resultsAPage).join()}]}`;
  }

  /** `organiser` is derived from the caller's key. */
  async organise(
    id: string,
    organiser: string,
    command: OrganiserCommand,
  ): Promise<RoomOverview | "not-organiser" | "no-player" | null> {
    const room = await this.#runner.open(id);
    if (!room) return null;
    if (room.head.tournament?.organiser !== organiser) return "not-organiser";
    if (command.type === "remove") {
      if (!room.entrants.has(command.player)) return "no-player";
      for (const connection of this.#connections.of(command.player)) {
        this.#connections.close(connection, CLOSE.removed, "Removed by the organiser");
      }
    }
    this.#runner.run(room, command);
    return this.#overview(room, "all", ROOM_LIMITS.shownStandings);
  }

  override async fetch(request: Request): Promise<Response> {
    if (!(await this.#runner.open(readRoomId(request.url) ?? ""))) return rejectSocket(CLOSE.noTable, "No such room");
    const response = this.#connections.accept(request, Date.now());
    // This schedules the deadline for its hello.
    this.#runner.tick();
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

  #overview(room: Room, period: Period, top: number): RoomOverview {
    const now = Date.now();
    return standingsOf(room, ranking(room, period, now), top, now);
  }
}
