import { ROOM_LIMITS } from "../game/protocol/limits.ts";
import type { Options, TimeRequest } from "../game/protocol/options.ts";
import type { Period } from "../game/protocol/vocabulary.ts";
import type { FiledResult, Offer, RoomApi, RoomReport } from "../game/table/reports.ts";
import { ShellObject } from "../platform/shell-object.ts";
import { scheduleFor } from "./core/editions.ts";
import type { Room, Tournament } from "./core/room.ts";
import { ranking } from "./core/standings.ts";
import type { OrganiserCommand } from "./core/step.ts";
import { csvOf, type RoomOverview, standingsOf, type Timetable, timetableOf } from "./core/views.ts";
import { type RoomEnv, RoomRunner } from "./runner.ts";

/** One room's or tournament's Durable Object: all that can be asked of it. A call gives null if there is no such room. */
export class RoomObject extends ShellObject<RoomEnv, RoomRunner> implements RoomApi {
  protected readonly runner = new RoomRunner(this.ctx, this.env);

  /** Makes the tournament unless its id is taken, and tells which. */
  create(
    id: string,
    options: Options,
    plan: Pick<Tournament, "title" | "minutes" | "organiser">,
    time: TimeRequest | null,
  ): boolean {
    const schedule = time && { schedule: scheduleFor(time, this.runner.now()) };
    return this.runner.create(id, options, { ...plan, startedAt: null, endsAt: null, ...schedule });
  }

  report(report: RoomReport, at: number, results: FiledResult[]): Offer {
    return this.runner.report(report, at, results);
  }

  async standings(id: string, period: Period, top: number): Promise<RoomOverview | null> {
    const room = (await this.runner.open(id)) && this.runner.tick();
    return room && overviewOf(room, period, top, this.runner.now());
  }

  async csv(id: string, period: Period): Promise<string | null> {
    const room = await this.runner.open(id);
    return room && csvOf(ranking(room, period, this.runner.now()));
  }

  async timetable(id: string): Promise<Timetable | null> {
    const room = await this.runner.open(id);
    return room && timetableOf(room, this.runner.now());
  }

  /** As JSON. */
  async results(id: string, after: number): Promise<string | null> {
    const room = await this.runner.open(id);
    return room && `{"results":[${this.runner.database.resultsAfter(after, ROOM_LIMITS.resultsAPage).join()}]}`;
  }

  /** `organiser` is derived from the caller's key. With no command, it is only checked. */
  async organise(
    id: string,
    organiser: string,
    command: OrganiserCommand | null,
  ): Promise<RoomOverview | "not-organiser" | "no-player" | "no-start" | null> {
    const { runner } = this;
    const room = await runner.open(id);
    if (!room) return null;
    if (room.head.tournament?.organiser !== organiser) return "not-organiser";
    if (command?.type === "remove" && !room.entrants.has(command.player)) return "no-player";
    if (command?.type === "skip" && !room.head.tournament.schedule?.starts.includes(command.startsAt))
      return "no-start";
    const step = runner.run(command ?? { type: "tick" });
    return step && overviewOf(step.room, "month", ROOM_LIMITS.shownStandings, runner.now());
  }
}

function overviewOf(room: Room, period: Period, top: number, now: number): RoomOverview {
  return standingsOf(room, ranking(room, period, now), top, now);
}
