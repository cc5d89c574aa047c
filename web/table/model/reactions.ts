/** How the players' faces take what happens, and when a bot speaks up. */

import type { Effect } from "./effects.ts";

export type Mood = "calm" | "glad" | "hurt";

export interface Reaction {
  seat: number;
  at: number;
  mood: Exclude<Mood, "calm">;
  /** It is worth a word from a bot. */
  isStrong: boolean;
}

export function reactionsTo(effect: Effect): Reaction[] {
  const { at } = effect;
  if (effect.kind === "out") return [{ seat: effect.seat, at, mood: "glad", isStrong: true }];
  if (effect.kind === "ousted") return [{ seat: effect.seat, at, mood: "hurt", isStrong: true }];
  if (effect.kind !== "sabotage" && (effect.kind !== "shipment" || effect.vessel === 0)) return [];
  const isStrong = effect.kind === "shipment" && effect.size >= 24;
  return [
    { seat: effect.to, at, mood: "hurt", isStrong },
    { seat: effect.from, at, mood: "glad", isStrong },
  ];
}
