/** A tournament's life: its start, its end, and in a series the change from one edition to the next. */

import { ROOM_LIMITS } from "../../game/protocol/limits.ts";
import type { TimeRequest } from "../../game/protocol/options.ts";
import { ROOM_WAITS } from "../../game/protocol/waits.ts";
import { indexOf, toppedUp } from "./calendar.ts";
import { type Change, editAsker, editHead, isTimeUp, type Room, type Schedule, type Tournament } from "./room.ts";
import { byTotal, ranking, seasonOf } from "./standings.ts";
import { giveOrder } from "./tables.ts";

const MINUTE_MS = 60_000;

export function lengthOf({ minutes }: Tournament): number {
  return Math.round(minutes * MINUTE_MS);
}

/** `old` is the schedule that it replaces, whose past it keeps. */
export function scheduleFor({ startsAt, repeat, timeZone }: TimeRequest, now: number, old?: Schedule): Schedule {
  const series = repeat && timeZone ? { repeat, timeZone, first: startsAt } : null;
  const { last = null, podiums = [], revision = -1 } = old ?? {};
  return {
    starts: toppedUp([startsAt], series),
    series,
    firstNumber: (last?.number ?? 0) + 1,
    last,
    playedAt: startsAt,
    podiums,
    revision: revision + 1,
    revisedAt: now,
  };
}

export function numberOf(start: number, { firstNumber, series }: Schedule): number {
  return firstNumber + indexOf(start, series);
}

function edit(change: Change, tournament: Tournament, changes: Partial<Tournament>): void {
  editHead(change, { tournament: { ...tournament, ...changes } });
}

function withNextTaken(schedule: Schedule, at: number): Schedule {
  const [next = at, ...rest] = schedule.starts;
  return {
    ...schedule,
    starts: toppedUp(rest, schedule.series),
    last: { number: numberOf(next, schedule), startsAt: at },
    ...(at !== next && { revision: schedule.revision + 1, revisedAt: at }),
  };
}

/** Starts it as of `at`. An early start takes the place of the next that was set. */
export function start(change: Change, tournament: Tournament, at: number): void {
  const { schedule, endsAt } = tournament;
  if (endsAt !== null) return;
  const times = { startedAt: at, endsAt: at + lengthOf(tournament) };
  edit(change, tournament, { ...times, ...(schedule && { schedule: withNextTaken(schedule, at) }) });
}

export function end(change: Change, tournament: Tournament): void {
  const { room, now } = change;
  const { schedule, endsAt } = tournament;
  if (isTimeUp(room, now)) return;
  const taken = schedule && endsAt === null && { schedule: withNextTaken(schedule, now) };
  edit(change, tournament, { endsAt: now, ...taken });
  for (const id of [...room.tables.keys()]) giveOrder(change, id, {});
}

export function isCalledOff({ startedAt, endsAt }: Tournament): boolean {
  return startedAt === null && endsAt !== null;
}

/** One that was called off waits again, with the names that it had. */
export function move(change: Change, tournament: Tournament, time: TimeRequest): void {
  const schedule = scheduleFor(time, change.now, tournament.schedule);
  edit(change, tournament, { schedule, ...(isCalledOff(tournament) && { endsAt: null }) });
}

/** Keeps only these starts. One that is waiting and is left with none is over. */
export function keepStarts(change: Change, tournament: Tournament, isKept: (start: number) => boolean): void {
  const { schedule, endsAt } = tournament;
  const { now } = change;
  const kept = schedule?.starts.filter(isKept) ?? [];
  if (!schedule || kept.length === schedule.starts.length) return;
  // The next one to add comes after the last that there was, even if that is the one which goes.
  const added = kept.length === 0 ? [] : toppedUp(schedule.starts.slice(-1), schedule.series).slice(1, 2);
  edit(change, tournament, {
    schedule: { ...schedule, starts: [...kept, ...added], revision: schedule.revision + 1, revisedAt: now },
    endsAt: kept.length === 0 ? (endsAt ?? now) : endsAt,
  });
}

function hasPlayed({ entrants }: Room): boolean {
  return [...entrants.values()].some(({ all }) => all.rounds > 0);
}

/** When the next edition starts, or when this one gives way to it. `Infinity` if neither is in sight. */
export function editionDue(room: Room): number {
  const { schedule, endsAt = null } = room.head.tournament ?? {};
  const [next] = schedule?.starts ?? [];
  if (next === undefined) return Infinity;
  if (endsAt === null) return next;
  // A table closes only once its Result has been counted.
  if (room.tables.size > 0) return Infinity;
  return Math.max(endsAt, Math.min(next, endsAt + (hasPlayed(room) ? ROOM_WAITS.podiumMs : 0)));
}

/** Passes all that is due. After an outage an edition has what is left of its time, which may be none. */
export function passEditions(change: Change): void {
  const { room, now } = change;
  for (let due = editionDue(room); due <= now; due = editionDue(room)) {
    const tournament = room.head.tournament as Tournament;
    if (tournament.endsAt === null) start(change, tournament, due);
    else if (tournament.schedule) openNext(change, tournament, tournament.schedule);
  }
}

function openNext(change: Change, tournament: Tournament, schedule: Schedule): void {
  const { room, now } = change;
  const startsAt = schedule.last?.startsAt ?? tournament.startedAt ?? now;
  const playedAt = Math.max(schedule.playedAt, hasPlayed(room) ? startsAt : 0);
  if (startsAt - playedAt >= ROOM_WAITS.unplayedSeriesMs) {
    keepStarts(change, tournament, () => false);
    return;
  }
  // A tournament's shorter period is its present edition.
  const places = ranking(room, "month", now)
    .slice(0, ROOM_LIMITS.podiumPlaces)
    .flatMap(({ player, points }) => (points > 0 ? { player, points } : []));
  const podiums = [...(places.length > 0 ? [{ startsAt, places }] : []), ...schedule.podiums];
  edit(change, tournament, {
    startedAt: null,
    endsAt: null,
    schedule: { ...schedule, playedAt, podiums: podiums.slice(0, ROOM_LIMITS.podiums) },
  });
  clearEntries(change);
}

/** Everyone joins each edition anew. The season keeps its best, and leaves room for a full house of newcomers. */
function clearEntries({ room, now }: Change): void {
  const best = [...room.entrants]
    .filter(([, entrant]) => entrant.removed || seasonOf(entrant).rounds > 0)
    .sort(([, a], [, b]) => Number(b.removed ?? 0) - Number(a.removed ?? 0) || byTotal(seasonOf(a), seasonOf(b)))
    .slice(0, ROOM_LIMITS.keptStandings - ROOM_LIMITS.people);
  const fresh = { all: { points: 0, rounds: 0, since: now }, met: [], metTwice: false, absent: true as const };
  room.entrants = new Map(
    best.map(([player, entrant]) => [
      player,
      entrant.absent ? entrant : { ...entrant, ...fresh, earlier: seasonOf(entrant) },
    ]),
  );
  for (const player of room.askers.keys()) editAsker(room, player, { since: null, misses: 0 });
}
