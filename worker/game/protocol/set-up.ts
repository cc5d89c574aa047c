/** From options as they are asked for, once their schema has passed them, to a table's own. The page does this too. */

import type { InferOutput } from "valibot";
import { cardsLeft, DECK, MAX_PLAYERS, type Position } from "../engine/index.ts";
import type { Options, OptionsRequestSchema } from "./options.ts";
import type { Parsed } from "./parse.ts";
import { DEFAULT_OPTIONS, type Timing, timingOf } from "./vocabulary.ts";

export const MAX_CARDS = DECK.length * MAX_PLAYERS;

/** All that a table is made from. The position is secret, so it stands beside the options and never in them. */
export interface Setup {
  options: Options;
  position: Position | null;
}

/** Fills in the defaults, and checks the fields against each other. */
export function setUp(request: InferOutput<typeof OptionsRequestSchema>): Parsed<Setup> {
  const { position = null, pace = DEFAULT_OPTIONS.pace, ...rest } = request;
  const given = Object.entries(rest).filter(([, value]) => value !== undefined);
  const options: Options = {
    ...DEFAULT_OPTIONS,
    ...(position && { seats: position.seats.length }),
    ...Object.fromEntries(given),
    pace: typeof pace === "string" ? pace : ({ ...timingOf(DEFAULT_OPTIONS.pace), ...pace } as Timing),
    ...(position && { custom: true }),
  };
  const message = faultIn(options) ?? (position && faultInPosition(position, options));
  return message ? { ok: false, message } : { ok: true, value: { options, position } };
}

function faultIn(options: Options): string | null {
  if (options.public && (options.custom || typeof options.pace !== "string")) {
    return "public: a public table needs a named pace and no position";
  }
  if (options.bots.length < options.seats) return null;
  return `bots: ${options.bots.length} bots leave none of the ${options.seats} seats for a person`;
}

function faultInPosition({ stock, turn, seats }: Position, options: Options): string | null {
  if (options.seats !== seats.length) return `seats: the position has ${seats.length} seats, not ${options.seats}`;
  if (turn >= seats.length) return `position.turn: there is no seat ${turn}`;

  const cards = seats.reduce((sum, piles) => sum + cardsLeft(piles) + piles.tolerance.length, stock.length);
  if (cards > MAX_CARDS) return `position: it has ${cards} cards, and the most is ${MAX_CARDS}`;

  const out = stock.length > 0 ? -1 : seats.findIndex((piles) => cardsLeft(piles) === 0);
  return out < 0 ? null : `position.seats.${out}: this player is out already`;
}
