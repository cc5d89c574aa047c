import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { lessons as english } from "../../web/i18n/en/lessons.ts";
import { lessons as persian } from "../../web/i18n/fa/lessons.ts";
import { LESSON_NAMES, LESSONS, lessonTable, SHORT_LESSONS } from "../../web/screens/learn/lessons.ts";
import { accept, draw, fire, hire, pass, pick, sabotage, ship } from "../engine/notation.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const open = (name) => lessonTable(LESSONS[name], ["Me", "Bosun", "Pilot"]);

const SLIPS = [
  ["stock", "drew", draw],
  ["out", "passed", pass],
  ["stock", "hired", hire("7D")],
  ["chain", "sabotaged", sabotage("4S 8S")],
  ["chain", "partOfChain", ship("8S 8D")],
  ["target", "wrongTarget", ship("5H")],
  ["pick", "keptCards", ship("2H"), pick("KS")],
  ["king", "aceFirst", ship("AD KD")],
  ["king", "pileLeft", ship("KD")],
  ["queen", "queenLed", ship("QD 5D")],
  ["queen", "queenLeft", ship("5D QD")],
  ["smuggle", "notSmuggled", ship("3C")],
  ["fire", "letIn", accept],
  ["hire", "notHired", ship("2D")],
  ["hire", "highWorker", hire("TS")],
  ["sabotage", "notSabotaged", ship("3S 9S")],
  ["sabotage", "nothingShipped", sabotage("3S 9S")],
  ["bribe", "wastedJoker", ship("JO")],
];

test.each([...SLIPS, ["fire", "right", fire("JH")], ["draw", "right", draw, ship("2H")]])(
  "in the lesson on %s, the verdict can be %s",
  async (name, verdict, ...moves) => {
    const table = open(name);
    for (const move of moves) {
      expect([table.verdict.value, await table.move(move)]).toEqual([null, { ok: true }]);
      await vi.advanceTimersByTimeAsync(3_000);
    }
    expect(table.verdict.value).toBe(verdict);
  },
);

test("every slip that has words can be made", () => {
  expect(SLIPS.map(([, slip]) => slip).sort()).toEqual(Object.keys(english.slips).sort());
});

test.each(["locks", "fire"])("nothing runs out while the lesson on %s is being read", async (name) => {
  const table = open(name);
  const { store } = table.controller;
  const before = store.state.value;
  await vi.advanceTimersByTimeAsync(600_000);
  store.tick();
  expect([store.state.value, store.now.value, table.verdict.value]).toEqual([before, 0, null]);
});

const passagesOf = (text) =>
  LESSON_NAMES.flatMap((name, index) => [
    text.each[name].task,
    text.each[name].done,
    ...(index === SHORT_LESSONS - 1 ? [text.enoughNote] : []),
  ]);
const termsIn = (passage) => [...passage.matchAll(/\*([^*]+)\*/g)].map(([, term]) => term);

describe.each([
  ["English", english, (term) => new RegExp(`\\b${term.replace(/(ed|s)$/, "")}`, "i")],
  ["Persian", persian, (term) => new RegExp(`(?<![\\p{L}\\u200c])${term}(?![\\p{L}\\u200c])`, "u")],
])("in %s", (_, text, pattern) => {
  test("no word is used before the passage that explains it", () => {
    const passages = passagesOf(text);
    const early = passages.flatMap((passage, index) =>
      termsIn(passage).filter((term) => passages.slice(0, index).some((before) => pattern(term).test(before))),
    );
    expect(early).toEqual([]);
  });
});

test("the words of a first round are all explained", () => {
  const needed =
    "cargo,Stock,limit,lead,worker,pictures,match,Import,Export,armed,claim,target,pick,tops up,turns over";
  expect(passagesOf(english).flatMap(termsIn)).toEqual(expect.arrayContaining(needed.split(",")));
});
