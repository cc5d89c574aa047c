import type { RoundEvent } from "../../../worker/game/engine/index.ts";
import { type ViewSource, viewOf } from "../../../worker/game/table/view.ts";
import type { Options, State, TableEvent, You } from "../../client/index.ts";

interface LocalRound {
  names: string[];
  options: Options;
  round: NonNullable<ViewSource["round"]>;
  roundNumber: number;
  firstRound?: number | undefined;
  /** The seats that house bots play. */
  bots?: number[] | undefined;
  you: You;
  events: readonly (RoundEvent | TableEvent)[];
  now: number;
}

/** The state that a table would send for a round that is run in the page: a local table's, or a replay's. */
export function localState({
  names,
  options,
  round,
  roundNumber,
  firstRound = 1,
  bots = [],
  you,
  events,
  now,
}: LocalRound): State {
  const source: ViewSource = {
    seq: 0,
    kind: "private",
    phase: round.outcome ? "roundOver" : "playing",
    until: null,
    paused: false,
    roundNumber,
    firstRound,
    host: null,
    options,
    occupants: names.map((name, seat) => ({
      name,
      bot: bots.includes(seat) ? "normal" : null,
      away: false,
      covered: false,
      wins: 0,
      matches: 0,
    })),
    round,
    match: null,
  };
  return { type: "state", you, ...viewOf(source, events, now) };
}
