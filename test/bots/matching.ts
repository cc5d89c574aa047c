/** How scripts fare where the house chooses the bots. */
import { houseBot } from "../../worker/game/bots/index.ts";
import { career } from "./career.ts";
import { newcomer } from "./newcomer.ts";

const SETTLING_ROUNDS = 20;

const shareOf = (items, test) => items.filter(test).length / items.length;
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function summary(rounds) {
  return {
    wins: shareOf(rounds, ({ won }) => won),
    out: shareOf(rounds, ({ reason }) => reason === "out"),
    medianSeconds: median(rounds.map(({ ms }) => ms)) / 1_000,
    medianStrength: median(rounds.map(({ strength }) => strength)),
  };
}

const careers = (runs, seed, bot, options) =>
  Array.from({ length: runs }, (_, run) => career(bot, { ...options, seed: seed + run }));

/** The newcomer's first two rounds, over this many new keys. */
export function firstRounds(runs, seed = 0) {
  return {
    four: summary(careers(runs, seed, newcomer(10_000), { rounds: 2 }).flat()),
    duel: summary(careers(runs, seed, newcomer(8_000), { rounds: 2, seats: 2, pace: "blitz" }).flat()),
  };
}

/** The `later` rounds that follow the first twenty at four seats, and how often the ratings were by then in order. */
export function settled(runs, later, seed = 0) {
  const scripts = { newcomer: newcomer(10_000), normal: houseBot("normal"), hard: houseBot("hard") };
  const players = Object.entries(scripts).map(([name, bot], index) => {
    const played = careers(runs, seed + index * runs, bot, { rounds: SETTLING_ROUNDS + later });
    const ratings = played.map((rounds) => rounds[SETTLING_ROUNDS - 1].rating);
    const figures = summary(played.flatMap((rounds) => rounds.slice(SETTLING_ROUNDS)));
    return { name, ratings, figures: { ...figures, medianRating: Math.round(median(ratings)) } };
  });
  const [low, middle, high] = players.map(({ ratings }) => ratings);
  return {
    players: Object.fromEntries(players.map(({ name, figures }) => [name, figures])),
    inOrder: shareOf(middle, (rating, run) => low[run] < rating && rating < high[run]),
  };
}
