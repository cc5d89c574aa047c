import { describe, expect, test } from "vitest";
import { accept, draw, hire, pick, position, sabotage, ship } from "../engine/notation.ts";
import { longRound, oneCard, open, playing } from "./harness.ts";

const INSTANT = { transitMs: 0, restMs: 0, claimMs: 0 };

test("a move before the first round is not-playing, and after a round game-over", () => {
  expect(open().join("ann", "bob").do("ann", "start").move("ann", draw)).toBe("not-playing");
  expect(playing(oneCard()).play("ann", ship("2H")).move("bob", draw)).toBe("game-over");
});

test("a refused move stores nothing, and its id is not remembered", () => {
  const table = playing(longRound());
  const before = table.table;
  expect(table.move("ann", ship("AS"), { id: "x" })).toBe("not-in-hand");
  expect(table.table).toBe(before);
  expect(table.play("ann", draw, { id: "x" }).you("ann").hand).toHaveLength(8);
});

test("an empty pick is a change that everyone hears of", () => {
  const table = playing({ position: position({ stock: 0, seats: [{ hand: "2H 3S 4S 5S" }, { hand: 9 }] }) });
  const { seq } = table.play("ann", ship("2H")).view;
  expect(table.play("ann", pick("")).view).toMatchObject({ seq: seq + 1, windows: [] });
});

describe("stale", () => {
  test("two players move in the same instant, and neither move is dropped", () => {
    const table = playing(longRound(3), ["ann", "bob", "cat"]);
    const seen = table.view.seq;
    expect([table.move("ann", ship("2H", 2), { seen }), table.move("bob", ship("2H", 0), { seen })]).toEqual([
      "ok",
      "ok",
    ]);
  });

  test("is a move chosen before this round", () => {
    const table = playing(oneCard()).play("ann", ship("2H")).wait(6_000);
    const { seq } = table.view;
    expect([seq - 1, seq].map((seen) => table.move("bob", ship("2H", 0), { seen }))).toEqual(["stale", "ok"]);
  });

  test("is an answer chosen before the window that is open, while one with none open is no-window", () => {
    const table = playing({ ...longRound(), pace: INSTANT }).play("ann", ship("2H 9H"));
    const first = table.view.seq;
    expect(table.wait(3_500).move("bob", accept, { seen: first - 1 })).toBe("no-window");
    const second = table.play("ann", ship("5S KS")).view.seq;
    expect([first, second].map((seen) => table.move("bob", accept, { seen }))).toEqual(["stale", "ok"]);
  });
});

describe("a repeated id", () => {
  test("is acknowledged before any other check, in a later round too, and not played again", () => {
    const table = playing(oneCard()).play("ann", ship("2H"), { id: "x" }).wait(6_000);
    expect(table.move("ann", ship("2H"), { id: "x", seen: 0 })).toBe("ok");
    expect([table.view.phase, table.you("ann").played]).toEqual(["playing", "x"]);
  });

  test("is known for a player's last 64 moves, and is each player's own", () => {
    const table = playing({ ...longRound(), pace: INSTANT });
    for (let id = 0; id < 65; id++) table.play("ann", draw, { id: `${id}` });
    const handAfter = (player, id) => table.play(player, draw, { id }).you(player).hand.length;
    expect([handAfter("ann", "1"), handAfter("ann", "0"), handAfter("bob", "5")]).toEqual([72, 73, 8]);
  });

  test("does not lose an armed move its place", () => {
    const table = playing(longRound()).play("ann", draw).play("ann", draw, { id: "x", arm: true });
    const before = table.table;
    expect(table.play("ann", draw, { id: "x", arm: true }).table).toBe(before);
  });
});

describe("an armed move", () => {
  const armed = () => playing(longRound()).play("ann", draw).play("ann", ship("5S"), { id: "x", arm: true });

  test("is told to its owner alone, and does not raise seq", () => {
    const table = armed();
    expect([table.you("ann").armed, table.you("bob").armed]).toEqual([{ id: "x", move: ship("5S") }, null]);
    expect([table.changes.at(-1).events, table.changes.at(-1).messages]).toEqual([
      [],
      [{ player: "ann", kind: "state" }],
    ]);
  });

  test("is played as of the instant it came free, however late the tick", () => {
    const table = armed().wait(20_000);
    expect([table.you("ann"), table.view.seats[1].lockedUntil]).toMatchObject([{ armed: null, played: "x" }, 5_600]);
  });

  test("that has become invalid is refused to its owner", () => {
    const table = armed().play("bob", hire("2S")).wait(1_800);
    expect(table.messages).toContainEqual({ player: "ann", kind: "refused", id: "x", code: "illegal-lead" });
    expect(table.you("ann").armed).toBeNull();
  });

  test.each([
    ["disarming", (table) => table.do("ann", "disarm")],
    ["another", (table) => table.play("ann", sabotage("2H 3H"), { arm: true })],
    ["leaving", (table) => table.do("ann", "leave")],
  ])("is dropped by %s", (_, drop) => {
    expect(drop(armed()).wait(1_800).view.seats[1].import.count).toBe(0);
  });
});
