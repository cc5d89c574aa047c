/** What sets one level of bot apart from another: how well it judges, and how long it takes. */

import { fraction, PACES, type Random, type Rules, type Window, windowMs } from "../engine/index.ts";
import type { Level } from "../protocol/vocabulary.ts";

export interface Style {
  /** The mean time between moves at the standard pace. */
  moveMs: number;
  /** How many cards of its hand it messages when it plans an attack. */
  messages: number;
  /** How many opponents, sabotages of each, and cards of a chain it considers. */
  targets: number;
  sabotages: number;
  chain: number;
  /** How far it saves Kings, Aces and Jokers for going out, from 0 to 1. */
  thrift: number;
  /** The most by which it misjudges a move, in cards. */
  blur: number;
  /** The least cargo that it gives up its worker to stop. */
  firesAt: number;
}

export const STYLES: Record<Level, Style> = {
  easy: { moveMs: 9_000, messages: 4, targets: 2, sabotages: 1, chain: 3, thrift: 0, blur: 10, firesAt: 15 },
  normal: { moveMs: 5_500, messages: 6, targets: 2, sabotages: 2, chain: 4, thrift: 0, blur: 5, firesAt: 10 },
  hard: { moveMs: 3_000, messages: Infinity, targets: 3, sabotages: 6, chain: 12, thrift: 1, blur: 0, firesAt: 12 },
};

const STANDARD_CYCLE_MS = PACES.standard.transitMs + PACES.standard.restMs;
/** Even with no rests at all, a bot keeps to a tenth of its standard time. */
const QUICKEST = 0.1;
/** In turns mode everyone else is waiting. */
const TURNS_SHARE = 0.3;
const ANSWER_SHARE = 0.25;

/** It never depends on the cards, so the wait gives nothing away. */
export function actionDelay(level: Level, rules: Rules, random: Random): number {
  const usual = STYLES[level].moveMs * haste(rules);
  return varied(rules.mode === "turns" ? Math.min(usual * TURNS_SHARE, rules.pace.turnMs / 2) : usual, random);
}

export function answerDelay(level: Level, rules: Rules, kind: Window["kind"], random: Random): number {
  return varied(Math.min(STYLES[level].moveMs * haste(rules) * ANSWER_SHARE, windowMs(rules, kind) / 2), random);
}

function haste({ pace }: Rules): number {
  return Math.max(QUICKEST, Math.min(1, (pace.transitMs + pace.restMs) / STANDARD_CYCLE_MS));
}

/** Up to 30% either way. */
function varied(ms: number, random: Random): number {
  return Math.round(ms * (0.7 + 0.6 * fraction(random)));
}
