import type { Position, Round } from "../../engine/index.ts";
import type { LogEntry } from "../../protocol/documents.ts";
import type { Options, Setup } from "../../protocol/options.ts";
import type { Level, Phase } from "../../protocol/vocabulary.ts";
import type { PlayedIds } from "./played-ids.ts";

/** The number of this layout. Once it is released, a change to it needs a new number and an entry in migrations.ts. */
export const FORMAT = 2;

export interface Person {
  /** The public id, derived one-way from the key. The key itself is never kept. */
  player: string;
  /** Their place in the order of arrival, which decides the host. */
  arrival: number;
  awaySince: number | null;
  /** A bot is playing for them. */
  covered: boolean;
  activeAt: number;
  missedTurns: number;
  played: PlayedIds;
  armedId: string | null;
}

export interface Seat {
  name: string;
  /** Exactly one of `person` and `bot` is set. */
  person: Person | null;
  bot: Level | null;
  /** Its person has gone, and the bot only holds the cards until the next deal. */
  vacant: boolean;
  wins: number;
  matches: number;
  /** When the bot that plays this seat next acts, and next answers a window. */
  actAt: number | null;
  answerAt: number | null;
  /** The `seq` at which each kind of window last opened for this seat. An answer from before it is stale. */
  windowSeq: { fire: number; pick: number };
}

interface Newcomer {
  name: string;
  person: Person;
}

export interface RoomName {
  site: string | null;
  name: string;
}

/** All there is to a table, as plain JSON: it is stored whole with every change. */
export interface Table {
  format: typeof FORMAT;
  id: string;
  room: RoomName | null;
  options: Options;
  position: Position | null;
  seq: number;
  /** The instant of the last change. */
  at: number;
  phase: Phase;
  /** The end of a countdown or break. A round keeps its own clock. */
  until: number | null;
  pausedAt: number | null;
  /** The last input from a seated person, and the last coming or going of anyone. */
  attendedAt: number;
  visitedAt: number;
  arrivals: number;
  seats: Seat[];
  /** People who wait for a seat, in order of arrival. */
  queue: Newcomer[];
  /** The players whom the host has removed. */
  removed: string[];
  round: Round | null;
  roundNumber: number;
  /** The `seq` of the deal. A move from before it is stale. */
  dealtSeq: number;
  /** Who went first in the last round, in turns mode. */
  leader: number | null;
  /** The first round of the match in progress. */
  firstRound: number;
  /** How many matches have been finished. */
  matchNumber: number;
  matchWinners: number[] | null;
  /** The end of the round's log, not yet inserted into the Record, and how many parts of its Record have been. */
  log: LogEntry[];
  parts: number;
}

export function emptyTable(id: string, { options, position }: Setup, room: RoomName | null, now: number): Table {
  return {
    format: FORMAT,
    id,
    room,
    options,
    position,
    seq: 0,
    at: now,
    phase: "waiting",
    until: null,
    pausedAt: null,
    attendedAt: now,
    visitedAt: now,
    arrivals: 0,
    seats: [],
    queue: [],
    removed: [],
    round: null,
    roundNumber: 0,
    dealtSeq: 0,
    leader: null,
    firstRound: 1,
    matchNumber: 0,
    matchWinners: null,
    log: [],
    parts: 0,
  };
}

/** Public tables and rooms run themselves. */
export function isHostless(table: Table): boolean {
  return table.options.public || table.room !== null;
}

/** Whether the table has deadlines of its own, which a pause would stop. */
export function isRunning(table: Table): boolean {
  return table.phase === "playing" || table.until !== null;
}

export function isBetweenMatches(table: Table): boolean {
  return table.phase === "waiting" || table.phase === "matchOver";
}

export function seatOf(table: Table, player: string | null): number | null {
  const seat = table.seats.findIndex(({ person }) => person?.player === player);
  return seat < 0 ? null : seat;
}

export function isInLine(table: Table, player: string): boolean {
  return table.queue.some(({ person }) => person.player === player);
}

export function seatedPeople(table: Table): Person[] {
  return table.seats.map(({ person }) => person).filter((person) => person !== null);
}

export function isPresent(person: Person): boolean {
  return person.awaySince === null;
}

/** The earliest arrival who is here, or failing that the earliest of all. */
export function hostOf(table: Table): number | null {
  if (isHostless(table)) return null;
  const people = seatedPeople(table).sort((a, b) => a.arrival - b.arrival);
  const host = people.find(isPresent) ?? people[0];
  return host ? seatOf(table, host.player) : null;
}

/** How many more people a deal could seat. At a hostless table a bot's seat counts. */
export function openPlaces(table: Table): number {
  const kept = table.seats.filter((seat) => (isHostless(table) ? seat.person : !seat.vacant));
  return table.options.seats - kept.length;
}
