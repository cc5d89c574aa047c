import { expect, test } from "vitest";
import { matchedStrength, skillOfBot } from "../../worker/game/bots/anchors.ts";
import { houseBot } from "../../worker/game/bots/index.ts";
import { career } from "./career.ts";
import { firstRounds } from "./matching.ts";

test("a newcomer who takes the wins that they are shown wins a fair share of their first rounds", () => {
  for (const { wins, out } of Object.values(firstRounds(60))) {
    expect(wins).toBeGreaterThan(0.3);
    expect(wins).toBeLessThan(0.6);
    expect(out).toBeGreaterThan(0.8);
  }
});

test("the bots rise to meet an expert", () => {
  const rounds = career(houseBot("hard"), { rounds: 20, seed: 1 });
  expect(rounds[0].strength).toBeLessThan(20);
  expect(rounds.at(-1).strength).toBeGreaterThan(60);
});

test("each strength is matched to its own rating, and none is off the scale", () => {
  const strengths = Array.from({ length: 131 }, (_, strength) => strength);
  expect(strengths.map((strength) => matchedStrength([skillOfBot(strength)]))).toEqual(strengths);
  expect([0, 9_000].map((mu) => matchedStrength([{ mu, sigma: 50 }]))).toEqual([0, 130]);
});
