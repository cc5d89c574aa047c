/** Brings a table that an earlier release stored up to today's format. */
import { NO_PLAYED_IDS, withPlayed } from "./core/played-ids.ts";
import { FORMAT, type Person, type Table } from "./core/table.ts";

interface Stored {
  format: number;
}

interface PersonFormat1 extends Omit<Person, "played"> {
  playedIds: string[];
}

interface TableFormat1 extends Stored {
  seats: { person: PersonFormat1 | null }[];
  queue: { person: PersonFormat1 }[];
}

function fromFormat1(stored: Stored): Stored {
  const table = stored as TableFormat1;
  const migrated = ({ playedIds, ...person }: PersonFormat1): Person => ({
    ...person,
    played: playedIds.reduce(withPlayed, NO_PLAYED_IDS),
  });
  const seats = table.seats.map((seat) => ({ ...seat, person: seat.person && migrated(seat.person) }));
  const queue = table.queue.map((newcomer) => ({ ...newcomer, person: migrated(newcomer.person) }));
  return Object.assign({}, table, { format: 2, seats, queue });
}

/** Each takes a table of that format, and gives one of the next. */
const MIGRATIONS: Record<number, (stored: Stored) => Stored> = { 1: fromFormat1 };

/** Throws for a format that this version does not know, so that the table is left as it is. */
export function migrate(stored: Stored): Table {
  if (stored.format === FORMAT) return stored as Table;
  const migration = MIGRATIONS[stored.format];
  if (!migration) throw new Error(`This version cannot open a table of format ${stored.format}`);
  return migrate(migration(stored));
}
