/** Those who wait for a seat: letting them in, and not leaving them behind people who do not play. */
import { WAITS } from "../protocol/waits.ts";
import type { Change } from "./change.ts";
import { beginCountdown, returnToWaiting } from "./match.ts";
import { isPausedOnRequest, patienceEnd, unpause } from "./pause.ts";
import { policyOf, tellLineViewer } from "./policies.ts";
import { makeRoom, reseat, seatNewcomers } from "./seating.ts";
import { everyone, isPresent, isSolo, type Person, seatedPeople, type Table, waiting } from "./table.ts";

/** A newcomer's patience outlasts the grace of everyone who is away now. */
export function patienceFrom({ table, now }: Change): number {
  return Math.max(now + WAITS.patienceMs, ...everyone(table).map(({ graceUntil }) => graceUntil));
}

/** A seated person is going away. The time that they were here used up no patience, and has earned as much again. */
export function renewPatience({ table, now }: Change, hereSince: number): void {
  for (const newcomer of table.queue) {
    const patience = Math.max(0, newcomer.patienceUntil - hereSince) + now - hereSince;
    newcomer.patienceUntil = Math.max(newcomer.patienceUntil, now + Math.min(patience, WAITS.patienceMs));
  }
}

/** Everyone in line is owed a state, since their place may have changed. */
export function tellLine(change: Change): void {
  for (const { person } of change.table.queue) change.messages.push({ player: person.player, kind: "state" });
  tellLineViewer(change);
}

export function dequeue(change: Change, goes: (person: Person) => boolean): void {
  const { table } = change;
  if (!table.queue.some(({ person }) => goes(person))) return;
  tellLine(change);
  table.queue = table.queue.filter(({ person }) => !goes(person));
}

/** Seats those who wait if no cards are out, and starts a table that starts itself. */
export function admit(change: Change): void {
  const { table } = change;
  if (table.phase === "waiting") {
    reseat(change);
    if (policyOf(table).startsItself && seatedPeople(table).length > 0) beginCountdown(change);
  } else if (table.phase === "countdown") {
    const inLine = table.queue.length;
    seatNewcomers(change);
    if (table.queue.length < inLine) unpause(change);
  } else if (isPausedOnRequest(table) && waiting(table).length > 0) {
    // A round that has been left paused for so long is abandoned, and `serveLine` ends it.
    const isLeft = table.phase === "playing" && change.now - table.attendedAt >= WAITS.noMoveMs;
    if (!(isLeft && policyOf(table).servesLine)) unpause(change);
  }
}

/** When the table does something for the line's sake, or `Infinity`. */
export function lineDue(table: Table): number {
  if (waiting(table).length === 0) return Infinity;
  if (policyOf(table).isAbandoned(table)) {
    // A fast table can pause within seconds, while its people are still thinking.
    const thinking = table.pausedAt !== null && seatedPeople(table).some(isPresent);
    return thinking ? table.attendedAt + WAITS.idleMs : table.at;
  }
  return table.pausedAt === null ? Infinity : patienceEnd(table);
}

/** Ends a match that nobody plays, or that is one person's. Any other plays on, towards its next deal. */
export function serveLine(change: Change): void {
  const { table } = change;
  const abandoned = policyOf(table).isAbandoned(table);
  if (!abandoned && !isSolo(table)) {
    unpause(change);
    return;
  }
  makeRoom(change);
  returnToWaiting(change, abandoned ? "abandoned" : "newcomer");
  admit(change);
}
