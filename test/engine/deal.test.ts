import { expect, test } from "vitest";
import { below, CARDS, deal, seeded, shuffled } from "../../worker/game/engine/index.ts";
import { allCards } from "./random-play.ts";

/** Pearson's statistic for `samples` of `kinds` equally likely values. */
function chiSquared(samples, kinds) {
  const counts = new Map();
  for (const sample of samples) counts.set(sample, (counts.get(sample) ?? 0) + 1);
  const expected = samples.length / kinds;
  const seen = [...counts.values()].reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  return seen + (kinds - counts.size) * expected;
}

test.each([2, 3, 4, 5, 6, 7, 8])("%i players get a deck each, seven cards and a worker", (players) => {
  const decks = [...CARDS, "JO"].flatMap((card) => Array(players).fill(card)).sort();
  for (const [opening, worker] of [
    ["one-six", /^6.$/],
    ["six-cards", /^(.. ){5}..$/],
  ]) {
    const position = deal(players, opening, seeded(players));
    expect([decks.length, allCards(position)]).toEqual([54 * players, decks]);
    for (const piles of position.seats) {
      expect([piles.hand.length, piles.import, piles.export]).toEqual([7, [], []]);
      expect(piles.tolerance.join(" ")).toMatch(worker);
    }
  }
});

// Each bound is the 99.9th percentile of chi-squared at that many degrees of freedom.
test("every order of four cards is as likely as another", () => {
  const random = seeded(1);
  const orders = Array.from({ length: 48_000 }, () => shuffled(random, [1, 2, 3, 4]).join());
  expect(chiSquared(orders, 24)).toBeLessThan(49.7);
});

test("the first player and the suit of a six are random", () => {
  const deals = Array.from({ length: 800 }, (_, seed) => deal(2, "one-six", seeded(seed)));
  const draws = deals.map(({ turn, seats }) => turn + seats[1].tolerance[0]);
  expect(chiSquared(draws, 8)).toBeLessThan(24.3);
});

test("a value that would favour low numbers is drawn again", () => {
  const values = [2 ** 32 - 1, 2 ** 32 - 2];
  expect([below(() => values.shift(), 3), values]).toEqual([2, []]);
});
