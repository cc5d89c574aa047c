import type { houseBot } from "../bots/house.ts";
import type { Random, RoundEvent } from "../engine/index.ts";
import type { Result, RoundRecord } from "../protocol/documents.ts";
import type { TableEvent } from "../protocol/messages.ts";
import type { RefusalCode } from "../protocol/vocabulary.ts";
import type { PlayerReport } from "./reports.ts";
import type { Table, UncountedResult } from "./table.ts";

/** A row to store beside the table's own. A Record is stored in parts, so that a move costs the same however long its round. */
export type Insert =
  | { kind: "record"; round: number; part: number; content: Partial<RoundRecord> }
  | { kind: "result"; match: number; content: Result };

/** Something that only one player is told. */
type DirectMessage = { player: string } & (
  | { kind: "state" | "removed" | "lapsed" }
  | { kind: "refused"; id: string; code: RefusalCode }
);

/** What a table is given by wherever it runs: the server, or a page. */
export interface Services {
  random: Random;
  /** A bot to play a seat that has no person, or to cover for one. */
  botOf: typeof houseBot;
  /** Whether a name may be shown to strangers. */
  isFitName(name: string): boolean;
  /** Takes a report for a Player object or the Room. */
  post(change: Change, report: Unsent<PlayerReport> | Unsent<UncountedResult>): void;
}

type Unsent<Report> = Omit<Report, "id" | "at">;

/** One step of a table's life. It is built on a private copy, so a throw half-way spoils nothing. */
export interface Change {
  table: Table;
  now: number;
  services: Services;
  /** What everyone may see. `seq` rises exactly when there is any. */
  events: (RoundEvent | TableEvent)[];
  inserts: Insert[];
  messages: DirectMessage[];
}

/** Copies what a change edits in place. The round, the options and every other list are replaced, never edited. */
export function beginChange(table: Table, now: number, services: Services): Change {
  const seats = table.seats.map((seat) => ({ ...seat, person: seat.person && { ...seat.person } }));
  const queue = table.queue.map((newcomer) => ({ ...newcomer, person: { ...newcomer.person } }));
  return { table: { ...table, at: now, seats, queue }, now, services, events: [], inserts: [], messages: [] };
}

/** The `seq` that a visible change will have. */
export function comingSeq({ table }: Change): number {
  return table.seq + 1;
}
