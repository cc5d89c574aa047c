/** A table that nobody attends to stands still. An outage is the same case: it leaves no socket open. */
import { resume } from "../../engine/index.ts";
import { WAITS } from "../../protocol/limits.ts";
import type { Change } from "./change.ts";
import { logEntry } from "./record.ts";
import { isPresent, isRunning, seatedPeople, type Table } from "./table.ts";

export function unattendedAt(table: Table): number {
  return table.attendedAt + WAITS.unattendedMs;
}

export function pauseIfEmpty(change: Change): void {
  if (!seatedPeople(change.table).some(isPresent)) pause(change);
}

export function pause(change: Change): void {
  const { table, now } = change;
  if (table.pausedAt !== null || !isRunning(table)) return;
  table.pausedAt = now;
  if (table.phase === "playing") logEntry(change, { seat: null, move: { type: "pause" }, events: [] });
  change.events.push({ type: "paused" });
}

export function unpause(change: Change): void {
  const { table, now } = change;
  const { pausedAt } = table;
  if (pausedAt === null) return;
  table.pausedAt = null;
  table.attendedAt = now;
  if (table.until !== null) table.until += now - pausedAt;
  if (table.round && table.phase === "playing") {
    table.round = resume(table.round, pausedAt, now);
    logEntry(change, { seat: null, move: { type: "resume" }, events: [] });
  }
  for (const seat of table.seats) {
    if (seat.actAt !== null) seat.actAt += now - pausedAt;
    seat.answerAt = null;
  }
  // After an outage everyone is on their way back, so each gets the full grace again.
  for (const person of seatedPeople(table)) {
    person.activeAt = now;
    if (!isPresent(person)) person.awaySince = now;
  }
  change.events.push({ type: "resumed" });
}
