import { describe, expect, test } from "vitest";
import { csvOf } from "../../worker/room/core/views.ts";
import { auditResults, openRoom } from "./harness.ts";

const started = (players, options = {}) =>
  openRoom({ minutes: 10, winsNeeded: 1, ...options })
    .ask(...players.split(" "))
    .organise("start");

test("nobody is seated before the start, and then everyone is, at tables as even as can be", () => {
  const room = openRoom({ minutes: 10 })
    .ask(..."abcdef")
    .wait(60_000);
  expect([room.phase, room.seating, room.standings().length]).toEqual(["waiting", [], 6]);
  expect([room.organise("start").phase, room.seating]).toEqual(["running", ["a b c", "d e f"]]);
});

test("a lone player waits three seconds for people, and then gets bots", () => {
  const room = started("ann").wait(2_750);
  expect([room.seating, room.wait(250).seating]).toEqual([[], ["ann"]]);
});

test("after a match its players are dealt in again within twelve seconds, at a new table", () => {
  const room = started("ann bob").dealt("ann").win("ann");
  const first = room.tableOf("ann");
  expect(first.send("ann", "rematch")).toBe("ok");
  expect(room.wait(12_000).tableOf("ann").view.phase).toBe("playing");
  expect([room.seating, first.table.closed, first.view.seats[0].name]).toEqual([["ann bob"], true, "ann"]);
});

test("players who close their sockets at the result are seated again too", () => {
  expect(started("ann bob").dealt("ann").win("ann").drop("ann", "bob").wait(3_250).seating).toEqual(["ann bob"]);
});

test("winners meet winners, and not the faces of their last match", () => {
  const room = started("a b c d e f g h", { seats: 2 }).dealt("h");
  for (const winner of "aceg") room.win(winner).wait(250);
  expect(room.wait(10_000).seating).toEqual(["a c", "b d", "e g", "f h"]);
});

test("people who have met twice running wait a while for other faces", () => {
  const room = started("a b c d", { seats: 2 }).dealt("d").win("a").wait(9_500).dealt("a").win("a").wait(15_000);
  expect(room.seating).toEqual(["c d"]);
  expect(room.win("c").wait(6_500).seating).toEqual(["a c", "b d"]);
});

test("someone can come late, pause and come back, and keeps their points", () => {
  const room = started("ann bob").dealt("ann").pause("ann").win("ann").wait(5_000).ask("cat").wait(10_000);
  expect(room.seating).toEqual(["bob cat"]);
  expect([room.ask("ann").wait(3_000).seating, room.score()]).toEqual([["ann", "bob cat"], "ann 1, bob 0, cat 0"]);
});

test("on equal points, someone who played is ahead of someone who joined first and went home", () => {
  const room = openRoom({ minutes: 10, winsNeeded: 1 }).ask("early").pause("early").wait(1_000).ask("ann", "bob");
  expect(room.organise("start").dealt("ann").win("ann").score()).toBe("ann 1, bob 0, early 0");
});

test("a round's result says what it scored", () => {
  expect(started("ann bob cat").dealt("ann").win("ann").tableOf("ann").view.points).toBe(2);
});

test("the points of a match that everyone has gone from show within two minutes, and its seat is kept for a new one", () => {
  const room = openRoom({ seats: 2, winsNeeded: 2 }).ask("ann", "bob").dealt("ann").win("ann").leave("bob");
  const table = room.at.get("ann");
  expect(room.pause("ann", "bob").drop("ann").wait(100_000).score()).toBe("ann 1, bob 0");
  room.goTo("ann", table).dealt("ann").win("ann").dealt("ann").win("ann");
  expect([room.score(), room.tableOf("ann").view.phase]).toEqual(["ann 3, bob 0", "matchOver"]);
  expect(room.results.map(({ result }) => result.rounds)).toEqual([
    [1, 1],
    [2, 3],
  ]);
  auditResults(room);
});

test("a table seats only those who were sent to it, under the room's names", () => {
  const room = started("ann Ann fuckwit");
  const table = room.tableOf("ann").join("stranger");
  const names = table.column("name").slice(0, 3);
  expect(names).toEqual(["ann", "Ann 2", expect.not.stringContaining("fuck")]);
  expect(room.standings().map(({ name }) => name)).toEqual(expect.arrayContaining(names));
  expect([table.you("stranger").seat, table.send("ann", "rename", { name: "x" })]).toEqual([null, "name-fixed"]);
});

test("a removed player loses their seat and their row, and cannot come back", () => {
  const room = started("ann bob").dealt("ann").organise("remove", { player: "bob" }).ask("bob").win("ann").wait(20_000);
  expect([room.seating, room.score()]).toEqual([["ann"], "ann 1"]);
});

describe("when time is up", () => {
  const SLOW = { seats: 2, minutes: 0.1, pace: { roundMs: 3_600_000 } };

  test("a round in progress finishes and counts, and then it is over", () => {
    const room = started("ann bob", SLOW).wait(20_000);
    expect([room.phase, room.win("bob").phase, room.score()]).toEqual(["running", "over", "bob 1, ann 0"]);
    expect([room.wait(60_000).tables.size, room.ask("cat").standings().length]).toEqual([1, 2]);
  });

  test("a longer match ends with its round, and files that", () => {
    const room = started("ann bob", { ...SLOW, winsNeeded: 3 })
      .wait(20_000)
      .win("bob")
      .leave("ann")
      .leave("bob");
    expect([room.phase, room.score(), room.results.length]).toEqual(["over", "bob 1, ann 0", 1]);
    auditResults(room);
  });

  test("a round that runs on for two minutes is void, and those before it count", () => {
    const room = started("ann", { ...SLOW, minutes: 0.5, winsNeeded: 3, mode: "turns", pace: { turnMs: 3_600_000 } });
    room.dealt("ann").win("ann");
    const { endsAt } = room.room.head.tournament;
    expect([room.wait(endsAt + 119_999 - room.now).phase, room.wait(1).phase]).toEqual(["running", "over"]);
    expect(room.standings()).toMatchObject([{ points: 1, rounds: 1 }]);
  });

  test("a void round is rated only for someone who had gone from it", () => {
    const room = started("ann bob cat").dealt("ann");
    const table = room.tableOf("ann");
    // Eleven seconds of the overtime are left.
    table.table = { ...table.table, endsAt: room.now - 109_000 };
    room.pause("cat").drop("cat").wait(11_000);
    expect([table.table.closed, table.posted.map(({ player, round }) => [player, round.result])]).toEqual([
      true,
      [["cat", "walkedOut"]],
    ]);
  });

  test("a round that everyone has gone from is not waited for", () => {
    expect(started("ann bob", SLOW).dealt("ann").pause("ann", "bob").drop("ann", "bob").wait(10_000).phase).toBe(
      "over",
    );
  });

  test("early, a countdown is called off", () => {
    expect(started("ann bob").wait(1_000).organise("end").phase).toBe("over");
  });
});

test("in the CSV a name stays text", () => {
  const names = ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "007", 'Ann, "the" Red', "مریم"];
  const lines = csvOf(names.map((name) => ({ player: "P", name, points: 2, rounds: 3 }))).split("\r\n");
  expect(lines[0]).toBe("\uFEFFplace,name,points,rounds,player");
  expect(lines.slice(1, -1).map((line) => line.slice(2, -",2,3,P".length))).toEqual([
    ...names.slice(0, 6).map((name) => `"'${name}"`),
    '"Ann, ""the"" Red"',
    '"مریم"',
  ]);
});
