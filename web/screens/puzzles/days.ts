/** The player's days at the daily puzzle. */

import { dateOfDay } from "../../../worker/game/puzzles/dates.ts";
import { type Effort, NO_EFFORT } from "../../practice/problem.ts";
import { type Day, dayNow, days, now } from "../../storage/progress.ts";

export function today(): string {
  return dateOfDay(dayNow());
}

export function dayOf(date: string): Day {
  return { ...NO_EFFORT, ...days.value[date] };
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
