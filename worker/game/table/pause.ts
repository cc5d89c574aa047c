/** A table that nobody attends to stands still. */
import { resume } from "../engine/index.ts";
import { LIMITS } from "../protocol/limits.ts";
import { WAITS } from "../protocol/waits.ts";
import type { Change } from "./change.ts";
import { withLagAllowed } from "./lag.ts";
import { policyOf } from "./policies.ts";
import { logEntry } from "./results.ts";
import { isGone, isPresent, isRunning, isSolo, seatedPeople, type Table, waiting } from "./table.ts";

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
    table.round = withLagAllowed(table, resume(table.round, pausedAt, now));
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
