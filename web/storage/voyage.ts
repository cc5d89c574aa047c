/** How far the player has sailed, and what they have won. */

import type { Appearance } from "../../worker/game/protocol/vocabulary.ts";
import { progress } from "./progress.ts";

export const STAGES_A_HARBOUR = 4;

/** Each is won by passing the last stage of its harbour. */
export const PRIZES: Appearance[] = [
  { flag: "waves" },
  { face: "octopus" },
  { face: "fox" },
  { flag: "star" },
  { flag: "anchor" },
  { face: "narwhal" },
];

export const LAST_STAGE = PRIZES.length * STAGES_A_HARBOUR;

export function isPassed(stage: number): boolean {
  return stage in progress().stages;
}

export function isPrizeWon(harbour: number): boolean {
  return isPassed((harbour + 1) * STAGES_A_HARBOUR);
}

/** One stage may be left for later, so that no single one ends the voyage. */
export function isOpen(stage: number): boolean {
  const passedBefore = Object.keys(progress().stages).filter((passed) => Number(passed) < stage).length;
  return stage <= LAST_STAGE && stage - 1 - passedBefore <= 1;
}

/** The one after the furthest that has been passed, or else the one that was left for later. Null once all are passed. */
export function nextStage(): number | null {
  const passed = Object.keys(progress().stages).map(Number);
  const left = Array.from({ length: LAST_STAGE }, (_, index) => index + 1).filter((stage) => !passed.includes(stage));
  return left.find((stage) => stage > (passed.at(-1) ?? 0)) ?? left[0] ?? null;
}
