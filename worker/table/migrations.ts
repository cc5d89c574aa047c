/** Brings a table that an earlier release stored up to today's format. */
import { TOURNAMENT_ID_LENGTH } from "../game/protocol/ids.ts";
import { type Level, STRENGTHS } from "../game/protocol/vocabulary.ts";
import { WAITS } from "../game/protocol/waits.ts";
import { NO_PLAYED_IDS, withPlayed } from "../game/table/played-ids.ts";
import { newPerson } from "../game/table/presence.ts";
import { pointsForWin, roundsFinished } from "../game/table/results.ts";
import { earliestArrival, FORMAT, type Person, type Table } from "../game/table/table.ts";

interface Stored {
  format: number;
}

interface PersonFormat1
  extends Pick<Person, "player" | "arrival" | "covered" | "activeAt" | "missedTurns" | "armedId"> {
  awaySince: number | null;
  playedIds: string[];
}

interface TableFormat1 extends Stored, Pick<Table, "id" | "at" | "phase" | "roundNumber" | "firstRound"> {
  room: { site: string | null; name: string } | null;
  seats: { person: PersonFormat1 | null; bot: Level | null; wins: number }[];
  queue: { person: PersonFormat1 }[];
  removed: string[];
}

function fromFormat1(stored: Stored): Stored {
  const table = stored as TableFormat1;
  const { at } = table;
  const migrated = ({ playedIds, awaySince, ...person }: PersonFormat1): Person => ({
    ...newPerson(person.player, person.arrival, at),
    ...person,
    presence: awaySince === null ? "present" : "away",
    since: awaySince ?? at,
    graceUntil: awaySince === null ? 0 : awaySince + WAITS.graceMs,
    played: playedIds.reduce(withPlayed, NO_PLAYED_IDS),
  });
  const people = table.seats.filter(({ person }) => person).length;
  const rounds = roundsFinished(table);
  const seats = table.seats.map(({ bot, ...seat }) => ({
    ...seat,
    strength: bot && STRENGTHS[bot],
    dealtSkill: null,
    person: seat.person && migrated(seat.person),
    shownAs: null,
    botWins: 0,
    // Format 1 did not note who was dealt in when, so those who are there now stand for them.
    points: seat.person ? seat.wins * pointsForWin(people) : 0,
    rounds: seat.person ? rounds : 0,
  }));
  const first = earliestArrival(seats.flatMap(({ person }) => person ?? []));
  return Object.assign({}, table, {
    format: 2,
    seats,
    queue: table.queue.map((newcomer) => ({ ...newcomer, person: migrated(newcomer.person), patienceUntil: at })),
    removed: table.removed.map((player) => ({ player, name: null })),
    owner: first?.player ?? null,
    unattendedRows: 0,
    matchStartedAt: at,
    left: [],
    interruption: null,
    botWinners: [],
    outbox: [],
    lastReportId: 0,
    room: table.room && { ...table.room, id: table.id },
    leavers: [],
    expected: [],
    ordered: 0,
    endsAt: null,
    closed: false,
    dealtPeople: people,
  });
}

function fromFormat2(stored: Stored): Table {
  const table = stored as Table;
  const { room, round, matchStartedAt } = table;
  const migrated = (person: Person): Person => ({
    ...person,
    actedAt: person.activeAt,
    experience: person.rating?.rounds ?? 0,
  });
  return {
    ...table,
    format: 3,
    // Only the length of its room's id told that a table was a tournament's.
    room: room?.id.length === TOURNAMENT_ID_LENGTH ? { ...room, tournament: true } : room,
    dealtAt: matchStartedAt,
    // A round ends under the timing with which it was dealt, as its Record will say.
    round: round && { ...round, rules: { ...round.rules, drawRest: 0 } },
    seats: table.seats.map((seat) => ({ ...seat, person: seat.person && migrated(seat.person) })),
    queue: table.queue.map((newcomer) => ({ ...newcomer, person: migrated(newcomer.person) })),
    left: table.left.map((leaver) => ({ ...leaver, actedAt: matchStartedAt })),
    outbox: table.outbox.map((report) => (report.player === null ? report : { ...report, since: report.at })),
  };
}

/** Each takes a table of that format, and gives one of the next. */
const MIGRATIONS: Record<number, (stored: Stored) => Stored> = { 1: fromFormat1, 2: fromFormat2 };

/** Throws for a format that this version does not know, so that the table is left as it is. */
export function migrate(stored: Stored): Table {
  if (stored.format === FORMAT) return stored as Table;
  const migration = MIGRATIONS[stored.format];
  if (!migration) throw new Error(`This version cannot open a table of format ${stored.format}`);
  return migrate(migration(stored));
}
