import { writeFileSync, readFileSync } from "node:fs";
import { chooseAnswer, soonestWayOut } from "../../worker/game/bots/choose.ts";
import { FEATURES } from "../../worker/game/bots/features.ts";
import { houseBot, playRound } from "../../worker/game/bots/index.ts";
import { BIASES, Network, OUTPUTS, UNITS, WEIGHTS } from "../../worker/game/bots/network.ts";
import { weigh } from "../../worker/game/bots/plan.ts";
import { fraction, oneOf, seeded } from "../../worker/game/engine/index.ts";
import { HABITS, habitBot } from "./habits.ts";

const E = process.env;
const ROUNDS = Number(process.argv[2]);
const LAMBDA = +(E.LAMBDA ?? 0.5);
const MEMORY = 200_000;
const BATCH = 64;
const REPLAYS = +(E.REPLAYS ?? 6);
const random = seeded(1);
const weights = E.FROM ? Float64Array.from(JSON.parse(readFileSync(E.FROM, "utf8"))) : Float64Array.from({ length: WEIGHTS }, () => (fraction(random) - 0.5) * 0.3);
const chance = (odds) => 1 / (1 + Math.exp(-odds));
const gumbel = () => -Math.log(-Math.log(fraction(random) + 1e-12));
const hard = houseBot("hard");
let options = 0, moves = 0;
function learner(steps, heat) {
  return {
    ...hard,
    answer: (sight, window, random) => window.kind === "fire" && !E.FIRE ? { type: "accept" } : chooseAnswer(sight, window, 100, random),
    act(sight, now) {
      const win = soonestWayOut(sight, now);
      if (win) { steps.push({ wins: true }); return win; }
      const weighed = weigh(sight, now, weights);
      if (weighed[0].figures.length !== FEATURES) throw new Error("" + weighed[0].figures.length);
      options += weighed.length; moves++;
      let [best, chosen, top] = [-Infinity, weighed[0], -Infinity];
      const luck = { attack: gumbel(), draw: gumbel(), pass: gumbel(), hire: gumbel() };
      for (const each of weighed) {
        const score = each.odds + heat * (2 * luck[each.move.type] + gumbel());
        best = Math.max(best, each.odds);
        if (score > top) [chosen, top] = [each, score];
      }
      steps.push({ figures: Float32Array.from(chosen.figures), best: chance(best), own: chance(chosen.odds) });
      return chosen.move;
    },
  };
}

const memory = [];
let kept = 0;
function remember(steps, won) {
  let target = won;
  for (const { figures, best, own } of steps.reverse()) {
    if (!figures) continue;
    memory[kept++ % MEMORY] = { figures, target };
    target = best + LAMBDA * (target - own);
  }
}

const [slope, mean, square] = [0, 1, 2].map(() => new Float64Array(WEIGHTS));
const shares = new Float64Array(UNITS);
const copy = new Array(FEATURES).fill(0.5);
function learn(rate) {
  slope.fill(0);
  const network = new Network(weights);
  for (let n = 0; n < BATCH; n++) {
    const { figures, target } = oneOf(random, memory);
    for (let index = 0; index < FEATURES; index++) copy[index] = figures[index];
    const error = chance(network.oddsOf(copy)) - target;
    for (let unit = 0; unit < UNITS; unit++) {
      const level = Math.max(0, network.sums[unit]);
      shares[unit] = level > 0 ? error * weights[OUTPUTS + unit] : 0;
      slope[OUTPUTS + unit] += error * level;
      slope[BIASES + unit] += shares[unit];
    }
    for (let index = 0; index < FEATURES; index++) {
      const figure = figures[index];
      if (figure !== 0) for (let unit = 0; unit < UNITS; unit++) slope[index * UNITS + unit] += shares[unit] * figure;
    }
  }
  for (let index = 0; index < WEIGHTS; index++) {
    mean[index] += 0.1 * (slope[index] - mean[index]);
    square[index] += 0.002 * (slope[index] * slope[index] - square[index]);
    weights[index] -= rate * (mean[index] / (Math.sqrt(square[index]) + 1e-3) + 0.01 * weights[index]);
  }
}

const habits = ["only draws", "sabotages and ships", "sabotages and ships", "keeps a strict worker, and draws", "hires in place of drawing"].map((name) => habitBot(HABITS[name]));
const tally = {};
const t0 = Date.now();
let learned = 0;
for (let seed = 0; seed < ROUNDS; seed++) {
  const done = seed / ROUNDS;
  const seats = oneOf(random, [2, 2, 2, 2, 2, 2, 3, 4, 4, 4]);
  const kind = oneOf(random, (E.MIX ?? "hard,hard,self,habit").split(","));
  const steps = Array.from({ length: seats }, () => []);
  const bots = steps.map((own, seat) => seat === 0 || kind === "self" || (kind === "habit" && seat > 1) ? learner(own, +(E.HEAT ?? 0.08) * (1 - 0.8 * done)) : kind === "hard" ? hard : oneOf(random, habits));
  const { winners } = playRound(bots, { seed: 1e6 + seed + +(E.SEED ?? 0), pace: seed % 2 ? "standard" : "blitz" });
  for (const [seat, own] of steps.entries()) remember(own, Number(winners.includes(seat)));
  if (kept > 2000) for (; learned < kept * REPLAYS; learned += BATCH) learn(+(E.RATE ?? 0.002) * (1 - done) + 0.00005);
  const t = (tally[kind + seats] ??= [0, 0]);
  t[0] += winners.includes(0); t[1]++;
  if (seed % Math.min(ROUNDS,8000) === Math.min(ROUNDS,8000) - 1) {
    console.log(seed + 1, kept, (options / moves).toFixed(0), Math.round((Date.now() - t0) / 1000) + "s", ["hard2", "hard4", "habit2"].map((k) => tally[k] && `${k} ${(100 * tally[k][0] / tally[k][1]).toFixed(0)}`).join("  "));
    for (const k in tally) delete tally[k];
    writeFileSync(process.argv[3], JSON.stringify([...weights]));
  }
}
