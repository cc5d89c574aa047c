/** `npm run train -- duel|table [rounds] [seed]`: teaches one of the planner's networks from nothing, by play, and writes its weights. */
import { writeFileSync } from "node:fs";
import { BY_RULE } from "../../worker/game/bots/abilities.ts";
import { chooseAction, chooseAnswer, soonestWayOut } from "../../worker/game/bots/choose.ts";
import { playRound } from "../../worker/game/bots/index.ts";
import { weigh } from "../../worker/game/bots/plan.ts";
import { actionDelay, answerDelay } from "../../worker/game/bots/tempo.ts";
import { fraction, oneOf, seeded } from "../../worker/game/engine/index.ts";
import { HABITS, habitBot, varied } from "./habits.ts";
import { chanceOf, Learner } from "./learning.ts";

const NETWORKS = {
  duel: { seats: [2], rounds: 100_000 },
  table: { seats: [3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 6], rounds: 30_000 },
};
const TEMPO = { ...BY_RULE, moveMs: 1_600 };
/** How far a move is judged by how the round went on, and not by the next position's odds: TD(λ). */
const LAMBDA = 0.5;
const FIRST_RATE = 0.002;
const FIRST_HEAT = 0.08;
/** How far a sparring partner misjudges the log of the odds. */
const DOUBT = 1.4;
const REPORTS = 10;
/** Far from the seeds on which the bots are measured. */
const FIRST_DEAL = 1_000_000;

const [name, ...numbers] = process.argv.slice(2);
if (!Object.hasOwn(NETWORKS, name)) throw new Error("Name the network to train: duel or table");
const [rounds = NETWORKS[name].rounds, seed = 1] = numbers.map(Number);
if (![rounds, seed].every(Number.isInteger) || rounds < 1_000)
  throw new Error("The rounds must be a whole number from 1000, and the seed a whole number");

const random = seeded(seed);
const learner = new Learner(random);

/** It owes nothing to the weights, so a run does not depend on the last one. */
const byRule = {
  act: (sight, now) => soonestWayOut(sight, now) ?? chooseAction(sight, BY_RULE, now, random),
  answer: (sight, window) => chooseAnswer(sight, window, BY_RULE),
  actionDelay: (rules) => actionDelay(TEMPO, rules, random),
  answerDelay: (rules, kind) => answerDelay(TEMPO, rules, kind, random),
};
const anyHabit = () => habitBot(oneOf(random, Object.values(HABITS)));
const goodHabit = () =>
  habitBot(varied(varied(HABITS["sabotages, ships three cards and keeps a strict worker"], random), random));

const gumbel = () => -Math.log(-Math.log(fraction(random) + 1e-12));

/** It notes each choice in `steps`. The hotter it is, the more it tries other moves than its best, and above all other kinds. */
function pupil(steps, heat, doubt = heat) {
  const act = (sight, now) => {
    const win = soonestWayOut(sight, now);
    if (win) return win;
    const luck = { attack: gumbel(), draw: gumbel(), hire: gumbel(), pass: 0 };
    let [best, chosen, top] = [-Infinity, null, -Infinity];
    for (const option of weigh(sight, now, learner.weights)) {
      const score = option.odds + 2 * heat * luck[option.move.type] + doubt * fraction(random);
      best = Math.max(best, option.odds);
      if (score > top) [chosen, top] = [option, score];
    }
    steps.push({ figures: chosen.figures, best: chanceOf(best), own: chanceOf(chosen.odds) });
    return chosen.move;
  };
  return { ...byRule, act };
}

function learnFrom(steps, won) {
  let chance = Number(won);
  for (const { figures, best, own } of steps.reverse()) {
    learner.remember(figures, chance);
    chance = best + LAMBDA * (chance - own);
  }
}

let [won, share] = [0, 0];
for (let round = 1; round <= rounds; round++) {
  const left = 1 - round / rounds;
  const steps = Array.from({ length: oneOf(random, NETWORKS[name].seats) }, () => []);
  const bots = steps.map((own, seat) => {
    const [keen, unsure] = [pupil(own, FIRST_HEAT * (0.2 + 0.8 * left)), pupil(own, 0, DOUBT)];
    return seat === 0
      ? keen
      : oneOf(random, [
          keen,
          keen,
          keen,
          unsure,
          unsure,
          unsure,
          goodHabit(),
          goodHabit(),
          goodHabit(),
          byRule,
          anyHabit(),
        ]);
  });
  const { winners } = playRound(bots, { seed: FIRST_DEAL * seed + round, pace: round % 2 ? "standard" : "blitz" });
  for (const [seat, own] of steps.entries()) learnFrom(own, winners.includes(seat));
  learner.catchUp(FIRST_RATE * (0.02 + left));

  won += Number(winners.includes(0));
  share += 1 / bots.length;
  if (round % Math.ceil(rounds / REPORTS) > 0) continue;
  console.log(`After ${round} rounds it wins ${(won / share).toFixed(2)} times its share.`);
  [won, share] = [0, 0];
  const weights = Array.from(learner.weights, (weight) => Number(weight.toFixed(3)));
  writeFileSync(`worker/game/bots/weights-${name}.json`, JSON.stringify(weights));
}
