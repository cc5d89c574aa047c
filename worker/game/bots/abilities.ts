/** What a bot's strength means: how well it judges, and how long it takes. */

import { fraction, HAND_SIZE, type Random } from "../engine/index.ts";
import { STRENGTHS } from "../protocol/vocabulary.ts";

export interface Ability {
  /** The mean time between moves at the standard pace. */
  moveMs: number;
  /** How many cards of its hand it notices when it plans an attack. At seven it notices them all. */
  notices: number;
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
  /** The share of its moves in which it only ships to a port at random, unless its style likes another move, and never fires. */
  careless: number;
  /** The share of its moves in which it searches its whole hand for a way out. */
  searches: number;
  /** How much of a smuggled card's worth it counts on. */
  daring: number;
  /** The share of its moves in which it plans, and does not go by rules of thumb. */
  plans: number;
  /** The most by which it misjudges a plan in a duel, in the log of the odds. */
  doubt: number;
}

const CARELESS: Ability = {
  moveMs: 9_000,
  notices: 4,
  targets: 1,
  sabotages: 0,
  chain: 2,
  thrift: 0,
  blur: 10,
  firesAt: 15,
  careless: 1,
  searches: 0.2,
  daring: 0.4,
  plans: 0,
  doubt: 0.8,
};
const EASY: Ability = { ...CARELESS, targets: 2, sabotages: 1, chain: 3, careless: 0, searches: 0 };
const NORMAL: Ability = { ...EASY, moveMs: 5_500, notices: 6, sabotages: 2, chain: 4, blur: 5, firesAt: 10 };
/** The best that rules of thumb can do. */
export const BY_RULE: Ability = {
  ...NORMAL,
  moveMs: 3_000,
  notices: HAND_SIZE,
  targets: 3,
  sabotages: 6,
  chain: 12,
  thrift: 1,
  blur: 0,
  firesAt: 12,
  careless: 0,
  searches: 1,
};
const HARD: Ability = { ...BY_RULE, moveMs: 1_500, plans: 1 };
const MASTER: Ability = { ...HARD, moveMs: 1_300, doubt: 0 };

/** A careless bot seldom comes upon a win, so it has to search now and then, or its rounds would run to the clock. */
const POINTS: [strength: number, Ability][] = [
  [0, { ...CARELESS, moveMs: 15_000, searches: 0.3 }],
  [15, CARELESS],
  [STRENGTHS.easy, EASY],
  [STRENGTHS.normal, NORMAL],
  [80, BY_RULE],
  [STRENGTHS.hard, HARD],
  [STRENGTHS.master, MASTER],
];

const abilities = new Map<number, Ability>();

/** Between two points, every figure is in proportion. */
export function abilityOf(strength: number): Ability {
  const known = abilities.get(strength);
  if (known) return known;
  const ability = { ...HARD };
  for (const name of Object.keys(ability) as (keyof Ability)[]) {
    ability[name] = interpolate(
      POINTS.map(([at, point]) => [at, point[name]]),
      strength,
    );
  }
  abilities.set(strength, ability);
  return ability;
}

/** The ability for one move. A count of 2.25 is 3 in a quarter of them, so that every step in strength tells. */
export function drawnFrom(ability: Ability, random: Random): Ability {
  const drawn = { ...ability };
  for (const name of ["notices", "targets", "sabotages", "chain", "careless", "searches", "plans"] as const) {
    if (!Number.isInteger(drawn[name])) drawn[name] = Math.floor(drawn[name] + fraction(random));
  }
  return drawn;
}

/** The `y` at `x` on the line through these points, which are in order of `x`. Beyond either end it is level. */
export function interpolate(points: readonly (readonly [x: number, y: number])[], x: number): number {
  const [x0, y0] = points.findLast(([at]) => at <= x) ?? points[0] ?? [0, 0];
  const [x1, y1] = points.find(([at]) => at > x) ?? [x0, y0];
  return x1 === x0 ? y0 : y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}
