import { HAND_SIZE } from "./position.ts";

export const MODES = ["realtime", "turns"] as const;
export type Mode = (typeof MODES)[number];

/** How long things take in a round, in milliseconds. */
export interface Pace {
  transitMs: number;
  restMs: number;
  claimMs: number;
  fireMs: number;
  pickMs: number;
  roundMs: number;
  turnMs: number;
}

export const PACE_NAMES = ["blitz", "standard", "relaxed"] as const;
export type PaceName = (typeof PACE_NAMES)[number];

export const PACES: Record<PaceName, Pace> = {
  blitz: { transitMs: 500, restMs: 700, claimMs: 500, fireMs: 2_000, pickMs: 4_000, roundMs: 120_000, turnMs: 20_000 },
  standard: {
    transitMs: 800,
    restMs: 1_200,
    claimMs: 1_000,
    fireMs: 3_500,
    pickMs: 6_000,
    roundMs: 240_000,
    turnMs: 45_000,
  },
  relaxed: {
    transitMs: 1_200,
    restMs: 3_000,
    claimMs: 1_500,
    fireMs: 6_000,
    pickMs: 10_000,
    roundMs: 480_000,
    turnMs: 120_000,
  },
};

export interface Rules {
  mode: Mode;
  pace: Pace;
  /** In place of `DRAW_REST`, for a round that was dealt under another ruling. */
  drawRest?: number;
}

/** How many more rests a draw takes for each card that it leaves in the hand beyond seven. */
export const DRAW_REST = 0.5;

/** How long someone rests after the draw that brings their hand to this size, in real time. */
export function restAfterDraw({ pace, drawRest = DRAW_REST }: Omit<Rules, "mode">, hand: number): number {
  return Math.round(pace.restMs * (1 + drawRest * Math.max(0, hand - HAND_SIZE)));
}

export function windowMs({ mode, pace }: Rules, kind: "fire" | "pick"): number {
  if (mode === "turns") return pace.turnMs;
  return kind === "fire" ? pace.fireMs : pace.pickMs;
}
