import type { Outcome, Position, RoundEvent } from "../engine/index.ts";
import type { LogEntry, RoundRecord } from "../protocol/documents.ts";
import { timingOf } from "../protocol/vocabulary.ts";
import type { Change } from "./change.ts";

/** Entries stay in the table's own row until there are this many. Each extra row is billed when written and again when deleted. */
const ENTRIES_PER_PART = 16;

export function openRecord(change: Change, opening: Position, openingEvents: RoundEvent[]): void {
  const { table, now } = change;
  table.parts = 0;
  insertPart(change, {
    format: 1,
    options: table.options,
    pace: timingOf(table.options.pace),
    names: table.seats.map((seat) => seat.name),
    firstRound: table.firstRound,
    opening,
    openingEvents,
    startedAt: now,
  });
}

export function logEntry(change: Change, entry: Omit<LogEntry, "at">): void {
  const { table, now } = change;
  if (table.log.length === ENTRIES_PER_PART) insertPart(change, {});
  table.log = [...table.log, { at: now, ...entry }];
}

export function closeRecord(change: Change, { reason, winners }: Outcome): void {
  insertPart(change, { endedAt: change.now, reason, winners });
}

/** The Record that these parts make, in order, or null while its round is still on. */
export function joinRecord(parts: Partial<RoundRecord>[]): RoundRecord | null {
  if (parts.at(-1)?.endedAt === undefined) return null;
  return Object.assign({}, ...parts, { log: parts.flatMap((part) => part.log ?? []) });
}

function insertPart({ table, inserts }: Change, fields: Partial<RoundRecord>): void {
  inserts.push({
    kind: "record",
    round: table.roundNumber,
    part: table.parts++,
    content: { ...fields, log: table.log },
  });
  table.log = [];
}
