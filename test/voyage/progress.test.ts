import fc from "fast-check";
import { expect, test } from "vitest";
import { addProgress, days, forgetProgressUntil, progress as kept } from "../../web/storage/progress.ts";
import { isOpen, LAST_STAGE, nextStage } from "../../web/storage/voyage.ts";
import { addsTo, MOST_RUNS, merged, NO_PROGRESS, streakAt } from "../../worker/game/protocol/progress.ts";

const DAY_MS = 86_400_000;
const solved = (days) => ({
  ...NO_PROGRESS,
  runs: days.map((day) => ({ first: day, last: day, at: day * DAY_MS, offset: 0 })),
});
const best = fc.record({ stars: fc.integer({ min: 1, max: 7 }), biggest: fc.nat(99), quickestMs: fc.nat(99_999) });
const progress = fc
  .tuple(fc.dictionary(fc.constantFrom("1", "2", "10"), best), fc.array(fc.nat(30), { size: "medium" }))
  .map(([stages, days]) => merged(NO_PROGRESS, { ...solved(days), stages }));

test("copies merge to the same whole in any order, and none then has anything to add", () => {
  const isSame = (a, b, c) => {
    const whole = merged(merged(a, b), c);
    expect(merged(merged(c, a), b)).toEqual(whole);
    expect([a, b, c].some((part) => addsTo(whole, part))).toBe(false);
  };
  fc.assert(fc.property(progress, progress, progress, isSame), { seed: 1 });
});

test("stars and bests from two devices are all kept", () => {
  const [one, other] = [
    { stars: 0b011, biggest: 40, quickestMs: 9_000 },
    { stars: 0b101, biggest: 12, quickestMs: 7_000 },
  ].map((best) => ({ ...NO_PROGRESS, stages: { 1: best } }));
  expect(merged(one, other).stages).toEqual({ 1: { stars: 0b111, biggest: 40, quickestMs: 7_000 } });
});

test("days on two devices make one streak", () => {
  expect(streakAt(merged(solved([1, 3, 5]), solved([2, 4])), 6 * DAY_MS, 0)).toBe(5);
});

test("years of days take little room, and the best streak outlasts its run", () => {
  const days = Array.from({ length: 3_000 }, (_, day) => day).filter((day) => day < 1_000 || day % 3 === 0);
  const kept = merged(NO_PROGRESS, solved(days));
  expect([kept.runs.length, kept.bestStreak]).toEqual([MOST_RUNS, 1_000]);
});

test.each([
  [[], 1, 2],
  [[1, 2], 3, 4],
  [[1, 3], 4, 4],
  [Array.from({ length: LAST_STAGE - 1 }, (_, index) => index + 2), 1, LAST_STAGE],
  [Array.from({ length: LAST_STAGE }, (_, index) => index + 1), null, LAST_STAGE],
])("one stage may be left for later (%#)", (passed, next, lastOpen) => {
  addProgress({ stages: Object.fromEntries(passed.map((stage) => [stage, { stars: 1, biggest: 0, quickestMs: 1 }])) });
  expect([nextStage(), isOpen(lastOpen), isOpen(lastOpen + 1)]).toEqual([next, true, false]);
});

test("an erasure that is heard of late leaves the days that were solved after it", () => {
  const onTime = (day) => ({ onTime: { at: day * DAY_MS, offset: 0 } });
  days.value = { "1970-01-02": onTime(1), "1970-01-04": onTime(3) };
  addProgress({ stages: { 1: { stars: 1, biggest: 0, quickestMs: 1 } } });
  forgetProgressUntil(2 * DAY_MS);
  expect(kept()).toEqual({ ...solved([3]), bestStreak: 1 });
});
