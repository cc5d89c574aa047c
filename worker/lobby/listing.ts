/** The Lobby's decisions, as plain functions of what it has been told. */
import type { PaceName } from "../engine/index.ts";
import type { Overview, Report } from "../protocol/documents.ts";
import { WAITS } from "../protocol/limits.ts";

const MOST_LISTED = 100;
/** Ratings that differ by less than this are alike. */
const LIKE_RATING = 200;

export interface Listing extends Report {
  expires: number;
  /** When each place kept for a caller of quick play runs out, soonest first. */
  kept: number[];
  /** Where its first caller was, if quick play made it and Cloudflare knew. The table runs near there. */
  continent?: string | null;
}

/** What a caller of quick play is looking for. */
export interface Wish {
  seats: number;
  pace: PaceName;
  continent: string | null;
  rating: number;
  /** A table to pass over. */
  not: string | null;
}

/** A table's new listing. Each arrival since the last one has taken up a kept place. */
export function relisted(old: Listing | undefined, report: Report, expires: number, now: number): Listing {
  const arrived = Math.max(0, report.arrivals - (old?.arrivals ?? 0));
  return {
    ...old,
    ...report,
    rating: report.rating ?? old?.rating,
    expires,
    kept: old ? stillKept(old, now).slice(arrived) : [],
  };
}

export function withPlaceKept(listing: Listing, now: number): Listing {
  const until = now + WAITS.placeMs;
  return { ...listing, expires: Math.max(listing.expires, until), kept: [...stillKept(listing, now), until] };
}

/** A matching table that has room: on the caller's continent if any is, then with people of like rating, then the fullest, so that people meet. */
export function bestTable(listings: Iterable<Listing>, wish: Wish, now: number): Listing | undefined {
  const taken = (listing: Listing): number => listing.people + stillKept(listing, now).length;
  const isNear = ({ continent }: Listing): number => Number(continent === wish.continent);
  const gap = (listing: Listing): number =>
    taken(listing) === 0
      ? Number.MAX_SAFE_INTEGER
      : Math.floor(Math.abs((listing.rating ?? wish.rating) - wish.rating) / LIKE_RATING);
  const fitting = [...listings].filter((listing) => {
    const { id, options } = listing.overview;
    const matches = options.mode === "realtime" && options.seats === wish.seats && options.pace === wish.pace;
    return matches && listing.listed && id !== wish.not && taken(listing) < wish.seats;
  });
  return fitting.sort((a, b) => isNear(b) - isNear(a) || gap(a) - gap(b) || taken(b) - taken(a))[0];
}

/** The tables worth showing: those with a free seat first, and among them the busiest. */
export function shown(listings: Iterable<Listing>): Overview[] {
  const hasRoom = ({ people, overview }: Listing): number => Number(people < overview.options.seats);
  return [...listings]
    .filter((listing) => listing.listed)
    .sort((a, b) => hasRoom(b) - hasRoom(a) || b.people - a.people)
    .slice(0, MOST_LISTED)
    .map((listing) => listing.overview);
}

function stillKept(listing: Listing, now: number): number[] {
  // One that is too far off was kept before the machine's clock was set back.
  return listing.kept.filter((until) => until > now && until <= now + WAITS.placeMs);
}
