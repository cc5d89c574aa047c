/** What a rating is, and how it is shown. */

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

/** For so many rounds someone is a newcomer: their rating is provisional, and the page helps them among people. */
export const FIRST_ROUNDS = 15;

export function isProvisional({ rounds }: Rating): boolean {
  return rounds < FIRST_ROUNDS;
}

export function shownRating({ mu }: Skill): number {
  return Math.round(mu);
}

/** The least rating of each rank but the lowest. */
const RANKS = [1_200, 1_350, 1_500, 1_650, 1_800, 1_950];

/** From 0, for the lowest. */
export function rankAt(rating: number): number {
  return RANKS.filter((least) => rating >= least).length;
}
