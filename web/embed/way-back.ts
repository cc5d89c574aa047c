/** How an embed finds its player's seat again after a reload. */
import { effect } from "@preact/signals";
import { api, isNotFound } from "../app/api.ts";
import { adopt, identity, isIdentity } from "../app/identity.ts";
import { forgetSeat, isStillHeld, type KeptSeat, keepSeat, keptSeats } from "../app/kept-seats.ts";
import { frameNumber } from "../app/router.ts";
import { remember } from "../app/storage.ts";
import type { Summary } from "../client/index.ts";
import type { Place } from "./config.ts";
import { askToKeep, site } from "./parent.ts";

/** Someone who was at the table this lately is taken straight back. After that they are only offered their seat. */
const RECENT_MS = 600_000;

export function embedName(place: Place): string {
  return JSON.stringify([site, frameNumber, place]);
}

export function isRecent({ seenAt }: KeptSeat): boolean {
  return Date.now() - seenAt < RECENT_MS;
}

/** The player's seat at the embed's table, if they have one. Quick play has no table, so there it is the seat last taken here. */
export async function heldSeat(place: Place, table: Summary | null): Promise<KeptSeat | null> {
  const seat = keptSeats().find((seat) => (table ? seat.table === table.id : seat.embed === embedName(place)));
  if (!seat) return null;
  try {
    if (isStillHeld(seat, table ?? (await api.getTable(seat.table)))) return seat;
  } catch (error) {
    if (!isNotFound(error)) return seat;
  }
  forgetSeat(seat.table);
  return null;
}

/** Where the frame has no storage, the element keeps the player and their seats for it. */
export function borrowStorage(): void {
  if (remember("probe", 1) && remember("probe", null)) return;
  try {
    const { player, seats } = JSON.parse(decodeURIComponent(location.hash.slice(1)));
    if (isIdentity(player)) adopt(player);
    for (const seat of seats) keepSeat(seat);
  } catch {
    // Nothing was kept.
  }
  let hasSat = false;
  effect(() => {
    const seats = keptSeats();
    hasSat ||= seats.length > 0;
    if (hasSat) askToKeep(JSON.stringify({ player: identity(), seats }));
  });
}
