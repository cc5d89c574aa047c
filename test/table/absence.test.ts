import { describe, expect, test } from "vitest";
import { expiryOf, nextDeadline } from "../../worker/game/table/step.ts";
import { lobbyReportOf } from "../../worker/game/table/views.ts";
import { accept, draw, ship } from "../engine/notation.ts";
import { longRound, oneCard, open, playing, winRound } from "./harness.ts";

const isCovered = (table, seat) => table.view.seats[seat].covered === true;

describe("cover", () => {
  test.each([
    ["10 s away", (table) => table.drop("bob"), 10_000],
    ["30 s of doing nothing", (table) => table, 30_000],
    ["30 s from the last sign of life", (table) => table.wait(20_000).do("bob", "here"), 30_000],
  ])("begins after %s", (_, scene, ms) => {
    const table = scene(playing(longRound()));
    expect([isCovered(table.wait(ms - 1), 1), isCovered(table.wait(1), 1)]).toEqual([false, true]);
  });

  test("in turns mode begins when two turns in a row have run out", () => {
    const table = playing({ ...longRound(), mode: "turns" }).wait(45_000);
    table.play("bob", draw).play("ann", draw).play("bob", draw).wait(45_000).play("bob", draw);
    expect([isCovered(table.wait(44_999), 0), isCovered(table.wait(1), 0)]).toEqual([false, true]);
  });

  test("plays for the person, and the Record says that a bot did", () => {
    const table = playing().drop("bob").waitFor("roundOver", "ann");
    expect(new Set(table.record(1).log.flatMap(({ seat, bot }) => (seat === 1 ? bot : [])))).toEqual(new Set([true]));
    expect(table.view.seats[1]).toMatchObject({ name: "bob", bot: null, away: true, covered: true, wins: 1 });
  });

  test.each([
    ["a tap", (table) => table.do("bob", "here")],
    ["a move", (table) => table.play("bob", draw)],
    ["a reload", (table) => table.drop("bob").join("bob")],
  ])("ends with %s, and the hand and wins are still theirs", (_, comeBack) => {
    const table = playing(oneCard()).play("bob", ship("2H", 0)).wait(6_000);
    table.table = { ...table.table, round: { ...table.table.round, stock: ["3S", "3S"] } };
    comeBack(table.waitFor(() => isCovered(table, 1), "ann")).wait(8_000);
    expect([isCovered(table, 1), table.you("bob").hand[0], table.column("wins")]).toEqual([false, "2H", [0, 1]]);
  });

  test("takes the bot's armed move with it when it ends", () => {
    const table = playing({ ...longRound(), pace: { transitMs: 60_000 } }).play("ann", ship("2H"));
    table.drop("bob").wait(20_000);
    expect([table.table.round.armed.length, table.you("bob").armed]).toEqual([1, null]);
    expect(table.join("bob").table.round.armed).toEqual([]);
  });

  test("does not count a break as doing nothing", () => {
    const table = playing({ ...oneCard(), pace: { breakMs: 60_000 } }).play("ann", ship("2H"));
    expect([isCovered(table.wait(89_999), 1), isCovered(table.wait(1), 1)]).toEqual([false, true]);
  });

  test("is never for a person alone with bots", () => {
    const table = playing({ bots: ["easy"], winsNeeded: 9 }, ["ann"]).wait(200_000);
    expect(table.changes.flatMap(({ events }) => events).filter(({ type }) => type === "covered")).toEqual([]);
  });

  test("ends when the other person leaves, or loses their seat to the next match", () => {
    const both = () => open({ public: true, winsNeeded: 1 }).join("ann", "bob").wait(33_000);
    expect([isCovered(both(), 0), isCovered(both().do("bob", "leave"), 0)]).toEqual([true, false]);
    expect(isCovered(both().drop("bob").waitFor("countdown"), 0)).toBe(false);
  });
});

describe("sockets", () => {
  test("closing one of two tabs does not remove the player", () => {
    const table = playing().join("bob");
    const before = table.table;
    expect(table.run({ type: "tick" }).table).toBe(before);
    expect([table.seating, table.column("away")]).toEqual(["ann bob", [false, false]]);
  });

  test("the old socket's close, arriving after the new one opened, does not mark the player away", () => {
    const table = playing();
    const { seq } = table.view;
    expect(table.join("bob").wait(100).view).toMatchObject({ seq, seats: [{}, { away: false }] });
    expect(table.drop("bob").column("away")).toEqual([false, true]);
  });
});

describe("a pause", () => {
  const smuggled = (options) => playing({ ...longRound(), ...options }).play("ann", ship("2H 9H"));

  test.each([
    ["the last seated person drops", (table) => table.drop("ann", "bob").wait(50_000), 293_000],
    ["the server restarts, as of the last change", (table) => table.restart(50_000), 294_000],
  ])("comes when %s, and costs nobody time or their choice", (_, interrupt, until) => {
    const table = interrupt(smuggled().wait(1_000));
    expect(table.view.paused).toBe(true);
    expect(table.join("bob").view).toMatchObject({ paused: false, until, windows: [{ until: 57_500 }] });
    expect(table.move("bob", accept)).toBe("ok");
  });

  test("has nothing due once everyone's grace is over", () => {
    expect(nextDeadline(smuggled().restart(50_000).wait(30_000).table).at).toBe(Infinity);
  });

  test("gives the turn its full time again, and a countdown the rest of its own", () => {
    const turns = playing({ mode: "turns" }).wait(40_000).drop("ann", "bob").wait(7_000).join("ann");
    const countdown = open({ public: true }).join("ann").wait(1_000).drop("ann").wait(9_000).join("ann");
    expect([turns.view.turnUntil, countdown.view.until]).toEqual([95_000, 12_000]);
  });

  test("gives everyone 10 s to follow the first one back", () => {
    const table = playing().restart(60_000).join("ann");
    expect([isCovered(table.wait(9_999), 1), isCovered(table.wait(1), 1)]).toEqual([false, true]);
  });

  test("comes after five minutes without input, and one tap ends it", () => {
    const table = open({ public: true }).join("ann");
    expect([table.wait(299_999).view.paused, table.wait(1).view.paused]).toEqual([false, true]);
    expect([table.wait(3_600_000).view.paused, table.do("ann", "here").view.paused]).toEqual([true, false]);
  });

  test("does not hold up a bot that took a seat during it", () => {
    const table = playing(longRound());
    table.drop("ann", "bob").wait(3_600_000).do("bob", "leave").join("ann").wait(8_000);
    expect(table.table.round.actions).toBeGreaterThan(0);
  });

  test("is in the Record", () => {
    const table = smuggled({ pace: { roundMs: 9_000 } })
      .restart(1_000)
      .join("ann", "bob")
      .wait(9_000);
    expect(table.record(1).log.slice(1, 3)).toEqual([
      { at: 3_000, seat: null, move: { type: "pause" }, events: [] },
      { at: 4_000, seat: null, move: { type: "resume" }, events: [] },
    ]);
  });
});

describe("storage", () => {
  const busy = () => playing(longRound()).play("ann", draw, { id: "one" }).play("ann", draw, { id: "two", arm: true });

  test("no state is kept only in memory, to be gone after the object sleeps", () => {
    const [slept, awake] = [busy().hibernate(500), busy().wait(500)];
    expect(slept.table).toStrictEqual(awake.table);
    expect(slept.hibernate(100_000).table).toStrictEqual(awake.wait(100_000).table);
  });

  test("after a restart an armed move is still armed, and a played id still played", () => {
    const table = busy().restart(60_000).join("ann").play("ann", draw, { id: "one" });
    expect([table.you("ann").hand.length, table.you("ann").armed.id]).toEqual([8, "two"]);
    expect([table.wait(1_799).you("ann").played, table.wait(1).you("ann").played]).toEqual(["one", "two"]);
  });

  test("an idle table has nothing due and nothing to store", () => {
    const table = open().join("ann");
    const before = table.table;
    expect(table.wait(3_600_000).table).toBe(before);
    expect(nextDeadline(before).at).toBe(Infinity);
  });

  test("a table that nobody joined expires in an hour, and any other a week after its last visitor", () => {
    const WEEK = 604_800_000;
    const table = open();
    expect([expiryOf(table.table, WEEK), expiryOf(table.table, 5_000)]).toEqual([3_600_000, 5_000]);
    expect(expiryOf(table.join("ann").wait(700).drop("ann").table, WEEK)).toBe(WEEK + 700);
    expect(expiryOf(table.wait(200).run({ type: "visit" }).table, WEEK)).toBe(WEEK + 900);
  });
});

describe("a pause on request", () => {
  const afterRound = (...players) => {
    const table = open({ public: true, seats: 3 }).join(...players);
    return winRound(table.waitFor("playing"), players[0]);
  };

  test("holds the next deal for someone alone with bots, until they are back", () => {
    const table = afterRound("ann").do("ann", "pause").wait(3_600_000);
    expect(table.view).toMatchObject({ phase: "roundOver", paused: true });
    expect(table.do("ann", "here").wait(6_000).view).toMatchObject({ phase: "playing", round: 2 });
    expect(table.column("wins")[0]).toBe(1);
  });

  test("ends when someone else comes", () => {
    expect(afterRound("ann").do("ann", "pause").wait(50_000).join("bob").wait(6_000).seating).toMatch(/^ann bob/);
  });

  test("is not granted among people", () => {
    expect(afterRound("ann", "bob").do("ann", "pause").view.paused).toBe(false);
    expect(afterRound("ann", "bob").waitFor("playing").do("ann", "pause").view.paused).toBe(false);
  });

  const inRound = () => open({ public: true, seats: 3 }).join("ann").wait(4_000).do("ann", "pause");

  test("stops a round and its clock, until the next move", () => {
    const table = inRound();
    const { seq, until } = table.view;
    expect(table.wait(60_000).view).toMatchObject({ phase: "playing", paused: true, seq });
    expect(table.play("ann", { type: "draw" }).view).toMatchObject({ paused: false, until: until + 60_000 });
  });

  test("leaves a public table listed, unlike a closed page", () => {
    expect(lobbyReportOf(inRound().table).listed).toBe(true);
    expect(lobbyReportOf(inRound().drop("ann").table).listed).toBe(false);
  });

  test("ends a round that was left paused, so that a second visitor need not wait", () => {
    const table = inRound().wait(120_000).join("bob").wait(1);
    expect(table.view).toMatchObject({ phase: "countdown", paused: false });
    expect(table.seating).toContain("bob");
  });

  test("is on offer once the other person has left, though their name is still on show", () => {
    const table = afterRound("ann", "bob");
    expect(table.you("ann").mayPause).toBeUndefined();
    expect(table.do("bob", "leave").you("ann").mayPause).toBe(true);
  });

  test("is not granted in a tournament's round", () => {
    const table = open({ room: { site: null, name: "x", tournament: true }, seats: 3, winsNeeded: 1 });
    const expected = [{ player: "ann", name: "ann" }];
    table.run({ type: "order", order: { id: 1, expect: expected, release: [], remove: [], endsAt: 60_000 } });
    table.join("ann").waitFor("playing").do("ann", "pause");
    expect([table.view.paused, table.you("ann").mayPause]).toEqual([false, undefined]);
  });

  test("gives way to a second visitor, who is dealt in next", () => {
    const table = inRound().wait(50_000);
    expect(table.you("ann").mayPause).toBe(true);
    expect(table.join("bob").you("ann").mayPause).toBeUndefined();
    expect(table.do("ann", "pause").view.paused).toBe(false);
    expect(winRound(table, "ann").wait(6_000).seating).toMatch(/^ann bob/);
  });

  test("is not ended by a change of face", () => {
    expect(inRound().do("ann", "appear", { face: "seal" }).view).toMatchObject({
      paused: true,
      seats: [{ face: "seal" }, {}, {}],
    });
  });
});
