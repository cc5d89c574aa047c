/** Who has the page's help among people. */
import { expect, test } from "vitest";
import { NEW_PROFILE, receiptOf, withReport } from "../../worker/player/profile.ts";
import { oneCard, open, playing, winRound } from "./harness.ts";

const tell = (table, player, experience) =>
  table.run({ type: "delivered", deliveries: [{ player, upTo: 0, rating: null, change: 0, experience }] });

test("a newcomer has hints for fifteen rounds, wherever they were played, and everyone sees it", () => {
  const table = playing(oneCard());
  tell(table, "ann", 14);
  tell(table, "bob", 15);
  expect(table.column("hints")).toEqual([true, undefined]);
  expect(winRound(table, "bob").column("hints")).toEqual([undefined, undefined]);
});

test("nobody is marked who is alone with bots, or is a program, or at a table with no hints", () => {
  expect(playing({ bots: ["easy"] }, ["ann"]).column("hints")).toEqual([undefined, undefined]);
  expect(playing({ hints: false }).column("hints")).toEqual([undefined, undefined]);

  const table = open().join("ann");
  table.run({ type: "hello", player: "robot", program: true });
  expect(table.column("hints")).toEqual([true, undefined]);
});

test("rounds that are not rated count too, so a newcomer does not stay one among friends", () => {
  const table = playing({ ...oneCard(), winsNeeded: 2 });
  winRound(winRound(table, "ann").waitFor("playing", "ann", "bob"), "ann");
  const reports = table.posted.filter(({ player }) => player === "bob");
  const profile = reports.reduce((taken, report) => withReport(taken, "TABLE", report), NEW_PROFILE);
  expect(receiptOf(profile)).toMatchObject({ rating: null, experience: 2 });
});

test("in a profile from before rounds were counted, a match counts as three", () => {
  const matches = Array(5).fill({ table: "TABLE", match: 1, won: false });
  expect([4, 5].map((count) => receiptOf({ ...NEW_PROFILE, matches: matches.slice(0, count) }).experience)).toEqual([
    12, 15,
  ]);
});
