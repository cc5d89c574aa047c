/** Who may come into a room, and how much it does for those who have yet to play. Anyone can make any number of keys. */

import { ROOM_LIMITS } from "../../game/protocol/limits.ts";
import { WAITS } from "../../game/protocol/waits.ts";
import { type Change, isEntered, isTimeUp, type Room } from "./room.ts";
import { busyTables, isOnTheWay, sendTo, whereabouts } from "./tables.ts";

const MINUTE_MS = 60_000;
/** A room that has nothing due for twice this long may sleep, and so forget its unplayed tables. */
const AWAKE_MS = 5_000;

/** Those who are playing, or waiting to. */
export function presentPlayers(room: Room, now: number): Set<string> {
  const placed = busyTables(room, now).flatMap(({ places }) => places);
  const here = placed.filter((place) => place.presence !== "gone" && !isOnTheWay(place));
  return new Set([...room.askers.keys(), ...here.map(({ player }) => player)]);
}

/** Those who take up the room's places. */
function holders(room: Room, now: number): string[] {
  if (!room.head.tournament) return [...presentPlayers(room, now)];
  return [...room.entrants].flatMap(([player, entrant]) => (isEntered(entrant) ? player : []));
}

/**
 * Who loses their place to a newcomer, if anyone does. It is someone who has never come to a table, from an address that
 * has as many such people as can be, and no fewer than the newcomer's.
 */
function whoGivesWay(room: Room, source: string | undefined, now: number): string | undefined {
  const { askers, entrants } = room;
  const places = whereabouts(room);
  const idle = holders(room, now).flatMap((player) => {
    const [asker, entrant, place] = [askers.get(player), entrants.get(player), places.get(player)];
    if (entrant?.all.rounds || (place && !isOnTheWay(place))) return [];
    const isOverdue = asker?.misses !== 0 || (place?.since ?? now) + WAITS.placeMs <= now;
    const since = entrant?.all.since ?? asker?.since ?? now;
    return { player, from: asker?.source ?? entrant?.source, since, lapse: asker ? Number(isOverdue) : 2 };
  });
  const crowds = new Map<string | undefined, number>();
  for (const { from } of idle) crowds.set(from, (crowds.get(from) ?? 0) + 1);
  const sizeOf = (from: string | undefined): number => crowds.get(from) ?? 0;
  return idle
    .filter(({ from, lapse }) => sizeOf(from) >= sizeOf(source) + (lapse > 0 ? 0 : 2))
    .sort((a, b) => sizeOf(a.from) - sizeOf(b.from) || a.lapse - b.lapse || a.since - b.since)
    .at(-1)?.player;
}

function isFullFor(room: Room, player: string, now: number): boolean {
  const held = holders(room, now);
  return held.length >= ROOM_LIMITS.people && !held.includes(player);
}

/** Why a player may not ask for a seat, if they may not. */
export function whyNotAsk(
  room: Room,
  player: string,
  source: string | undefined,
  now: number,
): "removed" | "over" | "full" | null {
  const { entrants, head } = room;
  if (entrants.get(player)?.removed) return "removed";
  if (head.tournament && !isEntered(entrants.get(player))) {
    if (isTimeUp(room, now)) return "over";
    if (!entrants.has(player) && entrants.size >= ROOM_LIMITS.keptStandings) return "full";
  }
  return isFullFor(room, player, now) && whoGivesWay(room, source, now) === undefined ? "full" : null;
}

export function makeWayFor({ room, now }: Change, player: string, source: string | undefined): void {
  const other = isFullFor(room, player, now) ? whoGivesWay(room, source, now) : undefined;
  if (other === undefined) return;
  room.askers.delete(other);
  const entrant = room.entrants.get(other);
  if (entrant?.earlier) room.entrants.set(other, { ...entrant, absent: true });
  else if (room.head.tournament) room.entrants.delete(other);
}

function unplayedBy({ unplayed }: Room, source: string): number {
  return [...unplayed.values()].filter(({ sources }) => sources.includes(source)).length;
}

/** Whether the room may open a table for this player. */
export function hasAllowance(room: Room, player: string): boolean {
  if (room.unplayed.size < ROOM_LIMITS.unplayedTables) return true;
  const source = room.askers.get(player)?.source;
  return source === undefined || unplayedBy(room, source) < ROOM_LIMITS.unplayedTables;
}

/** Sends people to an empty table, unless none of them has any allowance left. */
export function openFor(change: Change, id: string, people: { player: string }[]): void {
  const { room, now } = change;
  const players = people.map(({ player }) => player);
  if (!players.some((player) => hasAllowance(room, player))) return;
  sendTo(change, id, players);
  room.unplayed.set(id, { sources: players.flatMap((player) => room.askers.get(player)?.source ?? []), at: now });
}

export function forgetPlayed({ room: { unplayed, tables }, now }: Change): void {
  for (const [id, { at }] of unplayed) {
    if (at + MINUTE_MS <= now || tables.get(id)?.overview.phase === "playing") unplayed.delete(id);
  }
}

/** When to look at the allowances again, or `Infinity`. So few tables that they could be forgotten every nap need no watching. */
export function allowanceDue({ unplayed }: Room, now: number): number {
  return unplayed.size > (ROOM_LIMITS.unplayedTables * 2 * AWAKE_MS) / MINUTE_MS ? now + AWAKE_MS : Infinity;
}
