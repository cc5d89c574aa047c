/** What is kept of each day's puzzle, and the streak that follows from it. */
import { DAY_MS, dayNumber, isDate } from "../../../worker/game/puzzles/dates.ts";
import type { Effort } from "../../practice/problem.ts";

/** A moment, by a clock that is `offset` minutes behind UTC. */
export interface Moment {
  at: number;
  offset: number;
}

export interface Day extends Effort {
  solved?: true;
  /** Set if it was solved on its own day, or was begun then and solved without leaving it. */
  onTime?: Moment;
}

export type Days = Record<string, Day | undefined>;

export function dayAt({ at, offset }: Moment): number {
  return Math.floor((at - offset * 60_000) / DAY_MS);
}

interface Link extends Moment {
  day: number;
}

/** A day is missed only if it is missed by both clocks, so that a journey which skips a date costs nothing. */
function follows(earlier: Link, later: Link): boolean {
  return Math.min(later.day, dayAt({ at: later.at, offset: earlier.offset })) <= earlier.day + 1;
}

/** The run of days that is still going at `now`, and the longest that there has been. */
export function streaksOf(days: Days, now: Moment): { current: number; best: number } {
  const links = Object.entries(days)
    .flatMap(([date, day]) => (isDate(date) && day?.onTime ? { ...day.onTime, day: dayNumber(date) } : []))
    .sort((a, b) => a.day - b.day);
  let run = 0;
  let best = 0;
  let last: Link | null = null;
  for (const link of links) {
    run = last && follows(last, link) ? run + 1 : 1;
    best = Math.max(best, run);
    last = link;
  }
  return { current: last && follows(last, { ...now, day: dayAt(now) }) ? run : 0, best };
}
