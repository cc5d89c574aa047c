/** The tables that run in this page, kept so that a reload finds them. There is one of each kind at a time. */

import type { Insert } from "../../worker/game/table/change.ts";
import type { Table } from "../../worker/game/table/table.ts";
import type { Entry } from "./entries.ts";
import { personal } from "./identity.ts";

export interface KeptTable {
  table: Entry<Table | null>;
  /** Its Records and Results. They are apart because they are larger, and seldom change. */
  rows: Entry<Insert[]>;
}

function keptTable(name: string): KeptTable {
  return {
    table: personal<Table | null>(name, null, (value) => Array.isArray((value as Table | null)?.seats)),
    rows: personal<Insert[]>(`${name}Rows`, [], Array.isArray),
  };
}

export const keptMatch = keptTable("localMatch");
export const keptStage = keptTable("localStage");

export function forgetTable({ table, rows }: KeptTable): void {
  table.value = null;
  rows.value = [];
}

export function hasUnfinishedMatch(): boolean {
  return (keptMatch.table.value?.phase ?? "matchOver") !== "matchOver";
}
