/** Choosing a table for someone, from what tables have reported. The Lobby and every Room do it with these functions. */
import { WAITS } from "../game/protocol/waits.ts";
import type { Report } from "../game/table/reports.ts";

/** Ratings that differ by less than this are alike. */
const LIKE_RATING = 200;

export interface Listing extends Report {
  /** When each place that is kept for someone runs out, soonest first. */
  kept: number[];
  /** Until then its one person may be moving to another table, so nobody is sent to this one. */
  leavingUntil?: number;
  /** Where its first caller was, if quick play made it and Cloudflare knew. The table runs near there. */
  continent?: string | null;
}

/** What someone would like of a table. */
export interface Wish {
  continent?: string | null | undefined;
  rating?: number | undefined;
}

/** A table's new listing. Each arrival since the last one has taken up a kept place. */
export function relisted<R extends Report>(old: Listing | undefined, report: R, now: number): Listing & R {
  const arrived = Math.max(0, report.arrivals - (old?.arrivals ?? 0));
  return {
    ...old,
    ...report,
    alone: report.alone,
    rating: report.rating ?? old?.rating,
    kept: old ? stillKept(old, now).slice(arrived) : [],
  };
}

export function withPlaceKept<L extends Listing>(listing: L, now: number): L {
  return { ...listing, kept: [...stillKept(listing, now), now + WAITS.placeMs] };
}

export function withPersonLeaving<L extends Listing>(listing: L, now: number): L {
  return { ...listing, leavingUntil: now + WAITS.placeMs };
}

/** One that has room: on the wished continent if any is, then with people of like rating, then the fullest, so that people meet. */
export function bestTable<L extends Listing>(listings: L[], wish: Wish, now: number): L | undefined {
  const isNear = ({ continent }: Listing): number => Number(continent === wish.continent);
  const gap = (listing: Listing): number =>
    placesTaken(listing, now) === 0
      ? Number.MAX_SAFE_INTEGER
      : Math.floor(Math.abs((listing.rating ?? Number.NaN) - (wish.rating ?? Number.NaN)) / LIKE_RATING) || 0;
  const open = listings.filter(
    (listing) =>
      listing.listed &&
      !isAhead(listing.leavingUntil ?? 0, now) &&
      placesTaken(listing, now) < listing.overview.options.seats,
  );
  return open.sort((a, b) => isNear(b) - isNear(a) || gap(a) - gap(b) || placesTaken(b, now) - placesTaken(a, now))[0];
}

/** The table to offer to someone who is alone with bots at `own`, unless another is on their way there. */
export function companyFor<L extends Listing>(own: Listing, listings: L[], now: number): L | undefined {
  const { alone } = own;
  if (alone === undefined || placesTaken(own, now) > 1) return undefined;
  const peopled = listings.filter(
    ({ overview, people, leavers }) => overview.id !== own.overview.id && people > 0 && !leavers?.includes(alone),
  );
  return bestTable(peopled, own, now);
}

function placesTaken(listing: Listing, now: number): number {
  return listing.people + stillKept(listing, now).length;
}

function stillKept(listing: Listing, now: number): number[] {
  return listing.kept.filter((until) => isAhead(until, now));
}

/** A time that is too far off was set before the machine's clock was set back. */
function isAhead(until: number, now: number): boolean {
  return until > now && until <= now + WAITS.placeMs;
}
