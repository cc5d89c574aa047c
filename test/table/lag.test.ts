import { expect, test } from "vitest";
import { review } from "../../worker/game/puzzles/review.ts";
import { fire, ship } from "../engine/notation.ts";
import { longRound, open, playing } from "./harness.ts";

test("a Record with an answer that came late is reviewed to its end", () => {
  const table = playing({ ...longRound(), pace: { fireMs: 2_000, roundMs: 9_000 } });
  table.lags.set("bob", 300);
  table.play("ann", ship("2H 9H")).wait(2_250).play("bob", fire("KS")).wait(9_000);
  const steps = review(table.record(1));
  let step = steps.next();
  while (!step.done) step = steps.next();
  expect(step.value.rounds).toHaveLength(3);
});

test("after a pause a window has its allowance again", () => {
  const table = playing({ ...longRound(), pace: { fireMs: 2_000 } });
  table.lags.set("bob", 300);
  table.play("ann", ship("2H 9H")).freeze(60_000);
  expect(table.view.windows).toMatchObject([{ until: table.now + 2_300 }]);
});

test.each([
  ["realtime", 300, 300],
  ["realtime", 5_000, 500],
  ["turns", 300, 0],
])("in %s, against someone at %i ms, a bot takes %i ms longer", (mode, lag, longer) => {
  const botActsAt = (lags) => {
    const table = Object.assign(open({ position: { ...longRound().position, turn: 1 }, mode, bots: ["normal"] }), {
      lags,
    });
    return table
      .join("ann")
      .do("ann", "start")
      .wait(3_000)
      .table.seats.find(({ person }) => !person).actAt;
  };
  expect(botActsAt(new Map())).toBeGreaterThan(0);
  expect(botActsAt(new Map([["ann", lag]])) - botActsAt(new Map())).toBe(longer);
});
