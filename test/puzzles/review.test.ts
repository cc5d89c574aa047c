import { describe, expect, test } from "vitest";
import { RecordedLink } from "../../web/session/recorded-link.ts";
import { forecast, PACES, sightOf } from "../../worker/game/engine/index.ts";
import { review } from "../../worker/game/puzzles/review.ts";
import { finished } from "../../worker/game/puzzles/steps.ts";
import { draw, position, ship } from "../engine/notation.ts";
import released from "../fixtures/record-format-1.json";
import { playing } from "../table/harness.ts";
import { recordOfBots } from "./records.ts";

const ROUND_MS = 20_000;
const PACE = { ...PACES.standard, roundMs: ROUND_MS, countdownMs: 3_000, breakMs: 6_000 };
const FULL = { hand: "2S 3S 4S 5S 6S 7S 8S", export: 40 };

/** Ann goes out by shipping 9H to anyone who will take it. Bob will not, until he hires his 9S. */
function table(worker, options = {}) {
  const seats = [
    { hand: "9H TC TD TS JC JD JS", export: 3 },
    { ...FULL, hand: "9S 2S 3S 4S 5S 6S 7S", tolerance: worker },
    { ...FULL, tolerance: "2H" },
  ];
  return playing({ position: position({ stock: 0, seats }), pace: PACE, ...options }, ["ann", "bob", "cat"]);
}

const opens = { type: "hire", card: "9S" };
const spoils = ship("2S 3S 4S 5S 6S 7S", 0);

function chancesIn(core) {
  const { chances } = finished(review(core.waitFor("roundOver", "ann", "bob", "cat").record(1), [0]));
  return chances.map(({ step, byBot }) => (byBot ? `${step} by a bot` : step));
}

describe("a chance", () => {
  test.each([
    [1_200, []],
    [1_300, [1]],
  ])("that is spoilt after %i ms gives %j", (ms, steps) => {
    expect(chancesIn(table("2S").wait(100).play("bob", opens).wait(ms).play("cat", spoils))).toEqual(steps);
  });

  test("does not count while its player is locked", () => {
    const core = table("2S", { pace: { ...PACE, restMs: 9_000 } }).play("ann", { type: "hire", card: "JS" });
    expect(chancesIn(core.play("bob", opens).wait(9_500).play("cat", spoils))).toEqual([]);
  });

  test("does not count while a rival's armed attack keeps the holder of a claim off its target", () => {
    const seats = [
      { hand: "9H 2C TC TD TS JC JD JS", export: 4 },
      { ...FULL, tolerance: "9S" },
      { ...FULL, hand: "2S 3S 4S 5S 6S 7S 8S 2H", tolerance: "2D" },
    ];
    const options = { position: position({ stock: 0, seats }), pace: { ...PACE, claimMs: 5_000 } };
    const core = playing(options, ["ann", "bob", "cat"]).play("ann", ship("2C"));
    core.play("cat", { type: "attack", target: 1, sabotage: ["2S", "2H"] }, { arm: true });
    expect(chancesIn(core)).toEqual([0]);
  });

  test("does not count while the table is paused", () => {
    const core = table("2S").play("bob", opens).wait(500).freeze(60_000).wait(500);
    expect(chancesIn(core.play("cat", spoils))).toEqual([]);
  });

  test("counts if another move was chosen with it in view, and not if it came as that was sent", () => {
    const passOver = (core) =>
      core.play("ann", { type: "hire", card: "JS" }).wait(800).play("bob", spoils, { arm: true });
    expect(chancesIn(passOver(table("9S")))).toEqual([0]);
    expect(chancesIn(passOver(table("2S").play("bob", opens).wait(100)))).toEqual([]);
  });

  test("is not missed by someone who takes it late, but is by someone who draws first", () => {
    expect(chancesIn(table("9S").wait(9_000).play("ann", ship("9H")))).toEqual([]);
    expect(chancesIn(table("9S").play("ann", draw).wait(2_000).play("ann", ship("9H")))).toEqual([0]);
  });

  test("in turns mode counts only on the player's turn", () => {
    const core = table("2S", { mode: "turns" }).play("ann", draw).play("bob", opens).wait(9_000).play("cat", spoils);
    const { chances } = finished(review(recordSoFar(core), [0]));
    expect(chances).toEqual([]);
  });
});

/** A round in turns mode has no clock to end it. */
function recordSoFar(core) {
  const [first] = core.inserted("record");
  return { ...first.content, log: core.table.log, endedAt: core.now, reason: "clock", winners: [] };
}

test.each([
  ["the first release's", released],
  ["a real-time", recordOfBots(4, 3)],
  ["a turns-mode", recordOfBots(3, 1, { mode: "turns", pace: "blitz" })],
])("the review of %s Record follows its replay move for move", (_, record) => {
  const { rounds, chances } = finished(review(record));
  const frames = new RecordedLink(record, 1).moments;
  expect(rounds.length).toBe(1 + record.log.filter(({ seat }) => seat !== null).length);
  expect(rounds.map(({ seats }) => seats.map(({ hand }) => hand))).toEqual(
    frames.slice(0, rounds.length).map(({ hands }) => hands),
  );
  for (const { seat, step, way } of chances) expect(forecast(sightOf(rounds[step], seat), way).wins).toBe("yes");
});

test("normal bots miss some chances", () => {
  const chances = [1, 2, 3, 4, 5, 6].flatMap((seed) => finished(review(recordOfBots(4, seed))).chances);
  expect(chances.some(({ byBot }) => byBot)).toBe(true);
});

test("a move that today's rules refuse ends the review there", () => {
  const record = recordOfBots(2, 1);
  const log = record.log.with(2, { ...record.log[2], move: ship("JO JO JO") });
  expect(finished(review({ ...record, log })).rounds).toHaveLength(3);
});

test("a Record from before a draw's rest grew is reviewed to its end", () => {
  const core = table("2S");
  for (let draws = 0; draws < 4; draws++) core.play("bob", draw).wait(4_000);
  const { drawRest, log, ...rest } = core.waitFor("roundOver", "ann", "bob", "cat").record(1);
  const hurried = log.map((entry, index) => ({ ...entry, at: log[0].at + index * PACE.restMs }));
  const movesReviewed = (record) => finished(review({ ...record, log: hurried })).rounds.length - 1;
  expect([movesReviewed(rest), movesReviewed({ ...rest, drawRest })]).toEqual([4, 1]);
});
