import { expect, test, vi } from "vitest";
import { seeded, whyNotCards } from "../../worker/game/engine/index.ts";
import { crowdedSight } from "./sights.ts";

const work = { cardsTried: 0 };

// The search carries each card that it tries, once.
// Test files share their modules, so the bot is loaded afresh with the counter, and forgotten afterwards.
vi.resetModules();
vi.doMock("../../worker/game/engine/cargo.ts", async (original) => {
  const cargo = await original();
  const carry = (...inputs) => {
    work.cardsTried++;
    return cargo.carry(...inputs);
  };
  return { ...cargo, carry };
});
const { chooseAction } = await import("../../worker/game/bots/choose.ts");
vi.doUnmock("../../worker/game/engine/cargo.ts");
vi.resetModules();

test.each([7, 14, 25, 100, 400])(
  "with %i cards, hard finds a valid move, and its beam search makes at most 4,000 tries",
  (size) => {
    const tries = Array.from({ length: 10 }, (_, seed) => {
      const sight = crowdedSight(size, seed);
      work.cardsTried = 0;
      const move = chooseAction(sight, 100, 0, seeded(seed));
      expect(whyNotCards(sight, move)).toBeNull();
      return work.cardsTried;
    });
    expect(Math.max(...tries)).toBeGreaterThan(0);
    expect(Math.max(...tries)).toBeLessThanOrEqual(4_000);
  },
);
