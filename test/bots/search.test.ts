import { expect, test, vi } from "vitest";
import { BY_RULE } from "../../worker/game/bots/abilities.ts";
import { seeded, whyNotCards } from "../../worker/game/engine/index.ts";
import { crowdedSight, sightFrom } from "./sights.ts";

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
const { candidatesOf, cardsInView } = await import("../../worker/game/bots/candidates.ts");
vi.doUnmock("../../worker/game/engine/cargo.ts");
vi.resetModules();

test.each([7, 14, 25, 100, 400])(
  "with %i cards, rules of thumb find a valid move, and the beam search makes at most 4,000 tries",
  (size) => {
    const tries = Array.from({ length: 10 }, (_, seed) => {
      const sight = crowdedSight(size, seed);
      work.cardsTried = 0;
      const move = chooseAction(sight, BY_RULE, 0, seeded(seed));
      expect(whyNotCards(sight, move)).toBeNull();
      return work.cardsTried;
    });
    expect(Math.max(...tries)).toBeGreaterThan(0);
    expect(Math.max(...tries)).toBeLessThanOrEqual(4_000);
  },
);

test.each([7, 14, 25, 100, 400])(
  "with %i cards, the planner weighs only valid moves, from at most 1,920 tries",
  (size) => {
    for (let seed = 0; seed < 10; seed++) {
      const sight = crowdedSight(size, seed);
      work.cardsTried = 0;
      const candidates = candidatesOf(sight, cardsInView(sight.hand));
      expect(candidates.filter(({ move }) => whyNotCards(sight, move))).toEqual([]);
      expect(candidates.length).toBeGreaterThan(1);
      expect(work.cardsTried).toBeLessThanOrEqual(1_920);
    }
  },
);

test("the planner weighs the longest chain of a large hand, and both orders of a sabotage", () => {
  const sight = sightFrom({ seats: [{ hand: "2H 3H 4H 5H 6H 2S 3S 4S 5S 6S" }, { tolerance: "6D" }] });
  const moves = candidatesOf(sight, sight.hand).map(({ move }) => move);
  expect(Math.max(...moves.map(({ ship = [] }) => ship.length))).toBeGreaterThanOrEqual(9);
  expect(moves.map(({ sabotage }) => sabotage?.join())).toEqual(expect.arrayContaining(["2H,5H", "5H,2H"]));
});
