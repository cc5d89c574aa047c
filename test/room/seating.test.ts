import { describe, expect, test } from "vitest";
import { uncountedResults } from "../../worker/game/table/deliveries.ts";
import { auditResults, FIRST, openRoom } from "./harness.ts";

const crowd = (count) => Array.from({ length: count }, (_, index) => `p${index}`);
const sizes = (room) =>
  room.seating
    .map((names) => names.split(" ").length)
    .sort()
    .reverse();

describe("someone who asks", () => {
  test("is dealt in at the room's first table, and one who comes in the countdown joins them", () => {
    const room = openRoom().ask("ann").wait(2_000).ask("bob").wait(1_500);
    expect([room.seating, room.table(FIRST).table.phase]).toEqual([["ann bob"], "playing"]);
  });

  test.each([0, 3_000])("with a crowd fills whole tables, with a countdown of %i ms", (countdownMs) => {
    const room = openRoom({ pace: { countdownMs } });
    for (const player of crowd(22)) room.ask(player).wait(50);
    expect(sizes(room.wait(3_500))).toEqual([4, 4, 4, 4, 4, 2]);
    expect([...room.tables.values()].map(({ table }) => table.phase)).toEqual(Array(6).fill("playing"));
  });

  test("alone waits for the next deal of a table with a place", () => {
    const room = openRoom().ask("ann", "bob").dealt("ann").ask("cat").wait(600);
    expect(room.table(FIRST).you("cat").waiting).toBe("next");
    expect(room.win("ann").wait(6_000).seating).toEqual(["ann bob cat"]);
  });

  test("stops waiting after a minute, or as soon as there is someone to play", () => {
    const waiting = () => openRoom({ mode: "turns" }).ask("ann", "bob").dealt("ann").ask("cat").wait(20_000);
    expect([waiting().wait(39_000).seating, waiting().wait(41_000).seating]).toEqual([["ann bob"], ["ann bob", "cat"]]);
    const room = waiting().ask("dan");
    expect([room.seating, room.table(FIRST).table.queue]).toEqual([["ann bob", "cat dan"], []]);
  });

  test("gets their own seat back, even after a restart and a long absence", () => {
    const room = openRoom({ seats: 2 }).ask("ann", "bob", "cat", "dan").dealt("dan");
    const { id } = room.tableOf("dan").table;
    expect(room.restart(60_000).wait(120_000).ask("dan").tableOf("dan").table).toMatchObject({ id, roundNumber: 1 });
    expect(room.seating).toEqual(["ann bob", "cat dan"]);
  });

  test("and does not come holds up a deal for ten seconds, and is called ever less often", () => {
    const room = openRoom();
    room.deaf.add("bob");
    const table = room.ask("ann", "bob").wait(10_250).table(FIRST);
    expect([table.view.phase, room.wait(250).seating, table.view.phase]).toEqual(["countdown", ["ann"], "playing"]);
    const { misses, since } = room.wait(15_000).room.askers.get("bob");
    expect([misses, since > room.now]).toEqual([2, true]);
  });

  test("and stays in a full table's line is not called over and over", () => {
    const room = openRoom({ seats: 2, mode: "turns", pace: { turnMs: 600_000 } })
      .ask("ann", "bob")
      .dealt("bob");
    room.deaf.add("cat");
    expect(room.goTo("cat", FIRST).ask("cat").wait(160_000).room.askers.get("cat").misses).toBe(2);
  });

  test("is not seated again after leaving, until they ask", () => {
    const room = openRoom().ask("ann").dealt("ann").leave("ann").wait(5_000);
    expect([room.seating, room.ask("ann").wait(500).seating, room.tables.size]).toEqual([[], ["ann"], 1]);
  });
});

test("a client that goes straight to the first table plays there, and gives up any other seat", () => {
  const room = openRoom({ seats: 2 }).goTo("old", FIRST).ask("ann", "bob", "cat").wait(1_000);
  expect(room.seating).toEqual(["ann old", "bob cat"]);
  expect(room.leave("ann").pause("cat").goTo("cat", FIRST).settle().seating).toEqual(["bob", "cat old"]);
});

describe("two who are each left alone with bots", () => {
  const apart = (options) =>
    openRoom({ seats: 2, ...options })
      .ask("ann", "bob", "cat", "dan")
      .dealt("dan")
      .leave("bob")
      .leave("dan");

  test("are offered company at a break, and not moved", () => {
    const room = apart().win("cat");
    expect([room.offers, room.wait(20_000).seating]).toEqual([[["cat", FIRST]], ["ann", "cat"]]);
  });

  test("are brought together at the end of a match, and do not swap tables if both end at once", () => {
    const room = apart({ winsNeeded: 1 }).win("cat").win("ann").wait(10_000);
    expect([room.offers, room.seating]).toEqual([[["cat", FIRST]], ["ann cat"]]);
  });

  test("leave no newcomer at the table that one of them is leaving", () => {
    const room = apart({ winsNeeded: 1 });
    room.deaf.add("cat");
    expect(room.win("cat").ask("eve").wait(1_000).seating).toEqual(["ann", "cat", "eve"]);
  });

  test("are never offered a table that they chose to leave", () => {
    const room = openRoom({ seats: 2 }).ask("ann", "bob").dealt("bob").leave("bob");
    room.goTo("bob", "ANOTHER0").dealt("bob");
    expect(room.win("bob").offers).toEqual([]);
    expect(room.win("ann").offers).toEqual([["ann", "ANOTHER0"]]);
  });
});

describe("points", () => {
  test("are one for each other person dealt in, or one against bots alone", () => {
    expect(openRoom({ winsNeeded: 1 }).ask("ann", "bob", "cat").dealt("cat").win("cat").score()).toBe(
      "cat 2, ann 0, bob 0",
    );
    expect(openRoom({ winsNeeded: 1 }).ask("ann").dealt("ann").win("ann").score()).toBe("ann 1");
  });

  test("count someone who walked out of the round, and are kept by someone who leaves", () => {
    const room = openRoom({ winsNeeded: 2 }).ask("ann", "bob", "cat").dealt("cat").leave("cat").win("bob").leave("bob");
    room.dealt("ann").win("ann").dealt("ann").win("ann");
    expect(room.standings().map(({ name, points, rounds }) => [name, points, rounds])).toEqual([
      ["ann", 2, 3],
      ["bob", 2, 1],
      ["cat", 0, 1],
    ]);
  });

  test("are not scored by a covering bot", () => {
    const room = openRoom({ seats: 2, winsNeeded: 1 }).ask("ann", "bob").dealt("bob").drop("bob");
    const table = room.table(FIRST).waitFor("matchOver", "ann");
    room.now = table.now;
    expect(room.settle().results[0].result.seats[1]).toMatchObject({ wins: 1, botWins: 1, points: 0, rounds: 1 });
  });

  test.each([
    ["everyone leaves", (room) => room.dealt("ann").leave("ann")],
    ["a second person is dealt in", (room) => room.ask("bob").dealt("bob")],
    ["the table expires", (room) => room.pause("ann").drop("ann").table(FIRST).run({ type: "expiry" })],
  ])("are filed with no winners if a match is cut short because %s", (_, cutShort) => {
    const room = openRoom().ask("ann").dealt("ann").win("ann");
    cutShort(room);
    expect(room.settle().results).toMatchObject([{ n: 1, match: 1, result: { winners: [], rounds: [1, 1] } }]);
    expect(room.score()).toBe("ann 1");
    auditResults(room);
  });

  test("leave no Result if no round was finished", () => {
    expect(openRoom().ask("ann").dealt("ann").leave("ann").results).toEqual([]);
  });

  test("start again each month, and a tie goes to whoever got there first", () => {
    const room = openRoom({ seats: 2, winsNeeded: 1 }).ask("bob", "ann").dealt("ann").win("bob");
    room.restart(20 * 86_400_000).ask("ann", "bob");
    expect(room.score("month")).toBe("");
    room.dealt("ann").win("ann");
    expect([room.score("month"), room.score("all")]).toEqual(["ann 1, bob 0", "bob 1, ann 1"]);
  });

  test("wait while the room is down, and are counted once when its answers are lost", () => {
    const room = openRoom({ winsNeeded: 1 }).ask("ann", "bob").dealt("ann");
    room.loses = () => true;
    expect(room.win("ann").dealt("ann").win("ann").score()).toBe("");
    room.loses = (part) => part === "answer";
    expect(room.wait(20_000).score()).toBe("ann 2, bob 0");
    room.loses = () => false;
    expect([room.wait(60_000).score(), uncountedResults(room.tableOf("ann").table)]).toEqual(["ann 2, bob 0", []]);
  });
});

test("a room takes 500 people", () => {
  const room = openRoom();
  for (const player of crowd(500)) room.room.askers.set(player, { name: player, since: null, misses: 0 });
  expect([room.ask("late").room.askers.has("late"), room.pause("p7").ask("late").room.askers.has("late")]).toEqual([
    false,
    true,
  ]);
});
