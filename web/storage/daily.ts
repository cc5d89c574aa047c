import { personal } from "./identity.ts";

/** The player's days at the daily puzzle, by date. web/screens/puzzles/days.ts says what each holds. */
export const dailyEntry = personal<object>("daily", {}, (value) => typeof value === "object" && value !== null);

export function hasTriedDaily(): boolean {
  return Object.keys(dailyEntry.value).length > 0;
}
