/** `npm run bots -- [first seed]`: how scripts fare against the house's bots, how the levels compare, and what a move costs. */
import { houseBot } from "../../worker/game/bots/index.ts";
import { seeded, waysOut } from "../../worker/game/engine/index.ts";
import { endgame } from "../engine/endgames.ts";
import { LADDER, ROUNDS, winRate } from "./duel.ts";
import { firstRounds, settled } from "./matching.ts";
import { crowdedSight } from "./sights.ts";

const NEW_KEYS = 1_000;
const CAREERS = 200;
const LATER_ROUNDS = 10;
const HAND_SIZES = [7, 10, 14, 25, 100, 400];
const HANDS = 2_000;

const firstSeed = Number(process.argv[2] ?? 0);
if (!Number.isInteger(firstSeed)) throw new Error("The first seed must be a whole number");

const percent = (share) => `${(100 * share).toFixed(1)}%`;

function print(title, rows) {
  console.log(title);
  const shown = ({ wins, out, ...rest }) => ({
    ...(wins && { wins: percent(wins) }),
    ...(out && { out: percent(out) }),
    ...rest,
  });
  console.table(Object.fromEntries(rows.map(([name, row]) => [name, shown(row)])));
}

print(
  `The newcomer's first two rounds, over ${NEW_KEYS} new keys from seed ${firstSeed}:`,
  Object.entries(firstRounds(NEW_KEYS, firstSeed)),
);

const { players, inOrder } = settled(CAREERS, LATER_ROUNDS, firstSeed);
print(
  `The ${LATER_ROUNDS} rounds after the first 20 at four seats, over ${CAREERS} keys each:`,
  Object.entries(players),
);
console.log(`After 20 rounds their ratings were in order in ${percent(inOrder)} of the runs.\n`);

print(
  `${ROUNDS} two-player rounds at equal speed, with the seats swapped:`,
  LADDER.map(([bot, opponent]) => [`${bot} against ${opponent}`, { wins: winRate(bot, opponent, ROUNDS, firstSeed) }]),
);

/** The clock counts other processes, and the process's CPU time counts V8's helper threads: the lesser is the nearer. */
function cpuMs(work) {
  const [usage, clock] = [process.cpuUsage(), performance.now()];
  work();
  const { user, system } = process.cpuUsage(usage);
  return Math.min(performance.now() - clock, (user + system) / 1_000);
}

function printCosts(title, sightOf, work) {
  const cost = (size) => {
    const sights = Array.from({ length: HANDS }, (_, seed) => sightOf(size, firstSeed + seed));
    const times = sights.map((sight) => cpuMs(() => work(sight))).sort((a, b) => a - b);
    const at = (share) => Number(times[Math.ceil(share * HANDS) - 1].toFixed(2));
    return [`${size} cards`, { median: at(0.5), p99: at(0.99), most: at(1) }];
  };
  print(`${title}, in ms of CPU over ${HANDS} hands of each size:`, HAND_SIZES.map(cost));
}
printCosts("waysOut", (size, seed) => endgame(size, seeded(seed)), waysOut);
printCosts("A hard bot's move at eight seats", crowdedSight, (sight) => houseBot("hard").act(sight, 0, seeded(0)));
