import * as v from "valibot";
import { expect, test } from "vitest";
import { RecordSchema, ResultSchema } from "../../worker/game/protocol/documents.ts";
import { draw, position, ship } from "../engine/notation.ts";
import { pilesOf, replay } from "../engine/random-play.ts";
import { longRound, oneCard, open, playing } from "./harness.ts";

test("a match goes through its phases, each with its deadline", () => {
  const table = open({ ...oneCard(), winsNeeded: 2 }).join("ann", "bob");
  const win = () => table.play("bob", ship("2H", 0));
  const steps = [() => table.do("ann", "start"), () => table.wait(3_000), win, () => table.wait(6_000), win];
  const views = steps.map((next) => next().view);
  expect(
    views.map(({ phase, until, round, winners, matchWinners }) => [phase, until, round, winners, matchWinners]),
  ).toEqual([
    ["countdown", 3_000, 0, null, null],
    ["playing", 243_000, 1, null, null],
    ["roundOver", 9_000, 1, [1], null],
    ["playing", 249_000, 2, null, null],
    ["matchOver", null, 2, [1], [1]],
  ]);
});

test("players who reach the wins together share the match, even as the cards are dealt", () => {
  const seats = [{ hand: 6 }, { hand: "" }, { hand: "" }];
  const table = playing({ position: position({ stock: 1, seats }), winsNeeded: 1 }, ["ann", "bob", "cat"]);
  expect([table.view.matchWinners, table.record(1).log]).toEqual([[1, 2], []]);
});

test("the first player rotates", () => {
  const table = playing({ mode: "turns", winsNeeded: 9, bots: ["hard", "hard"], pace: { turnMs: 200 } }, ["ann"]);
  table.waitFor(() => table.view.round === 5, "ann");
  const turns = [1, 2, 3, 4].map((round) => table.record(round).opening.turn);
  expect(turns).toEqual([0, 1, 2, 3].map((later) => (turns[0] + later) % 3));
});

test("a Record logs each move as of the instant it took effect, and exists only once the round is over", () => {
  const options = { ...longRound(), pace: { roundMs: 9_000 } };
  const table = playing(options).wait(100).play("ann", ship("2H 9H")).play("ann", draw, { arm: true }).wait(8_899);
  expect(table.record(1)).toBeNull();

  const record = table.wait(5_000).record(1);
  expect(record).toMatchObject({
    names: ["ann", "bob"],
    startedAt: 3_000,
    endedAt: 12_000,
    reason: "clock",
    winners: [0],
  });
  expect([record.opening, record.pace.roundMs, record.options.custom]).toEqual([options.position, 9_000, true]);
  expect(record.log.map(({ events, ...entry }) => entry)).toEqual([
    { at: 3_100, seat: 0, move: ship("2H 9H") },
    { at: 6_600, seat: 1, move: { type: "accept" }, auto: true },
    { at: 8_600, seat: 0, move: draw },
  ]);
});

test.each(["realtime", "turns"])("eight finish a %s match, whose Records and Result fit the protocol", (mode) => {
  const bots = ["easy", "easy", "normal", "normal", "hard", "hard", "hard"];
  const table = playing({ mode, seats: 8, bots, winsNeeded: 2, opening: "six-cards", pace: "blitz" }, ["ann"]);
  const { round } = table.waitFor("matchOver", "ann").view;
  const { opening, openingEvents, log } = v.parse(RecordSchema, table.record(round));
  expect(replay(opening, [...openingEvents, ...log.flatMap(({ events }) => events)])).toEqual(
    pilesOf(table.table.round),
  );

  const result = v.parse(ResultSchema, table.inserted("result")[0].content);
  expect(result).toMatchObject({ site: null, room: null, rounds: [1, round], winners: table.view.matchWinners });
  expect(result.seats.map(({ player, bot }) => player ?? bot)).toEqual(["ann", ...bots]);
});

test("rounds and matches count on through a rematch", () => {
  const table = playing({ ...oneCard(), winsNeeded: 1 }).play("ann", ship("2H"));
  table.do("ann", "rematch").wait(3_000).play("bob", ship("2H", 0));
  expect(table.inserted("result")).toMatchObject([
    { match: 1, content: { rounds: [1, 1], winners: [0] } },
    { match: 2, content: { rounds: [2, 2], winners: [1] } },
  ]);
});

test("the stored state does not grow with a round's length", () => {
  const table = playing({ ...oneCard(), pace: { restMs: 0 } });
  const sizeAfter = (moves) => {
    for (let move = 0; move < moves; move++) table.play("ann", { type: "pass" });
    return JSON.stringify(table.table).length;
  };
  expect(sizeAfter(200) * 1.1).toBeGreaterThan(sizeAfter(800));
});
