/** What a table allows for its players' round trips. The engine knows nothing of them. */

import { answererOf, type Round, seatAt } from "../engine/index.ts";
import { allowanceFor, slowestOf } from "../protocol/lag.ts";
import { everyone, lagAt, type Table } from "./table.ts";

/** The round trip that each player's client has told of. */
export type Lags = ReadonlyMap<string, number>;

/** A lag is never a change by itself. It is noted as part of the next one, so it costs no write. */
export function noteLags(table: Table, lags: Lags | undefined): void {
  for (const person of everyone(table)) {
    const lag = lags?.get(person.player);
    if (lag) person.lag = lag;
    else if (person.lag) delete person.lag;
  }
}

/** Makes each window that is new to the table longer, by the time that it and its answer spend on the way. */
export function withLagAllowed(table: Table, round: Round): Round {
  const known = table.round?.windows ?? [];
  if (round.windows.every((window) => known.includes(window))) return round;
  const windows = round.windows.map((window) =>
    known.includes(window)
      ? window
      : { ...window, until: window.until + allowanceFor(lagAt(seatAt(table, answererOf(window)))) },
  );
  return { ...round, windows };
}

/** How much longer a bot takes over an action, since it sees its cards and sends its move with no delay. */
export function botLag({ options, seats }: Table): number {
  return options.mode === "realtime" ? slowestOf(seats.map((seat) => ({ lag: lagAt(seat) }))) : 0;
}
