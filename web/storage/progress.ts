/** What the player has done at the voyage and the daily puzzle. web/session/profile.ts keeps it in step with their profile. */

import { computed } from "@preact/signals";
import { dayAt, merged, NO_PROGRESS, type Progress, type Run, streakAt } from "../../worker/game/protocol/progress.ts";
import { dateOfDay, dayNumber } from "../../worker/game/puzzles/dates.ts";
import { perHost } from "../host.ts";
import { personal } from "./identity.ts";

/** A moment, by a clock that is `offset` minutes behind UTC. */
export type Moment = Pick<Run, "at" | "offset">;

/** One day's puzzle, as it was played in this browser. */
export interface Day {
  wrong: number;
  hints: number;
  solved?: true;
  /** Set if it was solved on its own day, or was begun then and solved without leaving it. */
  onTime?: Moment;
}

export const days = personal<Record<string, Day | undefined>>(
  "daily",
  {},
  (value) => typeof value === "object" && value !== null,
);

const kept = personal("progress", NO_PROGRESS, (value) => {
  const { stages, runs } = (value ?? {}) as Partial<Progress>;
  return Boolean(stages) && Array.isArray(runs);
});

export function hasTriedDaily(): boolean {
  return Object.keys(days.value).length > 0;
}

/** The map asks for it at every stage, and it goes through every day that has been played. */
const whole = perHost(() =>
  computed(() => {
    const runs = Object.entries(days.value).flatMap(([date, day]) => {
      const first = dayNumber(date);
      return day?.onTime && first >= 0 ? { first, last: first, ...day.onTime } : [];
    });
    return merged(kept.value, { ...NO_PROGRESS, runs });
  }),
);

export function progress(): Progress {
  return whole().value;
}

export function addProgress(more: Partial<Progress>): void {
  kept.value = merged(progress(), { ...NO_PROGRESS, ...more });
}

/** A day that was solved after the erasure stays. A stage has no date, so every one goes. */
export function forgetProgressUntil(time: number): void {
  days.value = Object.fromEntries(Object.entries(days.value).filter(([, day]) => (day?.onTime?.at ?? 0) > time));
  kept.value = NO_PROGRESS;
}

export function now(): Moment {
  return { at: Date.now(), offset: new Date().getTimezoneOffset() };
}

/** Days since 1970, by this device's clock. */
export function dayNow(): number {
  const { at, offset } = now();
  return dayAt(at, offset);
}

export function streak(): number {
  const { at, offset } = now();
  return streakAt(progress(), at, offset);
}

/** Here or on another device. */
export function wasSolvedOnTime(day: number): boolean {
  return progress().runs.some(({ first, last }) => first <= day && day <= last);
}

/** On time on any device, or late on this one. */
export function wasSolved(day: number): boolean {
  return wasSolvedOnTime(day) || days.value[dateOfDay(day)]?.solved === true;
}
