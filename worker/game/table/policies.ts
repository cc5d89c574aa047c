/** All that differs between the kinds of table: who may sit, who starts a match, and who fills the empty seats. */

import { matchedStrength } from "../bots/anchors.ts";
import { NEW_RATING } from "../protocol/ratings.ts";
import { STRENGTHS, type TableKind } from "../protocol/vocabulary.ts";
import { WAITS } from "../protocol/waits.ts";
import type { Change } from "./change.ts";
import { kindOf } from "./reports.ts";
import {
  earliestArrival,
  isGone,
  isPresent,
  type Person,
  type Seat,
  seatedPeople,
  seatOf,
  type Table,
} from "./table.ts";

export interface SeatingPolicy {
  /** The countdown starts when the first person sits down, and one match follows another. */
  startsItself: boolean;
  /** Those in line come before a match that is paused, or that has been one person's. */
  servesLine: boolean;
  /** It seats only those whom its Room has sent, under the names that the Room gave, and for one match. */
  isByInvitation: boolean;
  allowsRename: boolean;
  hostOf(table: Table): number | null;
  /** Whether a newcomer may take this seat. */
  isOpen(seat: Seat): boolean;
  /** Whether this seat, whose person is not playing, goes to someone in line. */
  mustYield(table: Table, seat: Seat): boolean;
  /** Whether the match gives way to those in line, since nobody plays it. */
  isAbandoned(table: Table): boolean;
  /** The bots that belong beside the people now seated. */
  botStrengths(table: Table): number[];
  /** Strangers see its names, so they must pass the name filter. */
  filtersNames: boolean;
  /** A round is rated only if no more people than this are dealt in. */
  mostRated: number;
}

const PRIVATE: SeatingPolicy = {
  startsItself: false,
  servesLine: false,
  isByInvitation: false,
  allowsRename: true,
  hostOf(table) {
    const people = seatedPeople(table);
    const eligible = people.every(isGone) ? people : people.filter((person) => !isGone(person));
    const host = eligible.find(({ player }) => player === table.owner) ?? earliestArrival(eligible);
    return host ? seatOf(table, host.player) : null;
  },
  isOpen: (seat) => seat.vacant,
  mustYield: (table, { person, wins, headStart = 0 }) =>
    person?.player !== table.owner && (wins <= headStart || seatedPeople(table).every(isGone)),
  isAbandoned(table) {
    const people = seatedPeople(table);
    return people.every(isGone) && (openPlaces(table) > 0 || people.some(({ player }) => player !== table.owner));
  },
  botStrengths: (table) => table.seats.flatMap(({ strength }) => strength ?? []),
  filtersNames: false,
  // Whoever chooses their opponents could be playing their own second key.
  mostRated: 1,
};

const ROOM: SeatingPolicy = {
  startsItself: true,
  servesLine: true,
  isByInvitation: false,
  allowsRename: true,
  hostOf: () => null,
  isOpen: (seat) => seat.person === null,
  mustYield: () => true,
  isAbandoned: (table) => seatedPeople(table).every((person) => hasStopped(table, person)),
  botStrengths(table) {
    const people = seatedPeople(table);
    const named = table.options.bots.map((level) => STRENGTHS[level]);
    const length = table.options.seats - people.length;
    if (table.phase === "waiting") return named.slice(0, length);
    const matched = matchedStrength(people.map(({ rating }) => rating ?? NEW_RATING));
    return Array.from({ length }, (_, index) => named[index] ?? matched);
  },
  filtersNames: false,
  mostRated: Infinity,
};

const PUBLIC: SeatingPolicy = { ...ROOM, filtersNames: true };

const MEMBERS: SeatingPolicy = { ...ROOM, allowsRename: false };

const TOURNAMENT: SeatingPolicy = {
  ...ROOM,
  allowsRename: false,
  servesLine: false,
  isByInvitation: true,
};

const POLICIES: Record<TableKind, SeatingPolicy> = {
  private: PRIVATE,
  public: PUBLIC,
  room: ROOM,
  tournament: TOURNAMENT,
};

export function policyOf({ room, options }: Table): SeatingPolicy {
  return room?.members ? MEMBERS : POLICIES[kindOf(room, options)];
}

/** From when the other people in a waiting room may start its match, so that a host who wanders off holds nobody up. */
export function anyoneStartsAt(table: Table): number {
  const host = table.phase === "waiting" && table.seats[policyOf(table).hostOf(table) ?? -1]?.person;
  if (!host) return Infinity;
  const arrivals = seatedPeople(table)
    .filter(isPresent)
    .map(({ since }) => since);
  return Math.max(host.actedAt, ...arrivals) + WAITS.idleHostMs;
}

/** The host sees the line, and someone alone with bots cannot pause while there is one. So each is owed a state when it changes. */
export function tellLineViewer({ table, messages }: Change): void {
  const [only, other] = seatedPeople(table);
  const { player } = table.seats[policyOf(table).hostOf(table) ?? -1]?.person ?? (other ? null : only) ?? {};
  if (player) messages.push({ player, kind: "state" });
}

/** How many more people a deal could seat. */
export function openPlaces(table: Table): number {
  const { isOpen } = policyOf(table);
  return table.options.seats - table.seats.filter((seat) => !isOpen(seat)).length;
}

/** Whether a seated person is gone, has let the table pause, or has made no move for a long time. */
export function hasStopped({ round, pausedAt }: Table, person: Person): boolean {
  if (isGone(person) || (isPresent(person) && pausedAt !== null)) return true;
  if (!round || (round.rules.mode === "turns" && person.missedTurns < WAITS.missedTurns)) return false;
  return round.at - person.movedAt >= WAITS.noMoveMs;
}
