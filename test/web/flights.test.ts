/** How a move is shown: its flights, its place on the water, and a win's replay and explanation. */

import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { explanation } from "../../web/table/model/narration.ts";
import { finaleOf, flightsBetween } from "../../web/table/model/plays.ts";
import { accept, draw, fire, hire, position, sabotage, ship } from "../engine/notation.ts";
import { plain, seatedAt } from "./support.ts";

const PACE = { transitMs: 0, restMs: 0, claimMs: 0 };
const RIVAL = { hand: "4H TH 3C KC AC 9S 2S", tolerance: "6S" };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const table = (stock, bob, cat = RIVAL, more = {}) =>
  seatedAt({ pace: PACE, position: position({ stock, seats: [RIVAL, { ...RIVAL, ...bob }, cat] }), ...more });

const flights = ({ store }) =>
  flightsBetween(store.before, store.state.value).map(({ look, count, route }) =>
    [look, count ?? [], route.join(" > ")].flat().join(" "),
  );

test.each([
  [
    "a shipment",
    99,
    {},
    ship("4H", 2),
    ["cards hand 1 > water > import 2", "crates 4 stock > import 2", "backs 1 stock > hand 1"],
  ],
  [
    "a sabotage that ousts",
    99,
    {},
    sabotage("3C KC", undefined, 2),
    ["cards hand 1 > water > worker 2", "worker worker 2 > export 2", "backs 2 stock > hand 1"],
  ],
  ["a hire", 99, {}, hire("2S"), ["cards hand 1 > worker 1", "worker worker 1 > export 1", "backs 1 stock > hand 1"]],
  [
    "a top-up after the last of the Stock",
    4,
    { import: 5 },
    ship("4H", 2),
    [
      "cards hand 1 > water > import 2",
      "crates 4 stock > import 2",
      "turnOver import 1 > export 1",
      "turnOver import 2 > export 2",
      "backs 1 export 1 > hand 1",
    ],
  ],
  ["a draw", 0, { export: 5 }, draw, ["backs 1 export 1 > hand 1"]],
  [
    "the last of the Stock",
    4,
    {},
    ship("4H", 2),
    ["cards hand 1 > water > import 2", "crates 4 stock > import 2", "turnOver import 2 > export 2"],
  ],
])("%s flies from where it really comes", (_, stock, bob, move, expected) => {
  expect(flights(table(stock, bob).others("bob", move))).toEqual(expected);
});

test("a smuggle stays one play through its window, and its cargo leaves each pile in turn", () => {
  const page = table(0, { import: 9, export: 30 }).others("bob", ship("3C KC", 2));
  expect(page.store.plays.value).toMatchObject([{ from: 1, to: 2, ship: ["3C", "KC"], smuggled: "open", loads: [] }]);
  page.others("cat", accept);
  expect(flights(page).slice(0, 2)).toEqual(["crates 3 export 1 > import 2", "crates 9 import 1 > import 2"]);
  expect(page.store.plays.value).toMatchObject([
    { ship: ["3C", "KC"], smuggled: "accepted", loads: [{ count: 3 }, { count: 9 }] },
  ]);
  page.others("bob", ship("4H TH", 2)).others("cat", fire("KC"));
  expect(page.store.plays.value).toMatchObject([{ ship: ["4H", "TH"], smuggled: "fired", loads: [{ count: 4 }] }]);
});

describe("a win", () => {
  const why = ({ store, state }) => plain(explanation(state, store.lastPlay.value));

  test("is played again from the piles as they stood, down to nothing", () => {
    const page = table(0, { hand: "KC AC QC 3S 4S 5S 6S", import: 9, export: 20 }, { hand: 7 }).others(
      "bob",
      ship("KC AC QC", 2),
    );
    const steps = finaleOf(page.store.lastPlay.value);
    expect(steps.map(({ piles, toLand }) => [...Object.values(piles), toLand].join())).toEqual([
      "7,9,20,36",
      "4,9,20,33",
      "4,0,20,24",
      "4,0,0,4",
      "0,0,0,0",
    ]);
    expect(why(page)).toBe("This move put bob’s last 36 cards on cat’s port.");
  });

  const CLUBS = "2C 3C 4C 5C 6C 2C 3C";

  test("does not count the Stock's cargo as the winner's", () => {
    expect(why(table(20, { hand: CLUBS }).others("bob", ship(CLUBS, 2)))).toBe(
      "This move put bob’s last 7 cards on cat’s port.",
    );
  });

  test("by another's last Stock card says so, and a shared last round names all who shared it", () => {
    const smuggle = "2C 3C 4C 5C 6C 2C TC";
    const page = table(4, { hand: smuggle }).others("bob", ship(smuggle, 0));
    for (let draws = 0; draws < 4; draws++) page.others("cat", draw);
    expect(why(page)).toBe("bob had no cards when the last of the Stock went.");

    const shared = { ...page.state, winners: [1, 2], matchWinners: [2] };
    const play = { from: 2, to: 0, sabotage: [], ship: ["2C"], loads: [] };
    expect(plain(explanation(shared, play))).toBe(
      "bob, cat share the round. bob had no cards when the last of the Stock went. This move put cat’s last card on your port.",
    );
  });
});
