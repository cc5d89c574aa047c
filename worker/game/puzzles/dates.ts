/** Calendar dates, written as "2027-01-31". */

const DAY_MS = 86_400_000;

/** Days since 1970-01-01, or NaN if the text is not a real date. */
export function dayNumber(date: string): number {
  const day = /^\d{4}-\d\d-\d\d$/.test(date) ? Date.parse(date) / DAY_MS : Number.NaN;
  // Some runtimes read 30 February as a day in March.
  return !Number.isNaN(day) && dateOfDay(day) === date ? day : Number.NaN;
}

export function isDate(text: string): boolean {
  return !Number.isNaN(dayNumber(text));
}

export function dateOfDay(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

/** From 0 for Monday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % 7;
}
