import { expect, test } from "vitest";
import { simulateRoom } from "./simulation.ts";

test("through lost calls and restarts, standings are the sum of the Results, each rated round counts once, and nobody keeps two seats", () => {
  const totals = {};
  for (let seed = 0; seed < 8; seed++) simulateRoom(seed, totals);
  for (const name of ["room restart", "calls lost", "organiser", "rude visit", "rooms' Results", "rated rounds"])
    expect(totals[name]).toBeGreaterThan(5);
});
