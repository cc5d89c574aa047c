/** This browser's days at the daily puzzle. */

import { DAY_MS, dateOfDay, dayNumber, isDate } from "../../../worker/game/puzzles/dates.ts";
import { type Effort, NO_EFFORT } from "../../practice/problem.ts";
import { dailyEntry } from "../../storage/daily.ts";
import type { Entry } from "../../storage/entries.ts";

const days = dailyEntry as Entry<Days>;

function now(): Moment {
  return { at: Date.now(), offset: new Date().getTimezoneOffset() };
}

export function today(): string {
  return dateOfDay(dayAt(now()));
}

export function dayOf(date: string): Day {
  return { ...NO_EFFORT, ...days.value[date] };
}

export function streaks(): ReturnType<typeof streaksOf> {
  return streaksOf(days.value, now());
}

/** Once a day is solved, playing it again changes nothing. */
function update(date: string, changes: Partial<Day>): void {
  if (!dayOf(date).solved) days.value = { ...days.value, [date]: { ...dayOf(date), ...changes } };
}

export function noteEffort(date: string, { wrong, hints }: Effort): void {
  update(date, { wrong, hints });
}

export function noteSolved(date: string, isOnTime: boolean): void {
  update(date, { solved: true, ...(isOnTime && { onTime: now() }) });
}

/** In the page's language and its usual calendar. */
export function dateText(date: string, parts: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(document.documentElement.lang, { ...parts, timeZone: "UTC" });
}

/** A moment, by a clock that is `offset` minutes behind UTC. */
export interface Moment {
  at: number;
  offset: number;
}

interface Day extends Effort {
  solved?: true;
  /** Set if it was solved on its own day, or was begun then and solved without leaving it. */
  onTime?: Moment;
}

export type Days = Record<string, Day | undefined>;

function dayAt({ at, offset }: Moment): number {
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
