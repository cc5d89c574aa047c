import { dateOfDay, dayNumber } from "../../worker/game/puzzles/dates.ts";

export const datesFrom = (first, count) => Array.from({ length: count }, (_, day) => dateOfDay(dayNumber(first) + day));

export const TEN_YEARS = datesFrom("2026-12-01", 3_653);
