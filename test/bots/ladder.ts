/** `npm run bots -- [first seed] [section…]`: every measurement of the bots. The sections are the keys of `SECTIONS`. */
import { houseBot, playRounds, STYLES } from "../../worker/game/bots/index.ts";
import { seeded, waysOut } from "../../worker/game/engine/index.ts";
import { endgame } from "../engine/endgames.ts";
import { shareOfEvenings } from "./evening.ts";
import { habitBot } from "./habits.ts";
import { LADDER, PACES, searchHabits, shareAtTheirTempo, shareOf, shareOfHabit } from "./league.ts";
import { firstRounds, settled } from "./matching.ts";
import { crowdedSight } from "./sights.ts";
import { ANSWERS, choicesOf, HANDICAPS, TARGETING } from "./strategy.ts";
import { likedShare } from "./styles.ts";

const ROUNDS = 2_000;
const NEW_KEYS = 1_000;
const CAREERS = 100;
const LATER_ROUNDS = 10;
const SEARCH_STAGES = 8;
const FINALISTS = 2;
/** The search has deals of its own, so that its finalists are measured on fresh ones. */
const SEARCH_SEED = 500_000;
const HAND_SIZES = [7, 10, 14, 25, 100, 400];
const EVENINGS = 500;
const HANDS = 2_000;

const words = process.argv.slice(2);
const seed = /^\d+$/.test(words[0]) ? Number(words.shift()) : 0;

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const columns = (names, figureOf) => Object.fromEntries(names.map((name) => [name, figureOf(name)]));

function print(title, rows) {
  console.log(title);
  console.table(Object.fromEntries(rows));
}

function withShares(row, ...names) {
  return { ...row, ...columns(names, (name) => percent(row[name])) };
}

function matching() {
  const shown = (rows) => Object.entries(rows).map(([name, row]) => [name, withShares(row, "wins", "out")]);
  print(`The newcomer's first two rounds, over ${NEW_KEYS} new keys:`, shown(firstRounds(NEW_KEYS, seed)));
  const { players, inOrder } = settled(CAREERS, LATER_ROUNDS, seed);
  print(`The ${LATER_ROUNDS} rounds after the first 20 at four seats, over ${CAREERS} keys each:`, shown(players));
  console.log(`After 20 rounds their ratings were in order in ${percent(inOrder)} of the runs.\n`);
}

function levels() {
  const duels = (level, opponent) => percent(shareAtTheirTempo(houseBot(level), opponent, { rounds: ROUNDS, seed }));
  print(
    `${ROUNDS} duels at the second bot's speed:`,
    LADDER.slice(0, -1).map(([level, opponent]) => [`${level} against ${opponent}`, duels(level, opponent)]),
  );
}

function master() {
  const share = (seats, pace) => shareAtTheirTempo(houseBot("master"), "hard", { seats, pace, rounds: ROUNDS, seed });
  print(
    `The master against hard bots at their speed, over ${ROUNDS} rounds:`,
    [2, 4].map((seats) => [`${seats} seats`, columns(PACES, (pace) => percent(share(seats, pace)))]),
  );
  const among = (level) => {
    const { out, medianMs } = playRounds(Array(4).fill(houseBot(level)), { rounds: 100, seed });
    return [level, { out: percent(out / 100), medianSeconds: Math.round(medianMs / 1_000) }];
  };
  print("100 rounds among four of a level:", ["normal", "hard", "master"].map(among));
}

function habits(seats) {
  const tried = searchHabits({ seats, stages: SEARCH_STAGES, seed: SEARCH_SEED + seed });
  print(
    `${tried.length} habits against hard bots at ${seats} seats:`,
    tried.map(({ name, won, rounds }) => [name, { wins: percent(won / rounds), rounds }]),
  );
  const final = (habit) =>
    columns(PACES, (pace) => percent(shareOfHabit(habit, { seats, pace, rounds: ROUNDS, seed })));
  print(
    `The best of them, over ${ROUNDS} fresh rounds at each pace:`,
    tried.slice(0, FINALISTS).map(({ name, habit }) => [name, final(habit)]),
  );
  const against = (style) =>
    shareOf(habitBot(tried[0].habit), houseBot("hard", { style }), { seats, rounds: ROUNDS / 5, seed });
  print(
    `The first of those against hard bots of one style, over ${ROUNDS / 5} rounds:`,
    STYLES.map((style) => [style, percent(against(style))]),
  );
}

function styles() {
  const row = (style) => ({
    liked: percent(likedShare(houseBot("normal", { style }), style, 200, seed)),
    "by a plain bot": percent(likedShare(houseBot("normal"), style, 200, seed)),
    ...Object.fromEntries(
      [15, "normal", "hard"].map((level) => [
        `wins at ${level}`,
        percent(shareOf(houseBot(level, { style }), houseBot(level), { seats: 4, rounds: ROUNDS / 4, seed })),
      ]),
    ),
  });
  print(
    `How often a normal bot makes the moves of its style, and its wins in ${ROUNDS / 4} rounds among three plain ones:`,
    STYLES.map((style) => [style, row(style)]),
  );
}

function strategy(seats) {
  const options = { seats, rounds: ROUNDS, seed };
  print(
    `The master against hard bots at their speed, at ${seats} seats, over ${ROUNDS} rounds:`,
    Object.entries({ ...HANDICAPS, ...(seats > 2 && TARGETING) }).map(([name, bot]) => [
      name,
      percent(shareAtTheirTempo(bot, "hard", options)),
    ]),
  );
  const { situations, attacks } = choicesOf({ ...options, rounds: ROUNDS / 4 });
  print(
    "Its actions:",
    situations.map(([name, row]) => [name, withShares(row, "draws", "hires", "sabotages")]),
  );
  print(
    "Its attacks:",
    Object.entries(attacks).map(([name, share]) => [name, percent(share)]),
  );
}

function answers() {
  const share = (name, style) =>
    percent(shareOf(ANSWERS[name], houseBot("normal", { style }), { rounds: ROUNDS, seed }));
  print(
    `A simple player against a normal bot of each style, over ${ROUNDS} duels:`,
    [undefined, ...STYLES].map((style) => [
      style ?? "none",
      columns(Object.keys(ANSWERS), (name) => share(name, style)),
    ]),
  );
}

function evenings() {
  const shares = (levels, takesOffers) =>
    Object.fromEntries(
      shareOfEvenings(levels, { evenings: EVENINGS, seed, takesOffers }).map((share, seat) => [
        `seat ${seat}`,
        percent(share),
      ]),
    );
  const levels = ["easy", "normal", "normal", "normal"];
  print(`Matches won by ${levels.join(", ")}, over ${EVENINGS} evenings of six:`, [
    ["with no handicap", shares(levels, false)],
    ["with those offered", shares(levels, true)],
  ]);
}

/** The clock counts other processes, and the process's CPU time counts V8's helper threads: the lesser is the nearer. */
function cpuMs(work) {
  const [usage, clock] = [process.cpuUsage(), performance.now()];
  work();
  const { user, system } = process.cpuUsage(usage);
  return Math.min(performance.now() - clock, (user + system) / 1_000);
}

function printCosts(title, sightOf, work) {
  const cost = (size) => {
    const sights = Array.from({ length: HANDS }, (_, index) => sightOf(size, seed + index));
    const times = sights.map((sight) => cpuMs(() => work(sight))).sort((a, b) => a - b);
    const at = (share) => Number(times[Math.ceil(share * HANDS) - 1].toFixed(2));
    return [`${size} cards`, { median: at(0.5), p99: at(0.99), most: at(1) }];
  };
  print(`${title}, in ms of CPU over ${HANDS} hands of each size:`, HAND_SIZES.map(cost));
}

function cpu() {
  printCosts("waysOut", (size, seed) => endgame(size, seeded(seed)), waysOut);
  printCosts("The master's move at eight seats", crowdedSight, (sight) => houseBot("master").act(sight, 0, seeded(0)));
}

const SECTIONS = {
  matching,
  levels,
  master,
  "habits-2": () => habits(2),
  "habits-4": () => habits(4),
  styles,
  "strategy-2": () => strategy(2),
  "strategy-4": () => strategy(4),
  answers,
  evenings,
  cpu,
};
const unknown = words.find((word) => !Object.hasOwn(SECTIONS, word));
if (unknown) throw new Error(`${unknown} is not a seed or one of the sections: ${Object.keys(SECTIONS).join(", ")}`);
for (const name of words.length > 0 ? words : Object.keys(SECTIONS)) SECTIONS[name]();
