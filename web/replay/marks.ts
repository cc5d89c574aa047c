/** The moments of a round that are worth stopping at. */
import type { Chance } from "../../worker/game/puzzles/review.ts";
import type { Frame } from "./frames.ts";

export type Mark = { step: number } & ({ kind: "stockOut" | "end" } | { kind: "chance"; chance: Chance });

/** In the order of play. */
export function marksOf(frames: Frame[], chances: Chance[]): Mark[] {
  const stockOut = frames.findIndex(({ state }) => state.events.some(({ type }) => type === "stockOut"));
  const marks: Mark[] = [
    ...(stockOut < 0 ? [] : [{ kind: "stockOut", step: stockOut } as const]),
    ...chances.map((chance): Mark => ({ kind: "chance", step: chance.step, chance })),
    { kind: "end", step: frames.length - 1 },
  ];
  return marks.sort((a, b) => a.step - b.step);
}
