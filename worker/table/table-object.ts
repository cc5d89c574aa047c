import type { Overview } from "../game/protocol/documents.ts";
import type { Options } from "../game/protocol/options.ts";
import type { Setup } from "../game/protocol/set-up.ts";
import { attacksIn, type Highlight, lastStepOf, winningMove } from "../game/puzzles/highlights.ts";
import type { Order, RoomRef, RoomReport, TableApi } from "../game/table/reports.ts";
import { overviewOf, roomReportOf } from "../game/table/views.ts";
import { ShellObject } from "../platform/shell-object.ts";
import { type TableEnv, TableRunner } from "./runner.ts";

export interface Moment {
  /** Null at a public table, where a stranger can type anything. */
  names: string[] | null;
  /** Null until the last move. */
  winners: number[] | null;
  attack: Highlight | undefined;
}

/** One table's Durable Object: all that the Worker and its Room can ask of it. */
export class TableObject extends ShellObject<TableEnv, TableRunner> implements TableApi {
  protected readonly runner = new TableRunner(this.ctx, this.env);

  /** Makes the table unless it exists, and tells which. */
  create(id: string, setup: Setup, room: RoomRef | null): Promise<boolean> {
    return this.runner.create(id, setup, room);
  }

  order(id: string, options: Options, room: RoomRef, order: Order): void {
    this.runner.ensure(id, { options, position: null }, room);
    this.runner.run({ type: "order", order });
  }

  roomReport(): RoomReport | null {
    const table = this.runner.tick();
    return table?.room ? roomReportOf(table, table.room) : null;
  }

  overview(): Overview | null {
    const table = this.runner.tick();
    return table && overviewOf(table);
  }

  /** As JSON, like `result`. */
  record(round: number): string | null {
    const record = this.runner.tick() && this.runner.database.record(round);
    return record && JSON.stringify(record);
  }

  /** What a replay shows at a move, in a few fields, since the Worker has too little CPU time to read a Record. */
  moment(round: number, step: number | null): Moment | null {
    const record = this.runner.tick() && this.runner.database.record(round);
    if (!record) return null;
    const isEnd = step === null || step >= lastStepOf(record);
    const attack = isEnd ? winningMove(record) : attacksIn(record).find((attack) => attack.step === step);
    return { names: record.options.public ? null : record.names, winners: isEnd ? record.winners : null, attack };
  }

  result(match: number): string | null {
    return this.runner.tick() && this.runner.database.result(match);
  }
}
