import { describe, expect, test } from "vitest";
import { offeredHandicaps } from "../../web/screens/live/handicaps.ts";
import { shareOfEvenings } from "../bots/evening.ts";
import { ship } from "../engine/notation.ts";
import { oneCard, open } from "./harness.ts";

const waiting = (options) => open({ ...oneCard(), ...options }).join("ann", "bob");
const dealt = (table) => table.waitFor("playing", "ann", "bob");
const win = (table, winner) => dealt(table).play(winner, ship("2H", winner === "ann" ? 1 : 0));

describe("a head start", () => {
  test("is part of the wins in every match, and shows in the Result", () => {
    const table = waiting().do("ann", "handicap", { seat: 1, wins: 2 });
    expect([table.column("wins"), table.column("headStart")]).toEqual([
      [0, 2],
      [undefined, 2],
    ]);
    win(table.do("ann", "start"), "bob");
    const [{ content }] = table.inserted("result");
    expect(content).toMatchObject({ winners: [1], rounds: [1, 1], seats: [{ wins: 0 }, { wins: 3, headStart: 2 }] });
    expect(content.seats[0]).not.toHaveProperty("headStart");
    expect(table.column("rounds")).toEqual([
      { won: 0, played: 1 },
      { won: 1, played: 1 },
    ]);
    expect(table.do("bob", "rematch").column("wins")).toEqual([0, 2]);
  });

  test("that is given at a match's end leaves its score on show", () => {
    const table = win(win(waiting({ winsNeeded: 2 }).do("ann", "start"), "ann"), "ann");
    table.do("ann", "handicap", { seat: 1, wins: 1 });
    expect([table.view.phase, table.column("wins"), table.column("headStart")]).toEqual([
      "matchOver",
      [2, 0],
      [undefined, 1],
    ]);
    expect(table.do("bob", "rematch").column("wins")).toEqual([0, 1]);
  });

  test("shrinks to fit a shorter match, and does not pass to whoever takes the seat", () => {
    const table = waiting().do("ann", "handicap", { seat: 1, wins: 2 });
    expect(table.do("ann", "configure", { options: { winsNeeded: 2 } }).column("wins")).toEqual([0, 1]);
    expect(table.do("bob", "leave").join("cat").column("wins")).toEqual([0, 0]);
  });

  test.each([
    ["bob", { seat: 1, wins: 1 }, "not-host"],
    ["ann", { seat: 1, wins: 3 }, "bad-options"],
    ["ann", { seat: 2, wins: 1 }, "bad-target"],
    ["ann", { seat: 0.5, wins: 1 }, "bad-target"],
  ])("from %s of %j is refused as %s", (player, fields, code) => {
    expect(waiting().send(player, "handicap", fields)).toBe(code);
  });

  test("waits for the match to end", () => {
    expect(waiting().do("ann", "start").send("ann", "handicap", { seat: 1, wins: 1 })).toBe("in-match");
  });
});

test.each([
  [true, [undefined, true]],
  [false, [undefined, undefined]],
])("with the option hints %s, hints that are given to an old hand show as %j", (hints, shown) => {
  const table = waiting({ hints, winsNeeded: 9 }).do("ann", "start");
  for (let round = 0; round < 17; round++) win(table, round % 2 ? "bob" : "ann");
  expect(table.column("hints")).toEqual([undefined, undefined]);
  expect(table.do("ann", "handicap", { seat: 1, wins: 0, hints: true }).column("hints")).toEqual(shown);
});

test("a newcomer keeps their hints through a head start, unless the host takes them away", () => {
  const table = waiting().do("ann", "handicap", { seat: 1, wins: 1 });
  expect(table.column("hints")).toEqual([true, true]);
  expect(table.do("ann", "handicap", { seat: 1, wins: 1, hints: false }).column("hints")).toEqual([true, undefined]);
});

test("a guest may start once the host has done nothing, and nobody has come, for half a minute", () => {
  const table = open().join("ann", "bob").wait(20_000).do("ann", "addBot", { level: "easy" }).wait(20_000).join("cat");
  expect([table.you("bob").mayStartAt, table.you("ann").mayStartAt]).toEqual([70_000, undefined]);
  expect(table.wait(29_999).send("bob", "start")).toBe("not-host");
  expect(table.wait(1).send("bob", "addBot", { level: "easy" })).toBe("not-host");
  expect(table.do("bob", "start").view).toMatchObject({ phase: "countdown", host: 0 });
});

describe("the page offers", () => {
  const offer = (winsNeeded, played, ...seats) =>
    offeredHandicaps({
      options: { winsNeeded, hints: true },
      seats: seats.map(([won, headStart]) => ({ bot: null, headStart, rounds: { won, played } })),
    });

  test("nothing after a close match, a head start after a lopsided one, and to take it back once it is not needed", () => {
    expect(offer(3, 5, [3], [2])).toEqual([]);
    expect(offer(3, 3, [3], [0])).toEqual([{ seat: 1, wins: 2 }]);
    expect(offer(3, 18, [9], [8], [1, 2], [0, 2])).toEqual([]);
    expect(offer(3, 9, [5], [4, 2])).toEqual([{ seat: 1, wins: 0 }]);
  });

  test("hints where a match is one round", () => {
    expect([offer(1, 2, [1], [1]), offer(1, 3, [3], [0])]).toEqual([[], [{ seat: 1, wins: 0, hints: true }]]);
  });

  test("enough for an easy bot to win 15% of matches among three normal ones", () => {
    const [easy] = shareOfEvenings(["easy", "normal", "normal", "normal"], { evenings: 80, seed: 0 });
    expect(easy).toBeGreaterThanOrEqual(0.15);
  });
});
