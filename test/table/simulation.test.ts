import { expect, test } from "vitest";
import { playCell } from "./fairness.ts";
import { open } from "./harness.ts";
import { simulateTable } from "./simulation.ts";

test.each(Array.from({ length: 12 }, (_, seed) => seed))("table %i keeps its promises under mistreatment", (seed) => {
  expect(simulateTable(seed).matches).toBeGreaterThan(0);
});

test("late, early and repeated ticks make no difference", () => {
  const after = (ticks) => {
    const table = open({ public: true, pace: "blitz" }).join("ann", "bob");
    for (const ms of ticks) table.wait(ms);
    return table.table;
  };
  expect(after(Array(400).fill([0, 1, 499]).flat())).toEqual(after([200_000]));
});

test("a slow line loses a fast duel unless it is allowed for", async () => {
  const cell = { pace: "blitz", thinkMs: 1_200, roundTrips: [20, 500], rounds: 400 };
  expect((await playCell({ ...cell, isAllowedFor: false })).slowerWins).toBeLessThan(0.4);
  expect((await playCell(cell)).slowerWins).toSatisfy((share) => share > 0.43 && share < 0.57);
});
