/** `npm run bots -- [first seed]`: how the levels fare against each other, and what a hard bot's move costs. */
import { chooseAction } from "../../worker/bots/choose.ts";
import { seeded } from "../../worker/engine/index.ts";
import { LADDER, ROUNDS, winRate } from "./duel.ts";
import { crowdedSight } from "./sights.ts";

const HAND_SIZES = [7, 14, 25, 50, 100, 200, 400];
const MOVES = 500;

const firstSeed = Number(process.argv[2] ?? 0);
if (!Number.isInteger(firstSeed)) throw new Error("The first seed must be a whole number");

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const rung = ([player, opponent]) => [
  `${player} against ${opponent}`,
  { wins: percent(winRate(player, opponent, ROUNDS, firstSeed)) },
];
console.log(
  `${ROUNDS} two-player real-time rounds, seats swapped, bots against bots at equal speed, from seed ${firstSeed}:`,
);
console.table(Object.fromEntries(LADDER.map(rung)));

/** The clock counts other processes, and the process's CPU time counts V8's helper threads: the lesser is the nearer. */
function cpuMs(work) {
  const [usage, clock] = [process.cpuUsage(), performance.now()];
  work();
  const { user, system } = process.cpuUsage(usage);
  return Math.min(performance.now() - clock, (user + system) / 1_000);
}

function cost(size) {
  const sights = Array.from({ length: MOVES }, (_, seed) => crowdedSight(size, seed));
  const times = sights.map((sight) => cpuMs(() => chooseAction(sight, "hard", 0, seeded(0)))).sort((a, b) => a - b);
  const at = (share) => Number(times[Math.ceil(share * MOVES) - 1].toFixed(2));
  return [`${size} cards`, { median: at(0.5), p99: at(0.99) }];
}
console.log(`A hard bot's CPU a move at eight seats, in ms, over ${MOVES} hands of each size:`);
console.table(Object.fromEntries(HAND_SIZES.map(cost)));
