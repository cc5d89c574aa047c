import { LIMITS } from "../protocol/limits.ts";

/**
 * The ids of a person's latest played moves, by which a repeat is recognised. They are packed into one string, because
 * the table is serialised on every move and a list of 64 short strings is slow to serialise.
 */
export interface PlayedIds {
  /** Oldest first. Each id is escaped, and has a space on either side. */
  packed: string;
  count: number;
  last: string | null;
}

export const NO_PLAYED_IDS: PlayedIds = { packed: " ", count: 0, last: null };

export function hasPlayed({ packed }: PlayedIds, id: string): boolean {
  return packed.includes(` ${escaped(id)} `);
}

export function withPlayed({ packed, count }: PlayedIds, id: string): PlayedIds {
  const full = count === LIMITS.rememberedMoves;
  const kept = full ? packed.slice(packed.indexOf(" ", 1)) : packed;
  return { packed: [kept, escaped(id), " "].join(""), count: full ? count : count + 1, last: id };
}

function escaped(id: string): string {
  return id.replace(/[% ]/g, encodeURIComponent);
}
