/** The starts of a series, across changes of the clocks. */

import { Temporal } from "temporal-polyfill";
import { ROOM_LIMITS } from "../../game/protocol/limits.ts";
import type { Schedule } from "./room.ts";

const DAY_MS = 86_400_000;
const DAYS = { daily: 1, weekly: 7 };

/** An offset such as "+02:00" is not one, since it never follows the clocks. */
export function isTimeZone(name: string): boolean {
  try {
    return /^[a-z][\w+/-]*$/i.test(name) && Boolean(Temporal.Now.zonedDateTimeISO(name));
  } catch {
    return false;
  }
}

/** How many starts of a series come before this one, counting any that are skipped. */
export function indexOf(start: number, series: Schedule["series"]): number {
  return series ? Math.round((start - series.first) / DAY_MS / DAYS[series.repeat]) : 0;
}

/** These starts, with as many after them as a series keeps ahead. Each is counted from the first, so a skipped hour moves only one. */
export function toppedUp(starts: number[], series: Schedule["series"]): number[] {
  const [all, last] = [[...starts], starts.at(-1)];
  if (!series || last === undefined) return all;
  const first = Temporal.Instant.fromEpochMilliseconds(series.first).toZonedDateTimeISO(series.timeZone);
  const step = DAYS[series.repeat];
  let days = step * indexOf(last, series);
  while (all.length < ROOM_LIMITS.upcoming) {
    days += step;
    all.push(first.add({ days }).epochMilliseconds);
  }
  return all;
}
