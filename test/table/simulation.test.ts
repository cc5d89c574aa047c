import { expect, test } from "vitest";
import { slowerWinRate } from "./fairness.ts";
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

test("the fairness simulation feels a connection that is slow enough", () => {
  expect(slowerWinRate({ pace: "blitz", thinkMs: 1_000, roundTrips: [20, 2_000], rounds: 60 })).toBeLessThan(0.3);
});
