/** How a move is shown: what is counted, carried and heard, its place on the water, and a win's explanation. */

import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { pilesShown } from "../../web/table/model/effects.ts";
import { explanation } from "../../web/table/model/narration.ts";
import { buzzOf, notesOf } from "../../web/table/model/notes.ts";
import { cratesFor } from "../../web/table/view/scene/heap.ts";
import { accept, draw, fire, hire, position, sabotage, ship } from "../engine/notation.ts";
import { plain, seatedAt } from "./support.ts";

const PACE = { transitMs: 0, restMs: 0, claimMs: 0 };
const RIVAL = { hand: "4H TH 3C KC AC 9S 2S", tolerance: "6S" };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const table = (stock, bob, cat = RIVAL, more = {}) =>
  seatedAt({ pace: PACE, position: position({ stock, seats: [RIVAL, { ...RIVAL, ...bob }, cat] }), ...more });

const shipmentOf = ({ store }) => store.effects.value.find(({ kind }) => kind === "shipment");
const lifts = (page) => shipmentOf(page).lifts.map(({ count, source }) => `${count} ${source}`);

test.each([
  ["a shipment", 99, {}, ship("4H", 2), ["shipment"]],
  ["a sabotage", 99, {}, sabotage("2S 9S", undefined, 2), ["sabotage"]],
  ["one that ousts, and ships", 99, {}, sabotage("3C KC", "TH", 2), ["sabotage", "ousted", "shipment"]],
  ["a hire", 99, {}, hire("2S"), ["hired"]],
  ["a draw", 0, { export: 5 }, draw, ["draw"]],
  ["the last of the Stock", 4, {}, ship("4H", 2), ["stockOut", "shipment"]],
  ["going out", 0, { hand: "4H" }, ship("4H", 2), ["out", "shipment"]],
])("%s has its own moment", (_, stock, bob, move, kinds) => {
  expect(
    table(stock, bob)
      .others("bob", move)
      .store.effects.value.map(({ kind }) => kind),
  ).toEqual(kinds);
});

describe("a shipment", () => {
  const OPEN = { hand: 7 };
  const big = (to = 2) =>
    table(99, { hand: "TH QH KH 3C KC 4H 2S", import: 30 }, OPEN).others(
      "bob",
      to ? ship("TH QH KH", to) : sabotage("3C KC", "TH QH KH", to),
    );

  test("counts up card by card: a Queen doubles, and a King empties the quay", () => {
    expect(shipmentOf(big()).counts.map(({ card, cargo }) => `${card} ${cargo}`)).toEqual(["TH 10", "QH 20", "KH 50"]);
    expect(lifts(big())).toEqual(["10 stock", "10 stock", "30 import"]);
  });

  test("counts what a Jack turned up", () => {
    const page = table(["4D", "4D", ...Array(40).fill("3D"), "4D"], { hand: "JS QS 2S 3S 4S 5S 6S" }, OPEN).others(
      "bob",
      ship("JS QS", 2),
    );
    expect(shipmentOf(page).counts.map(({ cargo }) => cargo)).toEqual([9, 17]);
  });

  test.each([
    ["4H", 0],
    ["TH 4H", 1],
    ["TH QH KH", 2],
  ])("of %s goes in vessel %d", (chain, vessel) => {
    expect(
      shipmentOf(table(99, { hand: "TH QH KH 4H 2S", import: 30 }, OPEN).others("bob", ship(chain, 2))).vessel,
    ).toBe(vessel);
  });

  test("leaves one heap before it lands on the other, and both end as the table has them", () => {
    const page = big();
    const effect = shipmentOf(page);
    const heaps = (now) =>
      [1, 2].map((seat) => pilesShown(page.state.seats[seat], seat, [{ effect, since: 0 }], now).all);
    expect([0, effect.sailsAt, effect.landedAt].map(heaps)).toEqual([
      [30, 0],
      [0, 0],
      [0, 53],
    ]);
  });

  test("is louder and buzzes longer the larger it is, and one between other ports does not buzz", () => {
    const [small, large, far] = [table(99, {}).others("bob", ship("4H", 0)), big(0), big(2)].map(
      ({ state, store }) => ({
        loudest: Math.max(...notesOf(state, store.effects.value).map(({ level }) => level)),
        buzz: buzzOf(state, store.effects.value)?.pattern.reduce((sum, ms) => sum + ms),
      }),
    );
    expect(large.loudest).toBeGreaterThan(2 * small.loudest);
    expect(far.loudest).toBeLessThan(small.loudest);
    expect(large.buzz).toBeGreaterThan(5 * small.buzz);
    expect(far.buzz).toBeUndefined();
  });
});

test("a heap has a crate for each card at first, goes on growing, and never outgrows its yard", () => {
  const crates = [0, 1, 5, 20, 30, 40, 60, 100, 400].map((cards) => cratesFor(cards, 90));
  expect(crates.slice(0, 4)).toEqual([0, 1, 5, 20]);
  expect(new Set(crates).size).toBe(crates.length);
  expect(Math.max(...crates)).toBeLessThanOrEqual(90);
});

test("a smuggle stays one play through its window, and its cargo leaves each pile in turn", () => {
  const page = table(0, { import: 9, export: 30 }).others("bob", ship("3C KC", 2));
  expect(page.store.plays.value).toMatchObject([{ from: 1, to: 2, ship: ["3C", "KC"], smuggled: "open", loads: [] }]);
  page.others("cat", accept);
  expect(lifts(page)).toEqual(["3 export", "9 import"]);
  expect(page.store.plays.value).toMatchObject([
    { ship: ["3C", "KC"], smuggled: "accepted", loads: [{ count: 3 }, { count: 9 }] },
  ]);
  page.others("bob", ship("4H TH", 2)).others("cat", fire("KC"));
  expect(page.store.plays.value).toMatchObject([{ ship: ["4H", "TH"], smuggled: "fired", loads: [{ count: 4 }] }]);
});

describe("a win", () => {
  const why = ({ store, state }) => plain(explanation(state, store.lastPlay.value));

  test("empties each pile in turn, and is explained", () => {
    const page = table(0, { hand: "KC AC QC 3S 4S 5S 6S", import: 9, export: 20 }, { hand: 7 }).others(
      "bob",
      ship("KC AC QC", 2),
    );
    expect(lifts(page)).toEqual(["9 import", "20 export", "4 hand"]);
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
