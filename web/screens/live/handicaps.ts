/** The handicaps that the page offers a host, from how the evening has gone. */

import type { SeatView, State } from "../../client/index.ts";

export interface Handicap {
  seat: number;
  wins: number;
  hints?: true;
}

/** Each seat is taken to have won this many rounds more than it has, so that one short match is not read as too much. */
const DOUBT = 0.5;
/** Below these forms a seat gets the largest head start, and half of that. */
const [FAR_BEHIND, BEHIND] = [0.55, 0.75];

/** The rounds that a seat has won, over its fair share of those that it has played. */
function formOf({ rounds }: SeatView, seats: number): number {
  return rounds ? (rounds.won + DOUBT) / (rounds.played / seats + DOUBT) : 1;
}

/**
 * The changes that would even the next match up. Only those in last place are given a head start, since each one
 * weakens the others'. It is taken back once they catch up.
 */
export function offeredHandicaps({ seats, options }: Pick<State, "seats" | "options">): Handicap[] {
  const forms = seats.map((view) => formOf(view, seats.length));
  const worst = Math.min(...forms);
  const isPersonLast = seats.some(({ bot }, seat) => bot === null && forms[seat] === worst);
  const most = options.winsNeeded - 1;
  return seats.flatMap(({ headStart = 0, hints = false, bot }, seat) => {
    const isBehind = forms[seat] === worst && worst < BEHIND && (bot === null || !isPersonLast);
    const kept = (forms[seat] ?? 1) < BEHIND ? headStart : 0;
    const wins = isBehind ? Math.max(kept, worst < FAR_BEHIND ? most : Math.floor(most / 2)) : kept;
    // A match of one round has no room for a head start.
    const needsHints = isBehind && worst < FAR_BEHIND && most === 0 && !hints && bot === null && options.hints;
    return wins !== headStart || needsHints ? { seat, wins, ...(needsHints && { hints: true as const }) } : [];
  });
}
