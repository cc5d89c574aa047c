import type { Move } from "../../worker/game/engine/index.ts";
import { randomId, secureRandom } from "../../worker/game/protocol/ids.ts";
import type { Change, Insert, Services } from "../../worker/game/table/change.ts";
import { joinRecord } from "../../worker/game/table/results.ts";
import { type Cause, step } from "../../worker/game/table/step.ts";
import type { Table } from "../../worker/game/table/table.ts";
import { sharedView, youOf } from "../../worker/game/table/views.ts";
import { Emitter } from "../client/emitter.ts";
import {
  ApiError,
  type Command,
  type MoveResult,
  type RefusalCode,
  type Result,
  type RoundRecord,
  type State,
} from "../client/index.ts";
import { t } from "../i18n/index.ts";
import type { LinkEvents, TableLink } from "../table/model/link.ts";

/** Nobody else hears of a table in the page, so it needs no name filter or outbox. */
export function localServices(botOf: Services["botOf"], random = secureRandom): Services {
  return { random, botOf, isFitName: () => true, post() {} };
}

/** A table that runs in this page, for one player. It is the server's own core, with a timer in place of the shell. */
export class LocalLink extends Emitter<LinkEvents> implements TableLink {
  state: State;
  protected table: Table;
  readonly #player: string;
  readonly #services: Services;
  protected inserts: Insert[] = [];
  readonly #offset: number;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Nothing happens until the first `run`. */
  constructor(table: Table, player: string, services: Services, now = table.at) {
    super();
    this.table = table;
    this.#player = player;
    this.#services = services;
    this.#offset = Math.max(now, table.at) - performance.now();
    this.state = this.#stateAfter({ table, events: [], now: table.at });
  }

  now(): number {
    return Math.round(performance.now() + this.#offset);
  }

  async move(move: Move, { hint = false } = {}): Promise<MoveResult> {
    const command = { type: "move", id: randomId(8), seen: this.state.seq, move, arm: true, hint } as const;
    const code = this.run({ type: "command", player: this.#player, command }, command.id);
    return code ? { ok: false, code, message: t().refusals[code] } : { ok: true };
  }

  send(command: Command): void {
    const { seat } = this.state.you;
    if (command.type !== "emote") this.run({ type: "command", player: this.#player, command });
    else if (seat !== null) this.emit("emote", { ...command, seat });
  }

  async record(round: number): Promise<RoundRecord> {
    return found(joinRecord(this.partsOf(round)));
  }

  protected partsOf(round: number): Partial<RoundRecord>[] {
    return this.inserts.flatMap((row) => (row.kind === "record" && row.round === round ? row.content : []));
  }

  async result(match: number): Promise<Result> {
    return found(this.inserts.flatMap((row) => (row.kind === "result" && row.match === match ? row.content : []))[0]);
  }

  close(): void {
    clearTimeout(this.#timer);
  }

  /** Step, send, schedule, as on the server. `id` is that of the move which caused it. Gives the code of a refusal. */
  run(cause: Cause, id: string | null = null, outage = false): RefusalCode | undefined {
    const now = this.now();
    const input = { cause, connected: new Set([this.#player]), outage };
    const { table, changes, reply, refusal, dueAt } = step(this.table, input, now, this.#services);
    this.table = table;
    clearTimeout(this.#timer);
    if (dueAt < Infinity) this.#timer = setTimeout(() => this.run({ type: "tick" }), dueAt - now);
    for (const change of changes) {
      if (change.inserts.length > 0) this.inserts = [...this.inserts, ...change.inserts];
      for (const message of change.messages) if (message.kind === "refused") this.#refuse(message.id, message.code);
      if (change === reply || change.events.length + change.messages.length > 0)
        this.tell({ ...this.#stateAfter(change), ...(change === reply && id !== null && { ack: id }) });
    }
    if (refusal) this.#refuse(id, refusal.code);
    return refusal?.code;
  }

  protected tell(state: State): void {
    this.state = state;
    this.emit("state", state);
  }

  #refuse(id: string | null, code: RefusalCode): void {
    this.emit("refused", { type: "refused", id, code, message: t().refusals[code] });
  }

  #stateAfter({ table, events, now }: Pick<Change, "table" | "events" | "now">): State {
    return { type: "state", you: youOf(table, this.#player), ...sharedView(table, events, now) };
  }
}

function found<T>(document: T | null | undefined): T {
  if (!document) throw new ApiError(404, "not-found", "This table has nothing finished of that number.");
  return document;
}
