/** How a tournament groups those who are between matches into tables. */

import { ROOM_WAITS } from "../../game/protocol/waits.ts";
import { hasAllowance, openFor } from "./admission.ts";
import { type Change, type Entrant, isEntered, isTimeUp } from "./room.ts";
import { byTotal } from "./standings.ts";
import { busyTables, newTableId, whereabouts } from "./tables.ts";

interface Waiter {
  player: string;
  since: number;
  entrant: Entrant;
}

/** Gives the time at which it must be called again, or `Infinity`. */
export function pairPlayers(change: Change): number {
  const { room, now } = change;
  const { tournament, options } = room.head;
  const startedAt = tournament?.startedAt ?? null;
  if (startedAt === null || isTimeUp(room, now)) return Infinity;
  const pool = waiters(change);
  const [first] = pool;
  if (!first) return Infinity;

  const othersArePlaying = busyTables(room, now).length > 0;
  const isStart = pool.length > 1 && first.since <= startedAt;
  const patience = othersArePlaying && areSameFaces(pool, options.seats) ? ROOM_WAITS.freshFacesMs : ROOM_WAITS.pairMs;
  if (!isStart && now < first.since + patience) return first.since + patience;

  // Those who have only just come wait their own time for more people, rather than leave seats to bots.
  const spare = pool.length > options.seats && othersArePlaying ? pool.length % options.seats : 0;
  const waitingOn = pool.slice(pool.length - spare).filter(({ since }) => now < since + ROOM_WAITS.pairMs);
  const ready = waitingOn.length === spare ? pool.slice(0, pool.length - spare) : pool;
  for (const group of grouped(ready, options.seats)) openFor(change, newTableId(change), group);
  return (pool[ready.length]?.since ?? Infinity) + ROOM_WAITS.pairMs;
}

/** Longest waiting first. */
function waiters({ room, now }: Change): Waiter[] {
  const wanting = [...room.askers].flatMap(([player, { since }]) => {
    const entrant = room.entrants.get(player);
    return since === null || since > now || !isEntered(entrant) ? [] : { player, since, entrant };
  });
  if (wanting.length === 0) return [];
  const places = whereabouts(room);
  return wanting
    .filter(({ player }) => !places.has(player) && hasAllowance(room, player))
    .sort((a, b) => a.since - b.since);
}

/** Whether these are just the people who have played each other twice running. */
function areSameFaces(pool: Waiter[], seats: number): boolean {
  const players = pool.map(({ player }) => player);
  const hasMetAll = ({ entrant: { met, metTwice } }: Waiter): boolean =>
    metTwice && met.length === players.length - 1 && met.every((other) => players.includes(other));
  return pool.length <= seats && pool.every(hasMetAll);
}

/** As few tables as will do, as even as can be. Each has the best player left, and those next to them whom they have not just met. */
function grouped(pool: Waiter[], seats: number): Waiter[][] {
  const left = [...pool].sort((a, b) => byTotal(a.entrant.all, b.entrant.all));
  const groups: Waiter[][] = [];
  for (let tables = Math.ceil(pool.length / seats); tables > 0; tables--) {
    const size = Math.ceil(left.length / tables);
    const group = left.splice(0, 1);
    while (group.length < size) {
      const repeats = ({ entrant }: Waiter): number =>
        group.filter(({ player }) => entrant.met.includes(player)).length;
      const near = left.slice(0, 2 * seats).map(repeats);
      group.push(...left.splice(near.indexOf(Math.min(...near)), 1));
    }
    groups.push(group);
  }
  return groups;
}
