/** A match against house bots that runs in this page, and is stored in the browser after every change. */

import { effect } from "@preact/signals";
import { houseBot } from "../../worker/game/bots/house.ts";
import { randomId, TABLE_ID_LENGTH } from "../../worker/game/protocol/ids.ts";
import { DEFAULT_OPTIONS } from "../../worker/game/protocol/vocabulary.ts";
import { type Cause, createTable } from "../../worker/game/table/step.ts";
import type { Table } from "../../worker/game/table/table.ts";
import type { Options, RefusalCode, RoundRecord } from "../client/index.ts";
import { host } from "../host.ts";
import { keepMatch } from "../storage/history.ts";
import { type KeptTable, keptMatch } from "../storage/local-tables.ts";
import { LocalLink, localServices } from "./local-link.ts";

const PLAYER = "player";
const SERVICES = localServices(houseBot);

/** Puts a new table in place of the one that is kept. */
export function keepNewTable(kept: KeptTable, make: (id: string) => Table): Table {
  const table = make(randomId(TABLE_ID_LENGTH));
  kept.rows.value = [];
  kept.table.value = table;
  return table;
}

export function keepNewMatch(options: Partial<Options>): void {
  const setup = { options: { ...DEFAULT_OPTIONS, ...options }, position: null };
  keepNewTable(keptMatch, (id) => createTable(id, setup, null, Date.now(), SERVICES));
}

export class LocalMatch extends LocalLink {
  readonly isLocal = true;
  readonly #kept: KeptTable;
  readonly #stopWatching: () => void;
  #stored: Table | null;
  #isClosed = false;

  /** `onTaken` is called if another tab takes the table over, or it is erased. */
  constructor(table: Table, kept: KeptTable, onTaken: () => void) {
    super(table, PLAYER, SERVICES, Date.now());
    this.inserts = kept.rows.value;
    this.#kept = kept;
    this.#stored = table;
    this.#stopWatching = effect(() => {
      if (kept.table.value !== this.#stored) queueMicrotask(() => this.#isClosed || onTaken());
    });
    this.on("state", ({ events }) => {
      if (kept === keptMatch && events.some(({ type }) => type === "matchOver"))
        void keepMatch(table.id, this, this.table.matchNumber, PLAYER);
    });
  }

  /** The first state comes once the caller has had time to listen. The time for which the page was closed counts as an outage. */
  open(): this {
    queueMicrotask(() => this.run({ type: "hello", player: PLAYER, name: host().credential().name }, null, true));
    return this;
  }

  /** The round's log so far. */
  get played(): Pick<RoundRecord, "log" | "startedAt"> {
    const { roundNumber, log, dealtAt } = this.table;
    const earlier = this.partsOf(roundNumber).flatMap((part) => part.log ?? []);
    return { log: [...earlier, ...log], startedAt: dealtAt };
  }

  override run(cause: Cause, id?: string | null, outage?: boolean): RefusalCode | undefined {
    const { table, rows } = this.#kept;
    if (this.#isClosed || table.value !== this.#stored) return "not-seated";
    const code = super.run(cause, id, outage);
    // The last match is among the past ones by now.
    if (this.table.phase === "countdown") this.inserts = [];
    // A player who leaves is done with the table.
    this.#stored = this.state.you.seat === null ? null : this.table;
    rows.value = this.#stored ? this.inserts : [];
    table.value = this.#stored;
    return code;
  }

  override close(): void {
    this.#isClosed = true;
    this.#stopWatching();
    super.close();
  }
}
