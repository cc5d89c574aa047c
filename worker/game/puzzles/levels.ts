/** The levels of the endless run of puzzles. */
import { oneOf, type Random } from "../engine/index.ts";
import { type Recipe, THEMES, type Theme } from "./recipe.ts";

export const TOP_LEVEL = 12;

/** With no theme chosen, the first levels need only numbers, as the short lesson does. */
const PLAIN_LEVELS = 3;

/** The fewest and the most cards in an answer. Beyond these such puzzles are too rare to find quickly. */
const LENGTHS: Record<Theme, [number, number]> = {
  bribe: [3, 5],
  sabotage: [3, 7],
  smuggle: [2, 5],
  jack: [3, 5],
  queen: [2, 5],
  king: [3, 4],
  ace: [2, 4],
};

/** `level` counts from 1. */
export function recipeFor(level: number, chosen: Theme | null, random: Random): Recipe {
  if (chosen === null && level <= PLAIN_LEVELS) {
    return { seats: 2, cards: level, mostAnswers: 90 / level, leastWrong: 2, themes: [], avoids: THEMES };
  }
  const theme = chosen ?? oneOf(random, THEMES);
  const first = chosen ? 1 : PLAIN_LEVELS + 1;
  const height = (level - first) / (TOP_LEVEL - first);
  const [fewest, most] = LENGTHS[theme];
  return {
    seats: height < 0.25 ? 2 : 3,
    cards: Math.round(fewest + height * (most - fewest)),
    mostAnswers: Math.round(20 - 12 * height),
    leastWrong: Math.round(5 + 45 * height),
    themes: [theme],
    avoids: theme === "sabotage" || height > 0.7 ? [] : ["sabotage"],
  };
}
