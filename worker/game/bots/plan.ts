/** Weighing moves by what has been learned of the positions that they leave. */
import type { Action, Sight } from "../engine/index.ts";
import { candidatesOf, cardsInView } from "./candidates.ts";
import { Features } from "./features.ts";
import { Network } from "./network.ts";

export interface Weighed {
  move: Action;
  figures: number[];
  /** The log of the odds of winning the round after it. */
  odds: number;
}

export function weigh(sight: Sight, now: number, weights: Float64Array): Weighed[] {
  const cards = cardsInView(sight.hand);
  const [features, network] = [new Features(sight, cards, now), new Network(weights)];
  return candidatesOf(sight, cards).map((candidate) => {
    const figures = features.of(candidate);
    return { move: candidate.move, figures, odds: network.oddsOf(figures) };
  });
}
