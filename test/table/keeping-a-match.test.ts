/** A match belongs to those who play it, and its result is true. The simulation checks the same promises at random. */

import { describe, expect, test } from "vitest";
import { hasStopped } from "../../worker/game/table/policies.ts";
import { draw, ship } from "../engine/notation.ts";
import { longRound, oneCard, open, playing, winRound } from "./harness.ts";

const ROOM = { room: { site: null, name: "den" } };
const room = (options, ...players) =>
  open({ ...ROOM, ...options })
    .join(...players)
    .wait(3_000);
const resultOf = (table) => table.inserted("result").at(-1).content;

describe("in a room", () => {
  test.each([0, 11_000, 86_400_000])("players back within 30 s of an outage of %i ms go on with their match", (ms) => {
    const table = winRound(room({ seats: 2 }, "ann", "bob", "cat"), "ann").wait(6_000);
    table.restart(ms).join("cat").wait(29_999).join("bob", "ann");
    expect([table.seating, table.column("wins"), table.view.round]).toEqual(["ann bob", [1, 0], 2]);
  });

  test("a loser who leaves and comes back in the break resets nobody's wins", () => {
    const table = winRound(room({}, "ann", "bob"), "ann")
      .do("bob", "leave")
      .join("bob")
      .wait(6_000);
    expect([table.seating, table.column("wins")]).toEqual(["ann bob easy easy", [1, 0, 0, 0]]);
    expect(table.view.interruption).toBeUndefined();
  });

  test("a match that was one person's begins afresh for a second, and the view says why", () => {
    const table = winRound(room({}, "ann"), "ann").join("bob").wait(6_000);
    expect([table.column("wins"), table.view.interruption]).toEqual([[0, 0, 0, 0], "newcomer"]);
  });

  test("a covered person's seat goes to whoever waits, at the next deal", () => {
    const table = room({ seats: 2 }, "ann", "bob").wait(30_000).join("cat");
    expect(table.waitFor(() => table.view.round === 2).seating).toMatch(/^(ann|bob) cat$/);
  });

  test("someone alone who keeps reconnecting holds a newcomer up for less than 30 s", () => {
    const table = room({}, "ann").drop("ann").join("bob");
    for (let tries = 0; tries < 3; tries++) table.wait(8_000).join("ann").drop("ann");
    expect(table.wait(5_000).you("bob").hand).toHaveLength(7);
  });

  test("someone alone who has played on while another waited can still reload", () => {
    const table = winRound(room({}, "ann"), "ann").wait(6_000).join("bob").wait(25_000);
    expect(table.drop("ann").wait(9_999).view.paused).toBe(true);
    expect([table.join("ann").view.round, table.column("wins")]).toEqual([2, [1, 0, 0, 0]]);
  });

  test("a long break is not time without a move", () => {
    const table = room({ seats: 2, pace: { breakMs: 125_000 } }, "ann", "bob", "cat");
    winRound(table, "ann").wait(126_000);
    expect([table.seating, table.column("wins")]).toEqual(["ann bob", [1, 0]]);
  });

  test("in turns mode one missed turn costs no seat, however long the others take", () => {
    const table = room({ seats: 2, mode: "turns", pace: { turnMs: 130_000 } }, "ann", "bob", "cat").wait(130_000);
    const [ann] = table.table.seats;
    expect([ann.person.missedTurns, hasStopped(table.table, ann.person)]).toEqual([1, false]);
    table.play("bob", draw).wait(130_000);
    expect(hasStopped(table.table, table.table.seats[0].person)).toBe(true);
  });

  test("those in line are told their place, and it rises as others go", () => {
    const table = room({ seats: 2 }, "ann", "bob", "cat", "dan");
    expect([table.you("dan").place, table.do("cat", "leave").you("dan").place]).toEqual([2, 1]);
  });

  test("in turns mode, here gives back one turn, and only a move the rest", () => {
    const table = room({ seats: 2, mode: "turns" }, "ann", "bob");
    const isCovered = () => table.view.seats[1].covered === true;
    table.waitFor(isCovered, "ann").do("bob", "here");
    const from = table.now;
    table.waitFor(isCovered, "ann");
    expect(table.now - from).toBeLessThanOrEqual(2 * 45_000);
  });
});

describe("at a private table", () => {
  test("a newcomer to a round that was abandoned gets a game, and is told why", () => {
    const table = playing().drop("ann", "bob").wait(60_000).join("cat");
    expect(table.view).toMatchObject({ phase: "waiting", interruption: "abandoned", host: table.you("cat").seat });
    expect(table.do("cat", "addBot", { level: "easy" }).do("cat", "start").wait(3_000).you("cat").hand).toHaveLength(7);
  });

  test("a guest cannot remove a host who reloads, nor the table's maker at any time", () => {
    const table = open().join("ann", "bob").drop("ann").wait(50);
    expect(table.send("bob", "remove", { seat: 0 })).toBe("not-host");
    expect(table.wait(10_000).send("bob", "remove", { seat: 0 })).toBe("bad-target");
  });

  test("a seat is kept through a rematch for someone who is away for a moment", () => {
    const table = playing({ ...oneCard(), winsNeeded: 1 }, ["ann", "bob", "cat"]).play("ann", ship("2H"));
    table.drop("bob").do("ann", "rematch").wait(900).join("bob").wait(2_100);
    expect([table.seating, table.view.phase]).toEqual(["ann bob", "playing"]);
  });

  test("a remove that names its person cannot hit whoever has moved into the seat", () => {
    const table = open().join("ann", "bob", "cat");
    const answers = [1, 2].map(() => table.send("ann", "remove", { seat: 1, name: "bob" }));
    expect([answers, table.seating]).toEqual([["ok", "bad-target"], "ann cat"]);
  });

  test("the host alone sees who was removed, and can let them back", () => {
    const table = open().join("ann", "bob", "cat").do("ann", "remove", { seat: 1 });
    expect([table.you("ann").removed, table.you("cat").removed]).toEqual([["bob"], undefined]);
    expect(table.send("cat", "readmit", { name: "bob" })).toBe("not-host");
    expect(table.do("ann", "readmit", { name: "bob" }).table.removed).toEqual([]);
  });

  test("whoever is left alone in a match is told why it ended", () => {
    expect(playing().do("bob", "leave").waitFor("waiting", "ann").view.interruption).toBe("too-few");
  });
});

describe("a result", () => {
  test("on show does not change when the winner leaves", () => {
    const table = playing({ ...oneCard(), winsNeeded: 1 })
      .play("ann", ship("2H"))
      .do("ann", "leave");
    expect(table.view).toMatchObject({ matchWinners: [0], seats: [{ name: "ann", bot: null, wins: 1 }, {}] });
  });

  test("lists those who were dealt in and left", () => {
    const table = winRound(room({ winsNeeded: 2 }, "ann", "bob"), "ann")
      .do("bob", "leave")
      .wait(6_000);
    expect(resultOf(winRound(table, "ann"))).toMatchObject({
      table: "TABLE",
      left: [{ name: "bob", player: "bob", bot: null, wins: 0 }],
    });
  });

  test("marks the rounds that a covering bot won, and no others", () => {
    const table = playing({ winsNeeded: 1 }).drop("bob").waitFor("matchOver", "ann");
    expect(table.view.botWinners).toEqual([1]);
    expect(resultOf(table).seats.map(({ wins, botWins }) => [wins, botWins])).toEqual([
      [0, undefined],
      [1, 1],
    ]);
  });
});

test("a freeze costs nobody time, and no bot plays through it", () => {
  const table = playing({ ...longRound(), bots: ["hard"] }, ["ann"]).play("ann", draw);
  const { actions, endsAt } = table.table.round;
  expect(table.freeze(60_000).table.round).toMatchObject({ actions, endsAt: endsAt + 60_000 });
});

test("an obscene name is swapped for a made-up one at a public table only", () => {
  const rude = (options) => open(options).join("ann").do("ann", "rename", { name: "sh1t head" }).join("fuck.example");
  expect(rude({ public: true }).seating).toMatch(/^ann [A-Z][a-z]+ easy easy$/);
  expect(rude({}).seating).toBe("sh1t head fuck.example");
});
