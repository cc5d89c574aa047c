/** How long a bot takes. */

import {
  fraction,
  freeAt,
  PACES,
  type Random,
  type Round,
  type Rules,
  type Window,
  windowMs,
} from "../engine/index.ts";
import type { Ability } from "./abilities.ts";

const STANDARD_CYCLE_MS = PACES.standard.transitMs + PACES.standard.restMs;
/** Even with no rests at all, a bot keeps to a tenth of its standard time. */
const QUICKEST = 0.1;
/** In turns mode everyone else is waiting. */
const TURNS_SHARE = 0.3;
const ANSWER_SHARE = 0.25;

/** It never depends on the cards, so the wait gives nothing away. */
export function actionDelay({ moveMs }: Ability, rules: Rules, random: Random): number {
  const usual = moveMs * haste(rules);
  return varied(rules.mode === "turns" ? Math.min(usual * TURNS_SHARE, rules.pace.turnMs / 2) : usual, random);
}

export function answerDelay({ moveMs }: Ability, rules: Rules, kind: Window["kind"], random: Random): number {
  return varied(Math.min(moveMs * haste(rules) * ANSWER_SHARE, windowMs(rules, kind) / 2), random);
}

/** When a bot that has thought until `thoughtAt` chooses: once its last move is done and rested from, so as to see the latest cards. */
export function choosesAt(round: Round, seat: number, thoughtAt: number): number {
  if (round.armed.some((armed) => armed.seat === seat)) return Infinity;
  return freeAt(round, seat, null, Math.max(round.at, thoughtAt));
}

function haste({ pace }: Rules): number {
  return Math.max(QUICKEST, Math.min(1, (pace.transitMs + pace.restMs) / STANDARD_CYCLE_MS));
}

/** Up to 30% either way. */
function varied(ms: number, random: Random): number {
  return Math.round(ms * (0.7 + 0.6 * fraction(random)));
}
