import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { hintText, tableFor, verdictText } from "../../web/practice/problem.ts";
import { days, progress } from "../../web/storage/progress.ts";
import { streakAt } from "../../worker/game/protocol/progress.ts";
import { draw, game, sabotage, ship } from "../engine/notation.ts";
import { plain } from "./support.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function problem(own, other = {}) {
  const seats = [
    { hand: "6H 4H 9H JH KH 2C 3C", ...own },
    { tolerance: "6S", export: 9, ...other },
  ];
  const scene = { round: game({ stock: 0, seats }).round, seat: 0, names: ["Me", "*[6H]*"] };
  return { scene, answer: sabotage("4H KH", "6H 9H") };
}

test.each([
  ["right", { export: 5 }, {}, ship("6H 4H")],
  ["short 1", { export: 6 }, {}, ship("6H 4H")],
  ["short 13", { export: 6 }, {}, draw],
  ["notFired", { export: 10 }, {}, ship("6H 9H")],
  ["fired 9", { export: 10 }, { hand: "QS 2S 2S 2S 2S 2S 2S" }, ship("6H 9H")],
  ["notFired", { hand: "2H 3H 4H 5H 6H JH AH", export: 60 }, { tolerance: "JC" }, ship("2H 3H 4H 5H 6H JH AH")],
  ["luckyJack", { export: 9 }, { tolerance: "" }, ship("JH")],
  ["importLeft 9", { export: 1, import: 3 }, {}, ship("6H")],
])("a try can be judged %s", async (expected, own, other, move) => {
  const table = tableFor(problem(own, other));
  expect(await table.move(move)).toEqual({ ok: true });
  await vi.advanceTimersByTimeAsync(2_000);
  const verdict = table.verdict.value;
  expect([verdict.kind, verdict.left].join(" ").trim()).toBe(expected);
  expect(verdictText(verdict)).not.toContain("undefined");
});

test("hints give the port, then the first card, then the answer, and a name is not read as a card", () => {
  const hints = [0, 1, 2, 3].map((count) => plain(hintText(problem({ export: 5 }), count)).replace(/∗.*∗/, "NAME"));
  expect(hints).toEqual([
    "Get rid of all 12 of your cards in one move.",
    "Aim at NAME. It takes 4 cards.",
    "Sabotage NAME, starting with [4H].",
    "Sabotage NAME with [4H] [KH], and ship [6H] [9H].",
  ]);
  expect(hintText(problem({}), 1)).not.toMatch(/\[6H\]|\*/);
});

describe("a streak", () => {
  const moment = (time) => ({ at: Date.parse(time), offset: -60 * Number(time.slice(-6, -3)) });
  const solved = (...times) => Object.fromEntries(times.map((time) => [time.slice(0, 10), { onTime: moment(time) }]));

  const streaksOf = (kept, { at, offset }) => {
    days.value = kept;
    return { current: streakAt(progress(), at, offset), best: progress().bestStreak };
  };

  test.each([
    ["lasts through the next day", ["2027-01-01T00:01+00:00"], "2027-01-02T23:59+00:00", 1, 1],
    ["ends once a day is missed", ["2027-01-01T23:59+00:00", "2027-01-02T00:01+00:00"], "2027-01-04T00:01+00:00", 0, 2],
    [
      "starts again after a gap",
      ["2027-01-01T09:00+00:00", "2027-01-02T09:00+00:00", "2027-01-04T09:00+00:00"],
      "2027-01-04T10:00+00:00",
      1,
      2,
    ],
    ["runs over a year's end", ["2026-12-31T09:00-08:00", "2027-01-01T09:00-08:00"], "2027-01-01T10:00-08:00", 2, 2],
    [
      "survives a flight that skips a date",
      ["2027-01-01T22:00-08:00", "2027-01-03T09:00+13:00"],
      "2027-01-03T10:00+13:00",
      2,
      2,
    ],
    ["is not revived by such a flight", ["2027-01-01T22:00-08:00"], "2027-01-04T09:00+13:00", 0, 1],
    [
      "survives a flight back to yesterday",
      ["2027-01-02T09:00+13:00", "2027-01-03T09:00+13:00"],
      "2027-01-02T20:00-10:00",
      2,
      2,
    ],
  ])("%s", (_, times, now, current, best) => {
    expect(streaksOf(solved(...times), moment(now))).toEqual({ current, best });
  });

  test("passes over days that were solved late, and entries that it cannot read", () => {
    const days = { ...solved("2027-01-01T09:00+00:00"), "2027-01-02": { solved: true }, "2027-01-03": null, junk: 7 };
    expect(streaksOf(days, moment("2027-01-03T09:00+00:00"))).toEqual({ current: 0, best: 1 });
  });
});
