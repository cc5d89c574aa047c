/** A bot plays for a person who is away or idle, so that the others can play on. */
import { type Round, seatAt } from "../engine/index.ts";
import { WAITS } from "../protocol/waits.ts";
import type { Change } from "./change.ts";
import { dropArmed } from "./moves.ts";
import { markAttended, unpause } from "./pause.ts";
import { policyOf } from "./policies.ts";
import { isPresent, isResultOnShow, type Table, waiting } from "./table.ts";

/** Whether anyone else is seated, or waits for the round to end. */
function hasCompany(table: Table, seat: number): boolean {
  return table.seats.some(({ person }, other) => person !== null && other !== seat) || waiting(table).length > 0;
}

/** A tournament's round does not wait, since the standings wait for it. */
export function mayPause(table: Table, seat: number): boolean {
  return !hasCompany(table, seat) && (!policyOf(table).isByInvitation || isResultOnShow(table));
}

/** When a seat's person is to be covered, or `Infinity`. */
export function coverDue(table: Table, round: Round, seat: number): number {
  const { person } = seatAt(table, seat);
  if (!person || person.covered || !hasCompany(table, seat)) return Infinity;
  if (round.rules.mode === "turns")
    return person.missedTurns - person.excusedTurns >= WAITS.missedTurns ? table.at : Infinity;
  if (!isPresent(person)) return Math.max(person.since, person.activeAt) + WAITS.awayMs;
  return Math.max(person.activeAt, seatAt(round, seat).readyAt) + WAITS.idleMs;
}

export function cover({ table, events }: Change, seat: number): void {
  const { person, name } = seatAt(table, seat);
  if (!person) return;
  person.covered = true;
  events.push({ type: "covered", name });
}

/** A person who is left alone with bots is never covered. */
export function uncoverIfAlone(change: Change): void {
  const seat = change.table.seats.findIndex(({ person }) => person?.covered);
  if (seat >= 0 && !hasCompany(change.table, seat)) uncover(change, seat);
}

/** A seated person has done something: the seat is theirs, and the table goes on. */
export function attend(change: Change, seat: number): void {
  const { table, now } = change;
  const { person } = seatAt(table, seat);
  if (!person) return;
  unpause(change);
  markAttended(change);
  person.actedAt = person.activeAt = now;
  // This gives back one turn. Only a move clears the rest.
  person.excusedTurns = Math.max(person.excusedTurns, person.missedTurns - WAITS.missedTurns + 1);
  uncover(change, seat);
}

function uncover(change: Change, seat: number): void {
  const { person, name } = seatAt(change.table, seat);
  if (!person?.covered) return;
  person.covered = false;
  // An armed move with no id is the bot's, and goes with it.
  if (person.armedId === null) dropArmed(change, seat);
  change.events.push({ type: "back", name });
}
