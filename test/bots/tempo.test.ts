import { describe, expect, test } from "vitest";
import { houseBot } from "../../worker/game/bots/index.ts";
import { MODES, PACES, seeded, windowMs } from "../../worker/game/engine/index.ts";

const INSTANT = { ...PACES.standard, transitMs: 0, restMs: 0, fireMs: 200, pickMs: 200, turnMs: 200 };

function sample(delay) {
  const random = seeded(1);
  const times = Array.from({ length: 1_000 }, () => delay(random));
  return { min: Math.min(...times), max: Math.max(...times), mean: times.reduce((a, b) => a + b) / times.length };
}

describe.each([
  [0, 15],
  ["easy", 9],
  ["normal", 5.5],
  ["hard", 1.5],
  ["master", 1.3],
])("%s", (level, seconds) => {
  const actions = (pace, mode = "realtime") => sample((random) => houseBot(level).actionDelay({ mode, pace }, random));
  const standard = actions(PACES.standard);

  test(`takes about ${seconds} s a move at the standard pace, varied`, () => {
    expect(standard.mean / 1_000 / seconds).toBeCloseTo(1, 1);
    expect(standard.max / standard.min).toBeGreaterThan(1.5);
  });

  test("is quicker at quicker paces and in turns mode, never slower, and never instant", () => {
    expect(actions(PACES.blitz).mean).toBeLessThan(standard.mean);
    expect(actions(PACES.relaxed, "turns").mean).toBeLessThan(standard.mean);
    expect(actions(PACES.relaxed).mean).toBe(standard.mean);
    expect(actions(INSTANT).min).toBeGreaterThanOrEqual(0.7 * 100 * seconds);
  });

  test.each(Object.entries({ ...PACES, instant: INSTANT }))("is in time for every turn and window at %s", (_, pace) => {
    expect(actions(pace, "turns").max).toBeLessThan(pace.turnMs);
    for (const rules of MODES.map((mode) => ({ mode, pace }))) {
      for (const kind of ["fire", "pick"]) {
        expect(sample((random) => houseBot(level).answerDelay(rules, kind, random)).max).toBeLessThan(
          windowMs(rules, kind),
        );
      }
    }
  });
});
