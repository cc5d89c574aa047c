/** What a round does to a rating. */
import { rate } from "openskill";
import { bradleyTerryFull } from "openskill/models";
import { skillOfBot } from "../game/bots/anchors.ts";
import type { Rating, Skill } from "../game/protocol/ratings.ts";
import { STRENGTHS } from "../game/protocol/vocabulary.ts";
import type { RoundReport } from "../game/table/reports.ts";

/**
 * A round is a winner against each loser, and says nothing of one loser against another: as a tie it would lift the weakest.
 * `beta` makes a lead of 400 about ten wins to one, and `tau` keeps a long-standing rating able to move.
 */
const MODEL = { model: bradleyTerryFull, beta: 115, tau: 5 };

/** A win over someone this far below earns nothing, or it could be repeated without end. */
const TOO_WEAK = 400;
const HINTED_CEILING = skillOfBot(STRENGTHS.normal).mu;
const FLOOR = 500;
/** The model adds up a winner's opponents as if each were a game of its own, so one win at a large table would count for too much. */
const MOST_GAIN = 160;
const LEAST_DOUBT_KEPT = 0.85;

function against(before: Skill, opponents: Skill[], won: boolean): Skill {
  if (opponents.length === 0) return before;
  const teams = [before, ...opponents].map(({ mu, sigma }) => [{ mu, sigma }]);
  const rank = teams.map((_, team) => ((team === 0) === won ? 1 : 2));
  return rate(teams, { ...MODEL, rank })[0]?.[0] ?? before;
}

function skillAfter(before: Skill, { result, opponents }: RoundReport): Skill {
  if (result === "won")
    return against(
      before,
      opponents.filter(({ mu }) => before.mu - mu < TOO_WEAK),
      true,
    );
  if (result === "lost") return against(before, opponents, false);
  // The loss that costs most, so that walking out saves nothing.
  return opponents.map((opponent) => against(before, [opponent], false)).sort((a, b) => a.mu - b.mu)[0] ?? before;
}

export function rated(before: Rating, report: RoundReport): Rating {
  const { mu, sigma } = skillAfter(before, report);
  const ceiling = Math.min(before.mu + MOST_GAIN, report.hinted ? Math.max(before.mu, HINTED_CEILING) : Infinity);
  return {
    mu: Math.max(FLOOR, Math.min(ceiling, mu)),
    sigma: Math.max(sigma, LEAST_DOUBT_KEPT * before.sigma),
    rounds: before.rounds + 1,
  };
}
