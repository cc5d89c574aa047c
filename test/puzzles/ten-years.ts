/** `npm run puzzles`: checks the daily puzzle of every date in ten years. */
import { cardsOf } from "../../worker/game/engine/index.ts";
import { dailyPuzzle } from "../../worker/game/puzzles/index.ts";
import { checkPuzzle, lookOf } from "./checks.ts";
import { TEN_YEARS } from "./dates.ts";

const seen = new Map();
const faults = [];
for (const date of TEN_YEARS) {
  const puzzle = dailyPuzzle(date);
  try {
    if (cardsOf(checkPuzzle(puzzle)).length < 3) faults.push(`${date}: it has an answer of under three cards`);
  } catch (error) {
    faults.push(`${date}: ${error.message}`);
  }
  if (seen.has(lookOf(puzzle))) faults.push(`${date}: it is the same as ${seen.get(lookOf(puzzle))}`);
  seen.set(lookOf(puzzle), date);
}
console.log(
  [...faults, `${TEN_YEARS[0]} to ${TEN_YEARS.at(-1)}: ${seen.size} different puzzles, ${faults.length} faults`].join(
    "\n",
  ),
);
if (faults.length > 0) process.exitCode = 1;
