/** The house bots' ratings. They never move, so a rating means the same on every site. `npm run calibrate` measures them. */
import type { Skill } from "../protocol/ratings.ts";
import { interpolate } from "./abilities.ts";
import ANCHORS from "./anchors.json" with { type: "json" };

const RATING_BY_STRENGTH = ANCHORS.map(({ strength, rating }) => [strength, rating] as const);
const STRENGTH_BY_RATING = ANCHORS.map(({ strength, rating }) => [rating, strength] as const);

/** The bots are weaker than their people by this share of the doubt in those people's ratings: most of all for someone new. */
const MARGIN = 0.75;

export function skillOfBot(strength: number): Skill {
  return { mu: interpolate(RATING_BY_STRENGTH, strength), sigma: 0 };
}

/** The strength against which people of these skills win a little more than their share. */
export function matchedStrength(people: Skill[]): number {
  const total = people.reduce((sum, { mu, sigma }) => sum + mu - MARGIN * sigma, 0);
  return Math.round(interpolate(STRENGTH_BY_RATING, total / Math.max(1, people.length)));
}
