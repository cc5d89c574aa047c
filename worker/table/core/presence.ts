/** People arriving, dropping out and leaving. */
import { seatAt } from "../../engine/index.ts";
import { WAITS } from "../../protocol/limits.ts";
import { BIRDS, cleanName, distinctName, madeUpName } from "../../protocol/names.ts";
import type { Change } from "./change.ts";
import { attend } from "./cover.ts";
import { beginCountdown, returnToWaiting } from "./match.ts";
import { pauseIfEmpty, unpause } from "./pause.ts";
import { NO_PLAYED_IDS } from "./played-ids.ts";
import { namesAt, reseat, seatNewcomers, vacate } from "./seating.ts";
import { isHostless, isInLine, isPresent, openPlaces, type Person, seatedPeople, seatOf, type Table } from "./table.ts";

export function arrive(change: Change, player: string, name: string | undefined): void {
  const { table, now } = change;
  const seat = seatOf(table, player);
  if (seat === null && !isInLine(table, player)) {
    const wanted = cleanName(name ?? "");
    const person: Person = {
      player,
      arrival: table.arrivals++,
      awaySince: null,
      covered: false,
      activeAt: now,
      missedTurns: 0,
      played: NO_PLAYED_IDS,
      armedId: null,
    };
    const shown = wanted ? distinctName(wanted, namesAt(table)) : madeUpName(change.random, BIRDS, namesAt(table));
    table.queue = [...table.queue, { name: shown, person }];
    admit(change);
  } else {
    if (name !== undefined) rename(change, player, name);
    if (seat !== null) comeBack(change, seat);
  }
}

function comeBack(change: Change, index: number): void {
  const { person, name } = seatAt(change.table, index);
  if (!person) return;
  if (!isPresent(person) && !person.covered) change.events.push({ type: "back", name });
  person.awaySince = null;
  attend(change, index);
}

/** Seats those who wait if no cards are out, and starts a hostless table for its first person. */
export function admit(change: Change): void {
  const { table } = change;
  if (table.phase === "waiting") {
    reseat(change);
    if (isHostless(table) && seatedPeople(table).length > 0) beginCountdown(change);
  } else if (table.phase === "countdown") {
    const waiting = table.queue.length;
    seatNewcomers(change);
    if (table.queue.length < waiting) unpause(change);
  }
}

export function rename({ table, events }: Change, player: string, name: string): void {
  const wanted = cleanName(name);
  const holder = [...table.seats, ...table.queue].find(({ person }) => person?.player === player);
  if (!wanted || !holder) return;
  const shown = distinctName(
    wanted,
    namesAt(table).filter((taken) => taken !== holder.name),
  );
  if (shown === holder.name) return;

  const seat = seatOf(table, player);
  if (seat === null) {
    table.queue = table.queue.map((newcomer) => (newcomer === holder ? { ...newcomer, name: shown } : newcomer));
  } else {
    seatAt(table, seat).name = shown;
    events.push({ type: "renamed", name: shown });
  }
}

/** Whether the table counts anyone as here who has no socket. */
export function anyoneMissing(table: Table, connected: ReadonlySet<string>): boolean {
  return (
    table.seats.some(({ person }) => person !== null && isPresent(person) && !connected.has(person.player)) ||
    table.queue.some(({ person }) => !connected.has(person.player))
  );
}

/** A seated person with no socket is away. One who was only waiting loses their place in the line. */
export function markMissing(change: Change, connected: ReadonlySet<string>): void {
  const { table, now, events } = change;
  for (const { person, name } of table.seats) {
    if (!person || !isPresent(person) || connected.has(person.player)) continue;
    person.awaySince = now;
    events.push({ type: "away", name });
  }
  dequeue(change, (player) => !connected.has(player));
  table.visitedAt = now;
  pauseIfEmpty(change);
}

export function dequeue({ table, messages }: Change, goes: (player: string) => boolean): void {
  const queue = table.queue.filter(({ person }) => !goes(person.player));
  if (queue.length === table.queue.length) return;
  table.queue = queue;
  for (const { person } of queue) messages.push({ player: person.player, kind: "state" });
}

/** Frees a seat for good. */
export function unseat(change: Change, seat: number): void {
  const { table } = change;
  vacate(change, seat);
  if (table.phase !== "waiting" && seatedPeople(table).length === 0) returnToWaiting(change);
  admit(change);
  pauseIfEmpty(change);
}

/** When a newcomer stops waiting for a table's own people, or `Infinity`. They first get the time that a reload takes. */
export function restartDue(table: Table): number {
  if (table.queue.length === 0 || !isAbandoned(table)) return Infinity;
  return Math.max(...seatedPeople(table).map(({ awaySince }) => (awaySince === null ? 0 : awaySince + WAITS.awayMs)));
}

/** Whether there is room for a newcomer, but nobody to bring on the deal that would seat them. */
function isAbandoned(table: Table): boolean {
  const present = seatedPeople(table).filter(isPresent).length;
  if (isHostless(table)) return table.pausedAt !== null && present < table.options.seats;
  return table.phase === "matchOver" && present === 0 && openPlaces(table) > 0;
}

export function restartForNewcomer(change: Change): void {
  if (isHostless(change.table)) beginCountdown(change);
  else returnToWaiting(change);
}
