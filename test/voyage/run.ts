/** `npm run voyage -- [first seed]`: how the scripts do at every stage. */
import { voyage } from "../../web/i18n/en/voyage.ts";
import { STAGES } from "../../web/screens/voyage/stages.ts";
import { markdown } from "../bench/report.ts";
import { measure, passesAt } from "./play.ts";
import { LESSONS, SCRIPTS } from "./scripts.ts";

const TRIES = { newcomer: 1_000, normal: 1_000, master: 300 };
const LESSON_TRIES = 500;

const seed = Number(process.argv[2] ?? 0);
const percent = (share) => `${Math.round(100 * share)}%`;

const stages = STAGES.map((stage, index) => [
  `${index + 1}. ${voyage.stages[index][0]}`,
  ...Object.entries(TRIES).map(([name, tries]) => percent(measure(stage, SCRIPTS[name], tries, seed).stars[0])),
]);
console.log(`${markdown(["stage", ...Object.keys(TRIES)], stages)}\n`);

const lessons = LESSONS.map((names, harbour) => [
  voyage.harbours[harbour].name,
  ...names.map((name) => `${name}: ${percent(passesAt(harbour, SCRIPTS[name], LESSON_TRIES, seed))}`),
]);
console.log(markdown(["harbour", "without the answer", "with it"], lessons));
