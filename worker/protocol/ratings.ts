/** Ratings, and what a table and a Player object tell each other. */

/** OpenSkill's estimate of a player, in rating points, and its uncertainty. */
export interface Skill {
  mu: number;
  sigma: number;
}

export interface Rating extends Skill {
  /** How many rounds it rests on. */
  rounds: number;
}

export const NEW_RATING: Rating = { mu: 1_250, sigma: 190, rounds: 0 };

const PROVISIONAL_ROUNDS = 15;

export function isProvisional({ rounds }: Rating): boolean {
  return rounds < PROVISIONAL_ROUNDS;
}

export function shownRating({ mu }: Skill): number {
  return Math.round(mu);
}

export interface RoundReport {
  result: "won" | "lost" | "walkedOut";
  /** They played a move that the page had made for them. */
  hinted: boolean;
  /** Those whom they beat, lost to or walked out on, as they were rated at the deal. */
  opponents: Skill[];
}

interface MatchReport {
  match: number;
  won: boolean;
}

/** A rated round or a finished match, for one player's profile. */
export interface PlayerReport {
  /** It only rises at one table, even at a room that has expired and been opened again. */
  id: number;
  at: number;
  player: string;
  name: string;
  round?: RoundReport;
  match?: MatchReport;
}

/** A Player object's answer. */
export interface Receipt {
  /** Null until a round has been rated. */
  rating: Rating | null;
  /** What the last rated round did to it. */
  change: number;
}

/** A Player object, as a table sees it. */
export interface PlayerApi {
  /** Takes each report once, however often it is sent. With none, it only tells the rating. */
  report(table: string, reports: PlayerReport[]): Receipt;
}
