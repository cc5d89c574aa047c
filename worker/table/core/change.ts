import type { Random, RoundEvent } from "../../engine/index.ts";
import type { Result, RoundRecord } from "../../protocol/documents.ts";
import type { TableEvent } from "../../protocol/messages.ts";
import type { RefusalCode } from "../../protocol/vocabulary.ts";
import type { Table } from "./table.ts";

/** A row to store beside the table's own. A Record is stored in parts, so that a move costs the same however long its round. */
export type Insert =
  | { kind: "record"; round: number; part: number; content: Partial<RoundRecord> }
  | { kind: "result"; match: number; content: Result };

/** Something that only one player is told. */
type DirectMessage = { player: string } & (
  | { kind: "state" | "removed" | "lapsed" }
  | { kind: "refused"; id: string; code: RefusalCode }
);

/** One step of a table's life. It is built on a private copy, so a throw half-way spoils nothing. */
export interface Change {
  table: Table;
  now: number;
  random: Random;
  /** What everyone may see. `seq` rises exactly when there is any. */
  events: (RoundEvent | TableEvent)[];
  inserts: Insert[];
  messages: DirectMessage[];
}

/** Copies what a change edits in place. The round, the options and every other list are replaced, never edited. */
export function beginChange(table: Table, now: number, random: Random): Change {
  const seats = table.seats.map((seat) => ({ ...seat, person: seat.person && { ...seat.person } }));
  const queue = table.queue.map((newcomer) => ({ ...newcomer, person: { ...newcomer.person } }));
  return { table: { ...table, at: now, seats, queue }, now, random, events: [], inserts: [], messages: [] };
}

/** The `seq` that a visible change will have. */
export function comingSeq({ table }: Change): number {
  return table.seq + 1;
}
