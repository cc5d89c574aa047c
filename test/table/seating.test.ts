import { describe, expect, test } from "vitest";
import { STYLES } from "../../worker/game/protocol/vocabulary.ts";
import { hasPlaceFor } from "../../worker/game/table/views.ts";
import { draw, ship } from "../engine/notation.ts";
import { longRound, oneCard, open, playing } from "./harness.ts";

describe("sitting down", () => {
  test("people sit in order of arrival ahead of the bots, and the first is host", () => {
    const table = open({ bots: ["hard", "easy"] }).join("ann", "bob");
    expect([table.seating, table.view.host, table.view.phase]).toEqual(["ann bob hard easy", 0, "waiting"]);
  });

  test("two people joining at once do not get the same seat", () => {
    const table = open({ seats: 2 }).join("ann", "bob", "cat");
    expect(["ann", "bob", "cat"].map((player) => table.you(player).seat)).toEqual([0, 1, null]);
    expect(table.you("cat").waiting).toBe("full");
  });

  test("a reconnecting player is not counted twice, so the table does not look full", () => {
    const table = open({ seats: 2 }).join("ann").drop("ann").join("ann", "ann");
    expect([table.seating, hasPlaceFor(table.table, "bob")]).toEqual(["ann", true]);
    expect([table.join("bob").seating, hasPlaceFor(table.table, "cat")]).toEqual(["ann bob", false]);
  });

  test("a freed seat goes to the first who still waits, behind those already seated", () => {
    const table = open({ seats: 2 }).join("ann", "bob", "cat", "dan", "eve", "fay").drop("cat").do("dan", "leave");
    expect(table.do("ann", "leave").seating).toBe("bob eve");
  });

  test("names are made up, cleaned, told apart and changed", () => {
    const table = open().join("ann");
    table.run({ type: "hello", player: "two", name: " A\u202Enn " });
    table.run({ type: "hello", player: "three" });
    expect(table.seating).toMatch(/^ann Ann 2 [A-Z][a-z]+$/);
    expect(table.do("three", "rename", { name: "Cat" }).do("two", "rename", { name: " " }).seating).toBe(
      "ann Ann 2 Cat",
    );
  });

  test("a latecomer watches, is told that they are next, and is dealt in at no wins", () => {
    const table = playing({ pace: { roundMs: 1_000 } }).join("cat");
    expect([table.you("cat"), table.move("cat", draw)]).toEqual([
      { seat: null, hand: [], armed: null, played: null, waiting: "next", place: 1 },
      "not-seated",
    ]);
    table.wait(7_000);
    expect([table.view.round, table.seating, table.you("cat").hand.length]).toEqual([2, "ann bob cat", 7]);
  });
});

describe("the host", () => {
  test("role passes on once their grace is over, and comes back with them", () => {
    const table = open().join("ann", "bob", "cat");
    expect(table.drop("ann").wait(9_999).view.host).toBe(0);
    expect([table.wait(1).view.host, table.send("bob", "addBot", { level: "easy" })]).toEqual([1, "ok"]);
    expect([table.join("ann").view.host, table.send("bob", "start")]).toEqual([0, "not-host"]);
  });

  test.each([
    ["start", {}],
    ["configure", { options: { seats: 8 } }],
    ["addBot", { level: "easy" }],
    ["remove", { seat: 0 }],
  ])("alone may %s", (type, fields) => {
    const table = open({ seats: 2 }).join("ann", "bob", "cat");
    const before = table.table;
    const answers = ["bob", "cat", "stranger"].map((player) => table.send(player, type, fields));
    expect(answers).toEqual(["not-host", "not-seated", "not-seated"]);
    expect(table.table).toBe(before);
  });

  test.each([
    ["alone", () => open().join("ann")],
    ["with the other away", () => open().join("ann", "bob").drop("bob")],
    ["with a position's seat empty", () => open(longRound(3)).join("ann", "bob")],
  ])("cannot start %s", (_, scene) => {
    expect(scene().send("ann", "start")).toBe("too-few");
  });

  test("starts without whoever is gone, who comes back to no seat", () => {
    const table = open().join("ann", "bob", "cat").drop("bob").wait(7_000).do("ann", "start").wait(3_000).join("bob");
    expect([table.seating, table.you("bob").waiting]).toEqual(["ann cat", "next"]);
  });

  test("changes the options, which can make room, but not below the seats filled", () => {
    const table = open({ seats: 2, winsNeeded: 5 }).join("ann", "bob", "cat");
    table.do("ann", "configure", { options: { seats: 3, mode: "turns" } });
    expect([table.seating, table.view.options]).toMatchObject(["ann bob cat", { mode: "turns", winsNeeded: 5 }]);
    expect(table.send("ann", "configure", { options: { seats: 2 } })).toBe("bad-options");
  });

  test("adds and removes bots while there is room", () => {
    const table = open({ seats: 3, bots: ["easy"] })
      .join("ann")
      .do("ann", "addBot", { level: "hard" })
      .join("bob");
    expect([table.seating, table.send("ann", "addBot", { level: "easy" })]).toEqual(["ann easy hard", "table-full"]);
    table.do("ann", "remove", { seat: 1 });
    expect([table.seating, table.view.options.bots]).toEqual(["ann bob hard", ["hard"]]);
  });

  test.each([
    ["start", {}, "in-match"],
    ["configure", { options: {} }, "in-match"],
    ["addBot", { level: "easy" }, "in-match"],
    ["remove", { seat: 2 }, "in-match"],
    ["remove", { seat: 0 }, "bad-target"],
    ["remove", { seat: 3 }, "bad-target"],
  ])("in a match, %s %j is %s", (type, fields, code) => {
    expect(playing({ bots: ["easy"] }).send("ann", type, fields)).toBe(code);
  });

  test("removes a person even in a match, who is told and barred", () => {
    const table = playing().do("ann", "remove", { seat: 1 });
    expect([table.seating, table.table.removed]).toEqual(["ann normal", [{ player: "bob", name: "bob" }]]);
    expect(table.changes.at(-1).messages).toEqual([{ player: "bob", kind: "removed" }]);
  });
});

describe("leaving a match", () => {
  test("leaves the cards to a bot until the next deal closes the gap", () => {
    const table = playing({ winsNeeded: 9 }, ["ann", "bob", "cat"]).do("bob", "leave");
    expect([table.seating, table.move("bob", draw)]).toEqual(["ann normal cat", "not-seated"]);
    expect(table.waitFor(() => table.view.round === 2, "ann", "cat").seating).toBe("ann cat");
  });

  test("sends the table back to waiting if too few are left for a deal", () => {
    expect(playing().do("bob", "leave").waitFor("waiting", "ann").seating).toBe("ann");
  });

  test("as the last person ends the round with its Record, and keeps the table's own bots", () => {
    const table = playing({ bots: ["hard"] }, ["ann"]).do("ann", "leave");
    expect([table.view.phase, table.seating, table.record(1).reason]).toEqual(["waiting", "hard", "clock"]);
  });
});

describe("after a match", () => {
  const over = (players) => playing({ ...oneCard(), winsNeeded: 1 }, players).play("ann", ship("2H"));

  test("both players asking for a rematch at once end up together, in one new match", () => {
    const table = over().do("ann", "rematch").do("bob", "rematch");
    expect([table.view.phase, table.view.until, table.column("wins")]).toEqual(["countdown", 6_000, [0, 0]]);
    table.wait(3_000).do("bob", "rematch");
    expect([table.seating, table.view.round, table.view.phase]).toEqual(["ann bob", 2, "playing"]);
  });

  test("a rematch needs a first match, and enough players", () => {
    expect(open().join("ann", "bob").send("bob", "rematch")).toBe("not-playing");
    expect(over().drop("ann").send("bob", "rematch")).toBe("too-few");
  });

  test("a rematch gives the seat of one who is gone to one who waits, and moves nobody else until the deal", () => {
    const table = over(["ann", "bob", "cat"]).drop("ann").wait(10_000).do("bob", "rematch");
    expect([table.seating, table.wait(3_000).seating]).toEqual(["cat bob", "bob cat"]);
  });

  test("the tally of matches won goes on", () => {
    const table = over().do("bob", "rematch").wait(3_000).play("ann", ship("2H"));
    expect(table.column("matches")).toEqual([2, undefined]);
  });

  test("a newcomer is not left waiting for a rematch that nobody is there to ask for", () => {
    const table = playing({ winsNeeded: 1, bots: ["hard"] }, ["ann"]).waitFor("matchOver", "ann");
    expect(table.drop("ann").join("bob").wait(9_999).view.phase).toBe("matchOver");
    expect([table.wait(1).seating, table.view.host, table.send("bob", "start")]).toEqual(["ann bob hard", 1, "ok"]);
  });
});

test("a master sits as `hard` with a strength above 100, and stays a master when the table is changed", () => {
  const table = open({ seats: 3 })
    .join("ann")
    .do("ann", "addBot", { level: "master" })
    .do("ann", "addBot", { level: "hard" });
  expect([table.seating, table.column("strength")]).toEqual(["ann hard hard", [undefined, 130, 100]]);
  expect(table.do("ann", "remove", { seat: 2 }).view.options.bots).toEqual(["master"]);
});

test("each house bot shows a style, and a person none", () => {
  const [own, ...bots] = open({ seats: 8, bots: Array(7).fill("easy") })
    .join("ann")
    .column("style");
  expect([own, bots.filter((style) => STYLES.includes(style)).length]).toEqual([undefined, 7]);
  expect(new Set(bots).size).toBeGreaterThan(2);
});
