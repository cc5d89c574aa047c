/** A short league. It is seeded, so it cannot fail by chance; `npm run bots` has the exact figures. */
import { expect, test } from "vitest";
import { houseBot } from "../../worker/game/bots/index.ts";
import { HABITS } from "./habits.ts";
import { LADDER, STRONGEST, shareAtTheirTempo, shareOfHabit } from "./league.ts";

test.each(LADDER)("%s beats %s in at least %d of their duels", (level, opponent, least) => {
  expect(shareAtTheirTempo(houseBot(level), opponent, { rounds: 200 })).toBeGreaterThanOrEqual(least);
});

test.each(["only draws", "keeps a strict worker, and draws", "sabotages and ships"])(
  "someone who %s wins less than their share against hard bots",
  (name) => {
    expect(shareOfHabit(HABITS[name], { rounds: 80, pace: "blitz" })).toBeLessThan(1 / 2);
    expect(shareOfHabit(HABITS[name], { rounds: 80, seats: 4 })).toBeLessThan(1 / 4);
  },
);

test.each([
  [2, STRONGEST[0], 400],
  [4, STRONGEST[1], 200],
])("the strongest habit known at %d seats wins less than its share", (seats, habit, rounds) => {
  expect(shareOfHabit(habit, { seats, rounds, pace: "blitz" })).toBeLessThan(1 / seats);
});
