/** How much of a player's round trip is allowed for. The table and the page must agree on it. */

/** The most that anyone is given, and so the most that a lie can gain. */
const MOST_ALLOWED_MS = 500;
/** The longest round trip that a client may tell of. */
export const MOST_TOLD_MS = 10_000;

export function allowanceFor(lag = 0): number {
  return Math.min(lag, MOST_ALLOWED_MS);
}

/** The allowance of the slowest of these players, to whom everyone else keeps pace. */
export function slowestOf(players: readonly { lag?: number | undefined }[]): number {
  return Math.max(0, ...players.map(({ lag }) => allowanceFor(lag)));
}
