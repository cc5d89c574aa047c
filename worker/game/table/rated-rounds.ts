/** What each round and match counts for: whether it is rated, and what the table reports to its players' profiles. */
import { skillOfBot } from "../bots/anchors.ts";
import { seatAt } from "../engine/index.ts";
import { NEW_RATING, type Skill } from "../protocol/ratings.ts";
import { WAITS } from "../protocol/waits.ts";
import type { Change } from "./change.ts";
import { isPausedOnRequest } from "./pause.ts";
import { policyOf } from "./policies.ts";
import type { RoundReport } from "./reports.ts";
import { isGone, type Person, seatedPeople, type Table } from "./table.ts";

/** What ends a round for someone: its winners, their going from it, or the table's calling it off. */
type End = number[] | "going" | "void";

function isRated(table: Table): boolean {
  const { custom, pace } = table.options;
  return !custom && typeof pace === "string" && seatedPeople(table).length <= policyOf(table).mostRated;
}

/** Null if the round leaves their rating alone. */
function resultFor(table: Table, seat: number, person: Person, end: End): RoundReport["result"] | null {
  if (table.removed.some(({ player }) => player === person.player)) return null;
  if (end === "void") return isGone(person) ? "walkedOut" : null;
  if (end === "going" || person.covered || table.botWinners.includes(seat)) return "walkedOut";
  return end.includes(seat) ? "won" : "lost";
}

/** At the deal, notes what each seat is rated. */
export function beginRatedRound(table: Table): void {
  const rated = isRated(table);
  for (const seat of table.seats) {
    const { mu, sigma } = seat.strength === null ? (seat.person?.rating ?? NEW_RATING) : skillOfBot(seat.strength);
    seat.dealtSkill = rated ? { mu, sigma } : null;
  }
}

function reportRound(change: Change, seat: number, end: End): void {
  const { table, services } = change;
  const { person, name } = seatAt(table, seat);
  const result = person && resultFor(table, seat, person, end);
  if (!person || !result) return;
  const isOpponent = (other: number): boolean =>
    Array.isArray(end) && result !== "walkedOut" ? end.includes(other) !== end.includes(seat) : other !== seat;
  const opponents = table.seats.flatMap(({ dealtSkill }, other) => (dealtSkill && isOpponent(other) ? dealtSkill : []));
  if (opponents.length === 0) return;
  const { player, hinted, actedAt } = person;
  services.post(change, {
    player,
    name,
    since: Math.min(table.dealtAt, actedAt),
    round: { result, hinted, opponents },
  });
}

/**
 * A person is losing their seat to a bot of this strength. Gives what the seat now counts as: never more than either of
 * them, so that nobody gains by the change.
 */
export function reportLeaver(change: Change, seat: number, strength: number): Skill | null {
  const { dealtSkill } = seatAt(change.table, seat);
  reportRound(change, seat, "going");
  const bot = skillOfBot(strength);
  return dealtSkill && bot.mu < dealtSkill.mu ? bot : dealtSkill;
}

/** When a rated round that its people have paused, or have all gone from, counts as given up, or `Infinity`. They may still play it out. */
export function givenUpAt(table: Table): number {
  if (table.pausedAt === null || !table.seats[0]?.dealtSkill) return Infinity;
  if (isPausedOnRequest(table)) return table.pausedAt + WAITS.graceMs + WAITS.givenUpMs;
  const people = seatedPeople(table);
  if (people.length === 0 || !people.every(isGone)) return Infinity;
  return Math.max(...people.map(({ graceUntil }) => graceUntil)) + WAITS.givenUpMs;
}

/** Nothing that happens in the round after this is rated. */
export function endRatedRound(change: Change, end: End): void {
  const { seats } = change.table;
  for (const seat of seats.keys()) reportRound(change, seat, end);
  for (const seat of seats) seat.dealtSkill = null;
}

/** Tallies and reports a match. One whose last round a covering bot won is not that seat's person's. */
export function countMatch(change: Change, winners: number[]): void {
  const { seats, left, matchNumber, matchStartedAt, botWinners } = change.table;
  const credited = winners.filter((seat) => !botWinners.includes(seat));
  for (const seat of credited) seatAt(change.table, seat).matches++;
  const stayed = seats.flatMap(({ person, name, rounds }, seat) =>
    person ? { ...person, name, rounds, won: credited.includes(seat) } : [],
  );
  for (const { player, name, actedAt, rounds, won } of [
    ...stayed,
    ...left.map((leaver) => ({ ...leaver, won: false })),
  ]) {
    const since = Math.min(matchStartedAt, actedAt);
    change.services.post(change, { player, name, since, match: { match: matchNumber, won }, rounds });
  }
}
