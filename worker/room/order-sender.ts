import type { TableApi } from "../game/table/reports.ts";
import { BackOff, type Call, MOST_CALLS } from "../platform/calls.ts";
import { type Room, refOf } from "./core/room.ts";

export type TableBinding = DurableObjectNamespace<TableApi & Rpc.DurableObjectBranded>;

/** Takes a room's orders to its tables. A table answers with a report, which is a call of its own. */
export class OrderSender {
  readonly #tables: TableBinding;
  readonly #call: Call;
  readonly #backOff = new BackOff();
  /** The id of the order that is on its way to each table. */
  readonly #sent = new Map<string, number>();

  constructor(tables: TableBinding, call: Call) {
    this.#call = call;
    this.#tables = tables;
  }

  /** Gives the time at which it must be called again, or `Infinity`. Orders beyond one invocation's calls go with the first answer. */
  send({ head, tables }: Room, now: number): number {
    for (const [id, sent] of this.#sent) {
      if (tables.get(id)?.order?.id === sent) continue;
      this.#sent.delete(id);
      this.#backOff.answered(id);
    }
    let calls = 0;
    let dueAt = Infinity;
    for (const [id, { order }] of tables) {
      if (!order) continue;
      if (this.#backOff.isDue(id, now) && calls++ < MOST_CALLS) {
        this.#sent.set(id, order.id);
        // An order's id is the time at which it was given.
        this.#backOff.calling(id, order.id, now);
        this.#call(
          "order",
          () => this.#tables.getByName(id).order(id, head.options, refOf(head), order),
          () => {},
        );
      }
      dueAt = Math.min(dueAt, this.#backOff.retryAt(id));
    }
    return dueAt;
  }
}
