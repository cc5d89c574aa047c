/** What a table reports to its players' profiles: how each rated round went for them, and each match. */
import { skillOfBot } from "../bots/anchors.ts";
import { seatAt } from "../engine/index.ts";
import { WAITS } from "../protocol/limits.ts";
import { NEW_RATING, type Skill } from "../protocol/ratings.ts";
import type { Change } from "./change.ts";
import type { RoundReport } from "./reports.ts";
import { isGone, seatedPeople, type Table } from "./table.ts";

/** At the deal, notes what each seat is rated. A set position or a custom pace is not rated. */
export function beginRatedRound({ options, seats }: Table): void {
  const isRated = !options.custom && typeof options.pace === "string";
  for (const seat of seats) {
    const { mu, sigma } = seat.strength === null ? (seat.person?.rating ?? NEW_RATING) : skillOfBot(seat.strength);
    seat.dealtSkill = isRated ? { mu, sigma } : null;
  }
}

function skillsAt({ seats }: Table, test: (seat: number) => boolean): Skill[] {
  return seats.flatMap(({ dealtSkill }, seat) => (dealtSkill && test(seat) ? dealtSkill : []));
}

function postRound(change: Change, seat: number, result: RoundReport["result"], opponents: Skill[]): void {
  const { person, name } = seatAt(change.table, seat);
  if (!person || opponents.length === 0) return;
  change.services.post(change, { player: person.player, name, round: { result, hinted: person.hinted, opponents } });
}

function reportWalkOut(change: Change, seat: number): void {
  postRound(
    change,
    seat,
    "walkedOut",
    skillsAt(change.table, (other) => other !== seat),
  );
}

/**
 * A person is losing their seat to a bot of this strength. Unless the host removed them, they have walked out of any round
 * that is on. Gives what the seat now counts as: never more than either of them, so that nobody gains by the change.
 */
export function reportLeaver(change: Change, seat: number, strength: number): Skill | null {
  const { person, dealtSkill } = seatAt(change.table, seat);
  if (!change.table.removed.some(({ player }) => player === person?.player)) reportWalkOut(change, seat);
  const bot = skillOfBot(strength);
  return dealtSkill && bot.mu < dealtSkill.mu ? bot : dealtSkill;
}

/** When a rated round whose people have all gone counts as given up, or `Infinity`. They may still come back and play it out. */
export function givenUpAt(table: Table): number {
  const people = table.pausedAt !== null && table.seats[0]?.dealtSkill ? seatedPeople(table) : [];
  if (people.length === 0 || !people.every(isGone)) return Infinity;
  return Math.max(...people.map(({ graceUntil }) => graceUntil)) + WAITS.givenUpMs;
}

/** With no `winners`, the round was given up by all its people. */
export function endRatedRound(change: Change, winners: number[] | null): void {
  const { table } = change;
  for (const [seat, { person }] of table.seats.entries()) {
    if (!winners || person?.covered || table.botWinners.includes(seat)) {
      reportWalkOut(change, seat);
    } else {
      const won = winners.includes(seat);
      postRound(
        change,
        seat,
        won ? "won" : "lost",
        skillsAt(table, (other) => winners.includes(other) !== won),
      );
    }
  }
  for (const seat of table.seats) seat.dealtSkill = null;
}

export function reportMatch(change: Change, winners: number[]): void {
  const { seats, left, matchNumber } = change.table;
  const stayed = seats.flatMap(({ person, name }, seat) =>
    person ? { player: person.player, name, won: winners.includes(seat) } : [],
  );
  for (const { player, name, won } of [...stayed, ...left.map((leaver) => ({ ...leaver, won: false }))]) {
    change.services.post(change, { player, name, match: { match: matchNumber, won } });
  }
}
