/** Weighing moves by what has been learned of the positions that they leave. */
import { type Action, fraction, type Random, type Sight } from "../engine/index.ts";
import type { Ability } from "./abilities.ts";
import { candidatesOf, cardsInView, MOST_TARGETS } from "./candidates.ts";
import { Features } from "./features.ts";
import { Network } from "./network.ts";
import type { Manner } from "./styles.ts";
import DUEL from "./weights-duel.json" with { type: "json" };
import TABLE from "./weights-table.json" with { type: "json" };

/** A duel is so unlike a larger table that it has a network of its own. */
const WEIGHTS = { duel: Float64Array.from(DUEL), table: Float64Array.from(TABLE) };
/** What a bot will give up to play in its style, in the log of the odds. In a duel each move counts for more. */
const LIKING = { duel: 0.12, table: 0.25 };
/** By how much of itself a bot's doubt grows with each further port that it has to weigh. */
const DOUBT_PER_PORT = 2.25;
/** The share of its doubt by which a bot overrates a hire. Of the errors that cost it as much, this gives a habit least. */
const CAUTION = 0.5;

function kindOf({ seats }: Sight): keyof typeof WEIGHTS {
  return seats.length === 2 ? "duel" : "table";
}

export interface Weighed {
  move: Action;
  figures: number[];
  /** The log of the odds of winning the round after it. */
  odds: number;
}

export function weigh(sight: Sight, now: number, weights: Float64Array = WEIGHTS[kindOf(sight)]): Weighed[] {
  const cards = cardsInView(sight.hand);
  const [features, network] = [new Features(sight, cards, now), new Network(weights)];
  return candidatesOf(sight, cards).map((candidate) => {
    const figures = features.of(candidate);
    return { move: candidate.move, figures, odds: network.oddsOf(figures) };
  });
}

/** The action that leaves the best odds. A lock may stop it for now, so send it armed. */
export function plannedAction(
  sight: Sight,
  { doubt }: Ability,
  now: number,
  random: Random,
  likes?: Manner["likes"],
): Action {
  const ports = Math.min(sight.seats.length - 1, MOST_TARGETS);
  const error = doubt * (1 + DOUBT_PER_PORT * (ports - 1));
  const bias = (move: Action): number =>
    (move.type === "hire" ? CAUTION * doubt : 0) + (likes?.(move, sight) ? LIKING[kindOf(sight)] : 0);
  const scored = weigh(sight, now).map(({ move, odds }) => ({
    move,
    score: odds + error * fraction(random) + bias(move),
  }));
  return scored.reduce((best, next) => (next.score > best.score ? next : best)).move;
}
