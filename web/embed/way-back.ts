/** How an embed finds its player's seat again after a reload. */
import { effect } from "@preact/signals";
import { api, isNotFound } from "../app/api.ts";
import { adopt, identity, isIdentity } from "../app/identity.ts";
import { forgetSeat, isStillHeld, type KeptSeat, keepSeat, keptSeats } from "../app/kept-seats.ts";
import { frameNumber } from "../app/router.ts";
import { remember } from "../app/storage.ts";
import type { Place } from "./config.ts";
import { askToKeep, site } from "./parent.ts";
import { accepted } from "./token.ts";

export function embedName(place: Place): string {
  return JSON.stringify([site, frameNumber, place]) + (accepted.value?.holder ?? "");
}

/** The player's seat at the embed's table or in its room, if they have one. Quick play has no table, so there it is the seat last taken here. */
export async function heldSeat(place: Place, id: string | null): Promise<KeptSeat | null> {
  // Two members can share a browser, and so its key.
  const isOwn = (seat: KeptSeat): boolean => place.kind !== "members" || seat.embed === embedName(place);
  const seat = keptSeats()
    .filter(isOwn)
    .find((seat) => (id ? [seat.table, seat.room].includes(id) : seat.embed === embedName(place)));
  if (!seat) return null;
  try {
    if (isStillHeld(seat, await api.getTable(seat.table))) return seat;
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
