/** When people are away or idle: a bot plays for one so that the others can play on, and a table that nobody attends to stands still. */

import { type Round, resume, seatAt } from "../engine/index.ts";
import { LIMITS, WAITS } from "../protocol/limits.ts";
import type { Change } from "./change.ts";
import { dropArmed } from "./moves.ts";
import { policyOf } from "./policies.ts";
import { logEntry } from "./results.ts";
import { isGone, isPresent, isRunning, isSolo, seatedPeople, type Table, waiting } from "./table.ts";

/** Whether anyone else is seated, or waits for the round to end. */
export function hasCompany(table: Table, seat: number): boolean {
  return table.seats.some(({ person }, other) => person !== null && other !== seat) || waiting(table).length > 0;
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
  person.activeAt = now;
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

export function markAttended({ table, now }: Change): void {
  table.attendedAt = now;
  table.unattendedRows = 0;
}

/** When the table has run by itself for too long, or at too great a cost. */
export function unattendedAt(table: Table): number {
  return table.unattendedRows >= LIMITS.unattendedRows ? table.at : table.attendedAt + WAITS.unattendedMs;
}

/** When the line stops waiting for a table whose people are all away, or `Infinity`. Else reconnecting could hold it up for ever. */
export function patienceEnd(table: Table): number {
  const people = seatedPeople(table);
  if (!policyOf(table).servesLine || people.some(isPresent) || people.every(isGone)) return Infinity;
  return Math.min(...waiting(table).map(({ patienceUntil }) => patienceUntil));
}

export function pauseIfEmpty(change: Change): void {
  const { table, now } = change;
  if (table.seats.some(({ person }) => person !== null && isPresent(person))) return;
  if (isSolo(table) || now < patienceEnd(table)) pause(change);
}

/** Every other pause comes some time after the last input, or finds nobody here. */
export function isPausedOnRequest(table: Table): boolean {
  return table.pausedAt === table.attendedAt && seatedPeople(table).some(isPresent);
}

export function pause(change: Change): void {
  const { table, now } = change;
  if (table.pausedAt !== null || !isRunning(table)) return;
  table.pausedAt = now;
  if (table.phase === "playing") logEntry(change, { seat: null, move: { type: "pause" }, events: [] });
  change.events.push({ type: "paused" });
}

/** Time in which nobody could move does not count as time without a move. */
export function excuse({ table, now }: Change, ms: number): void {
  for (const person of seatedPeople(table)) person.movedAt = Math.min(now, person.movedAt + ms);
}

export function unpause(change: Change): void {
  const { table, now } = change;
  const { pausedAt } = table;
  if (pausedAt === null) return;
  const gap = now - pausedAt;
  table.pausedAt = null;
  markAttended(change);
  if (table.until !== null) table.until += gap;
  if (table.round && table.phase === "playing") {
    table.round = resume(table.round, pausedAt, now);
    logEntry(change, { seat: null, move: { type: "resume" }, events: [] });
  }
  for (const seat of table.seats) {
    if (seat.actAt !== null) seat.actAt += gap;
    seat.answerAt = null;
  }
  for (const person of seatedPeople(table)) person.activeAt = now;
  excuse(change, gap);
  change.events.push({ type: "resumed" });
}
