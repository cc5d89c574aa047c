import { expect, test } from "vitest";
import * as engine from "../../worker/game/engine/index.ts";
import { sightFrom } from "../bots/sights.ts";
import { endgame, fewestByExhaustion } from "./endgames.ts";
import { accept, fire, game, sabotage, ship } from "./notation.ts";

const { cardsOf, forecast, seeded, waysOut, whyNotCards } = engine;

test.each([
  ["the shortest chain", 0, { hand: "2H 9H 3H", export: 7 }, "9S", [ship("9H")]],
  ["King before Ace", 0, { hand: "AH KH", export: 9, import: 9 }, "", [ship("KH AH")]],
  ["a sabotage that only sheds cards", 0, { hand: "2S 9S 3H", export: 3 }, "4D", [sabotage("2S 9S", "3H")]],
  ["a sabotage that lifts the limit", 0, { hand: "2S TS 9H", export: 9 }, "4D", [sabotage("2S TS", "9H")]],
  ["a bribe", 0, { hand: "JO TS 2C", export: 9 }, "2D", [ship("JO TS")]],
  ["a smuggled card that need only be laid", 0, { hand: "4H TH", export: 4 }, "4D", [ship("4H TH")]],
  ["nothing that firing would spoil", 0, { hand: "4H TH", export: 5 }, "4D", []],
  ["nothing that needs a Jack's luck", 0, { hand: "JH", export: 2 }, "", []],
  ["nothing where a Jack could strand the Import", 0, { hand: "JH KH", export: 2, import: 3 }, "JS", []],
  ["the last of the Stock, with the whole hand laid", 8, { hand: "6H 2H" }, "6S", [ship("6H 2H")]],
  ["nothing while the Stock would outlast it", 9, { hand: "6H 2H" }, "6S", []],
])("finds %s", (_, stock, own, tolerance, ways) => {
  expect(waysOut(sightFrom({ stock, seats: [own, { tolerance }] }))).toEqual(ways);
});

test("gives a way for each opponent who has one, shortest first", () => {
  const seats = [{ hand: "2S TS 9H", export: 7 }, { tolerance: "4D" }, { tolerance: "9C" }, { tolerance: "9D" }];
  const ways = waysOut(sightFrom({ stock: 0, seats }));
  expect(ways.map((way) => `${way.target}: ${cardsOf(way).length}`)).toEqual(["2: 1", "3: 1", "1: 3"]);
});

test.each([
  [2_000, 1, 5],
  [60, 6, 7],
])("agrees with plain exhaustion on %i positions of %i to %i cards", (positions, least, most) => {
  const random = seeded(least);
  let wins = 0;
  for (let index = 0; index < positions; index++) {
    const sight = endgame(least + (index % (most - least + 1)), random, 2);
    const [way] = waysOut(sight);
    expect(way ? cardsOf(way).length : Infinity, JSON.stringify(sight)).toBe(fewestByExhaustion(sight, 1));
    if (way) wins++;
  }
  expect(wins / positions).toBeGreaterThan(0.15);
});

test.each([10, 14, 30, 120])("every way that it gives for %i cards is valid and sure", (size) => {
  const random = seeded(size);
  const sights = Array.from({ length: 100 }, () => endgame(size, random));
  const verdicts = sights.flatMap((sight) =>
    waysOut(sight).map((way) => whyNotCards(sight, way) ?? forecast(sight, way).wins),
  );
  expect(verdicts.filter((verdict) => verdict !== "yes")).toEqual([]);
  if (size <= 30) expect(verdicts.length).toBeGreaterThan(20);
});

test("the engine ends the round on each way, whatever lies in the Export and whether or not the target fires", () => {
  const random = seeded(2);
  const pile = (length) => Array.from({ length }, () => engine.oneOf(random, engine.DECK));
  let played = 0;
  for (let index = 0; index < 600; index++) {
    const sight = endgame(7, random, 2);
    const [own, other] = sight.seats;
    for (const [way, answer] of waysOut(sight).flatMap((way) => [
      [way, accept],
      [way, fire("KS")],
    ])) {
      const seats = [
        { hand: sight.hand, export: pile(own.export), import: pile(own.import.count) },
        { hand: "KS 2S", tolerance: other.tolerance.top ?? "" },
      ];
      const round = game({ asIs: true, stock: pile(sight.stock), seats }).play(0, way);
      if (round.round.windows.length > 0) round.play(1, answer);
      expect(round.round.outcome).toEqual({ reason: "out", winners: [0] });
      played++;
    }
  }
  expect(played).toBeGreaterThan(400);
});
