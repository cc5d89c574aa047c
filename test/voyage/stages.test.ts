/** Every try follows from its seed, so none of these can fail by chance. */
import { expect, test } from "vitest";
import { voyage as en } from "../../web/i18n/en/voyage.ts";
import { voyage as fa } from "../../web/i18n/fa/voyage.ts";
import { stageTable } from "../../web/screens/voyage/deal.ts";
import { starsFor } from "../../web/screens/voyage/goals.ts";
import { STAGES } from "../../web/screens/voyage/stages.ts";
import { LAST_STAGE, PRIZES } from "../../web/storage/voyage.ts";
import { seeded } from "../../worker/game/engine/index.ts";
import { OptionsRequestSchema } from "../../worker/game/protocol/options.ts";
import { check } from "../../worker/game/protocol/parse.ts";
import { setUp } from "../../worker/game/protocol/set-up.ts";
import { measure, passesAt, playStage } from "./play.ts";
import { LESSONS, SCRIPTS } from "./scripts.ts";

const numbered = STAGES.map((stage, index) => [index + 1, stage]);

test("every stage and harbour has its words in both languages", () => {
  expect([STAGES, en.stages, fa.stages].map(({ length }) => length)).toEqual(Array(3).fill(LAST_STAGE));
  expect([en.harbours.length, fa.harbours.length]).toEqual([PRIZES.length, PRIZES.length]);
});

test.each(numbered)("stage %i is a position that the server would take, and differs each time", (_, stage) => {
  const [one, other] = [1, 2].map((seed) => stageTable(stage, "", seeded(seed), 0).position);
  expect(setUp(check(OptionsRequestSchema, { position: one }).value).ok).toBe(true);
  expect(one.stock.length).toBe(stage.stock ?? one.stock.length);
  expect(one.seats.at(-1).export.length).toBe(stage.theirs?.export ?? 0);
  expect(one.seats[0].hand).not.toEqual(other.seats[0].hand);
});

test.each(numbered)("each star of stage %i is earned by some script", (_, stage) => {
  const scripts = Object.values(SCRIPTS);
  let stars = 0;
  for (let seed = 0; seed < 1_000 && stars !== 7; seed++)
    stars |= starsFor(stage.goals, playStage(stage, scripts[seed % scripts.length], seed));
  expect(stars).toBe(7);
});

test.each(numbered.slice(0, 3))("the newcomer passes stage %i within three tries, nine times in ten", (_, stage) => {
  expect(1 - (1 - measure(stage, SCRIPTS.newcomer, 100).stars[0]) ** 3).toBeGreaterThan(0.9);
});

test("the normal bot's chances fall at each harbour", () => {
  const chances = PRIZES.map((_, harbour) => passesAt(harbour, SCRIPTS.normal, 60));
  expect(Math.min(...chances.slice(1).map((chance, index) => chances[index] - chance))).toBeGreaterThan(0.05);
});

test("the master passes the last stage one time in three", () => {
  expect(measure(STAGES.at(-1), SCRIPTS.master, 40).stars[0]).toBeGreaterThan(1 / 3);
});

test.each([...LESSONS.entries()])("harbour %i is lost less often with the answer to its captain", (harbour, names) => {
  const [without, having] = names.map((name) => passesAt(harbour, SCRIPTS[name], 80));
  expect((1 - having) / (1 - without)).toBeLessThan(0.9);
});
