/** The handicaps that the page offers a host, from how the evening has gone. */

import type { SeatView, State } from "../../client/index.ts";

export interface Handicap {
  seat: number;
  wins: number;
  hints: boolean;
}

/** Each seat is taken to have won this many rounds more than it has, so that one short match is not read as too much. */
const DOUBT = 0.5;
/** Below these shares of the rounds that a fair share would be, a seat gets the largest head start, and half of that. */
const [FAR_BEHIND, BEHIND] = [0.36, 0.55];

function handicapFor(
  { seats, options }: Pick<State, "seats" | "options">,
  { rounds, bot, hints }: SeatView,
): Omit<Handicap, "seat"> {
  const { won = 0, played = 0 } = rounds ?? {};
  const form = (won + DOUBT) / (played / seats.length + DOUBT);
  const most = options.winsNeeded - 1;
  // A match of one round has no room for a head start.
  const needsHints = most === 0 && form < FAR_BEHIND && bot === null && options.hints;
  return {
    wins: form < FAR_BEHIND ? most : form < BEHIND ? Math.floor(most / 2) : 0,
    hints: hints === true || needsHints,
  };
}

/** The changes that would even the next match up. A head start is taken back once its seat has caught up. */
export function offeredHandicaps(state: Pick<State, "seats" | "options">): Handicap[] {
  return state.seats.flatMap((view, seat) => {
    const handicap = handicapFor(state, view);
    const isNew = handicap.wins !== (view.headStart ?? 0) || handicap.hints !== (view.hints === true);
    return isNew && view.rounds ? { seat, ...handicap } : [];
  });
}
