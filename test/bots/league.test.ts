/** A short league. It is seeded, so it cannot fail by chance; `npm run bots` has the exact figures. */
import { describe, expect, test } from "vitest";
import { houseBot } from "../../worker/game/bots/index.ts";
import { HABITS } from "./habits.ts";
import { LADDER, STRONGEST, shareAtTheirTempo, shareOfHabit } from "./league.ts";

test.each(LADDER)("%s beats %s in at least %d of their duels", (level, opponent, least) => {
  expect(shareAtTheirTempo(houseBot(level), opponent, { rounds: 200 })).toBeGreaterThanOrEqual(least);
});

const ROUNDS = 200;
const ENTRANTS = { "only draws": HABITS["only draws"], "sabotages and ships": HABITS["sabotages and ships"] };

describe.each([
  [2, 0.45, STRONGEST[0]],
  [4, 0.25, STRONGEST[1]],
])(
  "at %d seats, a habit wins at most %d against hard bots, to within two standard errors",
  (seats, most, strongest) => {
    const error = Math.sqrt((most * (1 - most)) / ROUNDS);
    test.each(Object.entries({ ...ENTRANTS, "the strongest known": strongest }))("%s", (_, habit) => {
      expect(shareOfHabit(habit, { seats, rounds: ROUNDS, pace: "blitz" })).toBeLessThan(most + 2 * error);
    });
  },
);
