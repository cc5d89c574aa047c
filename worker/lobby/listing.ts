/** The Lobby's decisions, as plain functions of what it has been told. */
import type { PaceName } from "../engine/index.ts";
import type { Overview, Report } from "../protocol/documents.ts";
import { WAITS } from "../protocol/limits.ts";

const MOST_LISTED = 100;

export interface Listing extends Report {
  expires: number;
  /** When each place kept for a caller of quick play runs out, soonest first. */
  kept: number[];
}

/** A table's new listing. Each arrival since the last one has taken up a kept place. */
export function relisted(old: Listing | undefined, report: Report, expires: number, now: number): Listing {
  const arrived = Math.max(0, report.arrivals - (old?.arrivals ?? 0));
  return { ...report, expires, kept: old ? stillKept(old, now).slice(arrived) : [] };
}

export function withPlaceKept(listing: Listing, now: number): Listing {
  const until = now + WAITS.placeMs;
  return { ...listing, expires: Math.max(listing.expires, until), kept: [...stillKept(listing, now), until] };
}

/** The fullest matching table that has room, so that people meet instead of spreading out. */
export function bestTable(
  listings: Iterable<Listing>,
  seats: number,
  pace: PaceName,
  now: number,
): Listing | undefined {
  const taken = (listing: Listing): number => listing.people + stillKept(listing, now).length;
  let best: Listing | undefined;
  for (const listing of listings) {
    const { options } = listing.overview;
    if (!listing.listed || options.mode !== "realtime" || options.seats !== seats || options.pace !== pace) continue;
    if (taken(listing) < seats && (!best || taken(listing) > taken(best))) best = listing;
  }
  return best;
}

/** The tables worth showing, busiest first. */
export function shown(listings: Iterable<Listing>): Overview[] {
  return [...listings]
    .filter((listing) => listing.listed)
    .sort((a, b) => b.people - a.people)
    .slice(0, MOST_LISTED)
    .map((listing) => listing.overview);
}

function stillKept(listing: Listing, now: number): number[] {
  return listing.kept.filter((until) => until > now);
}
