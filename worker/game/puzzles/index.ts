/** The daily puzzle. Published as `ciq-live/puzzles`. */
export { dailyPuzzle } from "./daily.ts";
export type { Puzzle } from "./puzzle.ts";
