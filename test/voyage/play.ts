/** Scripts at the voyage's stages, on the table's own core, with no waiting. */
import { stageTable } from "../../web/screens/voyage/deal.ts";
import { starsFor } from "../../web/screens/voyage/goals.ts";
import { STAGES } from "../../web/screens/voyage/stages.ts";
import { localServices } from "../../web/session/local-link.ts";
import { STAGES_A_HARBOUR } from "../../web/storage/voyage.ts";
import { houseBot } from "../../worker/game/bots/index.ts";
import { choosesAt } from "../../worker/game/bots/tempo.ts";
import { answererOf, seeded, sightOf } from "../../worker/game/engine/index.ts";
import { joinRecord } from "../../worker/game/table/results.ts";
import { step } from "../../worker/game/table/step.ts";
import { mean } from "../bench/report.ts";

/** The Record of one try. A script with no `answer` lets windows run out, and one with `isShown` has its wins marked as hints. */
export function playStage(stage, script, seed) {
  const random = seeded(seed);
  const services = localServices(houseBot, random);
  const parts = [];
  let latest = { table: stageTable(stage, "STAGE", random, 0) };
  const run = (cause, now) => {
    latest = step(latest.table, { cause, connected: new Set(["script"]), outage: false }, now, services);
    if (latest.refusal) throw new Error(`${JSON.stringify(cause)} was refused: ${latest.refusal.code}`);
    for (const { inserts } of latest.changes) parts.push(...inserts.filter(({ kind }) => kind === "record"));
  };
  const command = (command, now) => run({ type: "command", player: "script", command }, now);
  run({ type: "hello", player: "script", name: "Script" }, 0);
  command({ type: "start" }, 0);

  let [actAt, answerAt] = [null, null];
  while (latest.table.phase === "playing") {
    const { round, seq, at } = latest.table;
    const window = round.windows.find((window) => answererOf(window) === 0);
    const mayAct = round.turn === null || (round.turn === 0 && round.windows.length === 0);
    answerAt = window && script.answer ? (answerAt ?? at + script.answerDelay(round.rules, window.kind, random)) : null;
    actAt = mayAct ? (actAt ?? at + script.actionDelay(round.rules, random)) : null;
    const now = answerAt ?? (actAt === null || window ? Infinity : choosesAt(round, 0, actAt));
    if (latest.dueAt <= now) {
      run({ type: "tick" }, latest.dueAt);
      continue;
    }
    const sight = sightOf(round, 0);
    const move = window ? script.answer(sight, window, random) : script.act(sight, now, random);
    const hint = !window && script.isShown?.(sight) === true;
    if (window) answerAt = null;
    else actAt = null;
    command({ type: "move", id: `${seq} ${now}`, seen: seq, move, arm: true, hint }, now);
  }
  return joinRecord(parts.map(({ content }) => content));
}

/** The share of tries that earned each star, and the median length of a try in seconds. */
export function measure(stage, script, tries, firstSeed = 0) {
  const records = Array.from({ length: tries }, (_, seed) => playStage(stage, script, firstSeed + seed));
  const earned = records.map((record) => starsFor(stage.goals, record));
  const seconds = records.map(({ startedAt, endedAt }) => (endedAt - startedAt) / 1_000).sort((a, b) => a - b);
  return {
    stars: stage.goals.map((_, star) => earned.filter((stars) => stars & (1 << star)).length / tries),
    seconds: Math.round(seconds[tries >> 1]),
  };
}

/** The share of tries in which a script passes, over a harbour's stages. */
export function passesAt(harbour, script, tries, firstSeed = 0) {
  const stages = STAGES.slice(harbour * STAGES_A_HARBOUR, (harbour + 1) * STAGES_A_HARBOUR);
  return mean(stages.map((stage) => measure(stage, script, tries, firstSeed).stars[0]));
}
