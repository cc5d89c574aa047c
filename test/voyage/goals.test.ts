import { expect, test } from "vitest";
import { starsFor, tallyOf } from "../../web/screens/voyage/goals.ts";

const ship = (from, to, cards, smuggled) => ({ type: "ship", from, to, cards, smuggled });
const cargo = (from, to, count) => ({ type: "cargo", from, to, source: "stock", count });
const entry = (at, seat, type, ...events) => ({ at, seat, move: { type }, events });

/** The player smuggles to seat 1, which fires. Meanwhile seat 2 smuggles to seat 3, which lets it in. */
const RECORD = {
  startedAt: 1_000,
  endedAt: 71_000,
  winners: [0],
  log: [
    entry(2_000, 0, "attack", ship(0, 1, ["2H", "3H", "9H"], true)),
    entry(2_100, 2, "attack", ship(2, 3, ["2S", "3S", "4S", "KS"], true)),
    entry(2_200, 3, "accept", { type: "accept", seat: 3 }, cargo(2, 3, 90)),
    entry(2_300, 1, "fire", { type: "fire", seat: 1, card: "QD" }, cargo(0, 1, 2), cargo(0, 1, 3)),
    entry(3_000, null, "pause"),
    entry(63_000, null, "resume"),
    entry(64_000, 0, "draw"),
    {
      ...entry(70_000, 0, "attack", { type: "sabotage", from: 0, to: 2, ousted: true }, ship(0, 2, ["4D", "QD"])),
      hint: true,
    },
    entry(71_000, 0, "pick", cargo(0, 2, 4), { type: "unload", from: 0, to: 2, cards: ["5C", "6C"] }),
  ],
};

test("a tally counts the player's own doing, and no time in which the round was paused", () => {
  expect(tallyOf(RECORD)).toEqual({
    ...{ moves: 3, seconds: 10, cargo: 6, chain: 3, ousts: 1, smuggles: 0 },
    ...{ hires: 0, fires: 0, draws: 1, hints: 1, lastRanks: [4, 12] },
  });
});

test.each([
  ["win, moves 3, moves 2", 0b011],
  ["outWith 12, seconds 10, unaided", 0b011],
  ["win, noDraw, noFire", 0b101],
  ["ousts 1, cargo 6, cargo 7", 0b011],
  ["outWith 13, chain 3, win", 0],
])("the goals %s earn the stars %i", (text, stars) => {
  const goals = text.split(", ").map((goal) => goal.split(" ").map((word, index) => (index ? Number(word) : word)));
  expect(starsFor(goals, RECORD)).toBe(stars);
  expect(starsFor(goals, { ...RECORD, winners: [1] })).toBe(0);
});
