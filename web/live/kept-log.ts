/** The states behind a table's log, kept through a reload of the tab. */
import { frameNumber } from "../app/router.ts";
import { recall, remember } from "../app/storage.ts";
import type { State } from "../client/index.ts";
import type { TableStore } from "../table/model/store.ts";

const NAME = `log.${frameNumber}`;

export function keepLog(table: string, store: TableStore): void {
  remember(NAME, { table, states: [...new Set(store.log.peek().map(({ state }) => state))] }, "sessionStorage");
}

/** Those that led up to `state`. A room that has been opened again counts its states from 0 again. */
export function keptLog(table: string, state: State): State[] {
  const kept = recall(NAME, "sessionStorage") as { table?: string; states?: State[] } | null;
  const isEarlier = (earlier: State): boolean => earlier?.seq <= state.seq && Array.isArray(earlier.events);
  return kept?.table === table && Array.isArray(kept.states) && kept.states.every(isEarlier) ? kept.states : [];
}
