import { seeded } from "../engine/index.ts";
import { dayNumber, isDate, weekdayOf } from "./dates.ts";
import { findPuzzle, type Puzzle } from "./puzzle.ts";
import { type Recipe, THEMES } from "./recipe.ts";
import { finished, type Steps } from "./steps.ts";

const DAY = { seats: 3, mostAnswers: 6 };
const PICTURES = ["queen", "king", "ace"] as const;

/** From Monday. A change here would change the puzzles of past dates. */
const WEEK: readonly Recipe[] = [
  { ...DAY, cards: 3, leastWrong: 15, themes: [], avoids: THEMES },
  { ...DAY, cards: 3, leastWrong: 20, themes: PICTURES, avoids: ["sabotage", "smuggle", "jack"] },
  { ...DAY, cards: 4, leastWrong: 30, themes: PICTURES, avoids: ["sabotage"] },
  { ...DAY, cards: 4, leastWrong: 30, themes: ["bribe", "smuggle"], avoids: ["sabotage"] },
  { ...DAY, cards: 5, leastWrong: 50, themes: ["sabotage"], avoids: [] },
  { ...DAY, cards: 6, leastWrong: 60, themes: ["sabotage"], avoids: [] },
  { ...DAY, cards: 7, mostAnswers: 8, leastWrong: 60, themes: ["sabotage"], avoids: [] },
];

export function findDailyPuzzle(date: string): Steps<Puzzle> {
  if (typeof date !== "string" || !isDate(date)) {
    throw new RangeError(`A puzzle's date must be a real one, written like "2027-01-31", not ${JSON.stringify(date)}`);
  }
  return findPuzzle(WEEK[weekdayOf(date)] as Recipe, seeded(dayNumber(date)));
}

/**
 * The puzzle of a date, which is the same everywhere and for ever. Seat 0 can go out in one move.
 *
 * @example
 * const { position, answers } = dailyPuzzle("2027-01-31");
 */
export function dailyPuzzle(date: string): Puzzle {
  return finished(findDailyPuzzle(date));
}
