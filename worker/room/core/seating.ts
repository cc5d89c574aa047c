/** How a room finds a table for everyone who asks, and brings together those who are left alone. */

import { ROOM_LIMITS } from "../../game/protocol/limits.ts";
import { ROOM_WAITS, WAITS } from "../../game/protocol/waits.ts";
import type { Offer } from "../../game/table/reports.ts";
import { bestTable, companyFor, withPersonLeaving, withPlaceKept } from "../../matchmaking/listing.ts";
import { hasAllowance, openFor } from "./admission.ts";
import { type Change, editAsker, type RoomTable } from "./room.ts";
import { idOf, newTableId, sendTo, type Whereabouts, whereabouts, withGuests } from "./tables.ts";

interface Waiter {
  player: string;
  since: number;
  /** They are in line at a table, for the end of its round. */
  isInLine: boolean;
}

/** Gives the time at which it must be called again, or `Infinity`. */
export function seatCrowd(change: Change): number {
  const { room, now } = change;
  const { seats } = room.head.options;
  const rest = waiters(change).filter(({ player, isInLine }) => isInLine || !sendToOne(change, player, isAboutToDeal));
  while (rest.length >= seats) openTable(change, rest.splice(0, seats));

  const [first, second] = rest;
  if (!first) return Infinity;
  const dueAt = first.since + (first.isInLine && !second ? ROOM_WAITS.nextDealMs : ROOM_WAITS.gatherMs);
  if (now < dueAt) return dueAt;
  // Two can play each other at once. One does better to wait for the people who are there.
  if (second || first.isInLine || !sendToOne(change, first.player, () => true)) openTable(change, rest);
  return Infinity;
}

/** Longest waiting first. */
function waiters({ room, now }: Change): Waiter[] {
  const wanting = [...room.askers].flatMap(([player, { since }]) =>
    since === null || since > now ? [] : { player, since },
  );
  const places = wanting.length > 0 ? whereabouts(room) : new Map<string, Whereabouts>();
  return wanting
    .flatMap((waiter) => {
      const place = places.get(waiter.player);
      const isInLine = place?.status === "next" && !isAboutToDeal(place.table);
      const needsTable = !place || place.status === "full" || isInLine;
      return needsTable && hasAllowance(room, waiter.player) ? { ...waiter, isInLine } : [];
    })
    .sort((a, b) => a.since - b.since);
}

function isAboutToDeal({ overview, listed, people }: RoomTable): boolean {
  return overview.phase !== "playing" && (listed || people === 0);
}

/** Tells whether there was such a table, with people at it and a place. */
function sendToOne(change: Change, player: string, fits: (table: RoomTable) => boolean): boolean {
  const peopled = [...change.room.tables.values()].map(withGuests).filter((table) => table.people > 0 && fits(table));
  const table = bestTable(peopled, {}, change.now);
  if (table) sendTo(change, idOf(table), [player]);
  return table !== undefined;
}

function openTable(change: Change, people: Waiter[]): void {
  openFor(change, unusedTable(change) ?? newTableId(change), people);
}

/** The first table if it is free, or else one that has long been left. Tables are used again, so that their number stays small. */
function unusedTable({ room: { head, tables }, now }: Change): string | undefined {
  if (!tables.has(head.ref.id)) return head.ref.id;
  const leftAt = ({ places }: RoomTable): number => Math.max(-Infinity, ...places.map(({ since }) => since));
  const empty = [...tables.values()].filter((table) => withGuests(table).people === 0);
  const free = empty.filter((table) => leftAt(table) + WAITS.givenUpMs <= now);
  const table = free.find((table) => idOf(table) === head.ref.id) ?? free[0];
  if (table || tables.size < ROOM_LIMITS.people) return table && idOf(table);
  return empty.sort((a, b) => leftAt(a) - leftAt(b)).map(idOf)[0];
}

/** If the table has someone alone at a break, finds them company. At the end of a match they are to move there. */
export function findCompany({ room, now }: Change, id: string): Offer {
  const own = room.tables.get(id);
  if (!own?.alone) return null;
  const found = companyFor(withGuests(own), [...room.tables.values()].map(withGuests), now);
  const company = found && room.tables.get(idOf(found));
  if (!company) return null;
  room.tables.set(id, withPersonLeaving(own, now));
  room.tables.set(idOf(company), withPlaceKept(company, now));
  if (own.overview.phase === "matchOver") {
    editAsker(room, own.alone, { move: { table: idOf(company), until: now + WAITS.placeMs } });
  }
  return idOf(company);
}
