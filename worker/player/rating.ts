/** What a round does to a rating. */
import { rate } from "openskill";
import { bradleyTerryFull } from "openskill/models";
import { skillOfBot } from "../bots/anchors.ts";
import type { Rating, RoundReport } from "../protocol/ratings.ts";
import { STRENGTHS } from "../protocol/vocabulary.ts";

/**
 * A round is a winner against each loser, and says nothing of one loser against another: as a tie it would lift the weakest.
 * `beta` makes a lead of 400 about ten wins to one, and `tau` keeps a long-standing rating able to move.
 */
const MODEL = { model: bradleyTerryFull, beta: 115, tau: 5 };

/** A win over someone this far below earns nothing, or it could be repeated without end. */
const TOO_WEAK = 400;
const HINTED_CEILING = skillOfBot(STRENGTHS.normal).mu;
const FLOOR = 500;

export function rated(before: Rating, { won, hinted, opponents }: RoundReport): Rating {
  const counted = won ? opponents.filter(({ mu }) => before.mu - mu < TOO_WEAK) : opponents;
  const rounds = before.rounds + 1;
  if (counted.length === 0) return { ...before, rounds };

  const teams = [before, ...counted].map(({ mu, sigma }) => [{ mu, sigma }]);
  const rank = teams.map((_, team) => ((team === 0) === won ? 1 : 2));
  const { mu, sigma } = rate(teams, { ...MODEL, rank })[0]?.[0] ?? before;
  const ceiling = hinted ? Math.max(before.mu, HINTED_CEILING) : Infinity;
  return { mu: Math.max(FLOOR, Math.min(ceiling, mu)), sigma, rounds };
}
