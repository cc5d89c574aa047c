/** A player's stored profile, as plain functions of what tables have reported. */
import type { Profile } from "../game/protocol/documents.ts";
import { LIMITS } from "../game/protocol/limits.ts";
import { isProvisional, NEW_RATING, type Rating, shownRating } from "../game/protocol/ratings.ts";
import type { PlayerReport, Receipt } from "../game/table/reports.ts";
import { rated } from "./rating.ts";

/** The number of this layout. Once it is released, a change to it needs a new number and a migration. */
export const FORMAT = 1;

export interface StoredProfile extends Pick<Profile, "name" | "history" | "matches"> {
  format: typeof FORMAT;
  rating: Rating;
  usedAt: number;
  /** The last report taken from each table, the latest table first. */
  taken: { table: string; id: number }[];
}

export const NEW_PROFILE: StoredProfile = {
  format: FORMAT,
  name: null,
  rating: NEW_RATING,
  history: [],
  matches: [],
  usedAt: 0,
  taken: [],
};

/** The very same object if it has taken this report before. */
export function withReport(profile: StoredProfile, table: string, report: PlayerReport): StoredProfile {
  const { id, at, name, round, match } = report;
  if (profile.taken.some((last) => last.table === table && last.id >= id)) return profile;

  const rating = round ? rated(profile.rating, round) : profile.rating;
  const shown = shownRating(rating);
  const { history, matches, taken } = profile;
  return {
    ...profile,
    name,
    rating,
    history: round ? [...history, { at, rating: shown }].slice(-LIMITS.profileRounds) : history,
    matches: match
      ? [{ table, ...match, endedAt: at, rating: shown }, ...matches]
          .sort((a, b) => b.endedAt - a.endedAt)
          .slice(0, LIMITS.profileMatches)
      : matches,
    taken: [{ table, id }, ...taken.filter((last) => last.table !== table)].slice(0, LIMITS.profileTables),
  };
}

export function receiptOf({ rating, history }: StoredProfile): Receipt {
  const before = history.at(-2)?.rating ?? shownRating(NEW_RATING);
  return { rating: rating.rounds > 0 ? rating : null, change: shownRating(rating) - before };
}

export function documentOf(player: string, { name, rating, history, matches }: StoredProfile): Profile {
  return {
    player,
    name,
    rating: shownRating(rating),
    provisional: isProvisional(rating),
    rounds: rating.rounds,
    history,
    matches,
  };
}
