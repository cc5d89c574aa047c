/** `npm run calibrate -- [rounds]`: plays the house bots against each other, and writes their ratings to anchors.json. */
import { writeFileSync } from "node:fs";
import { houseBot, playRound, STRENGTHS, STYLES } from "../../worker/game/bots/index.ts";
import { oneOf, seeded } from "../../worker/game/engine/index.ts";

const POINTS = [0, 15, 30, 45, 60, 70, 80, 100, 115, 130];
const NORMAL_RATING = 1_500;
/** As in Elo's system, a lead of 400 is ten wins to one. */
const SCALE = 400 / Math.LN10;

const count = Number(process.argv[2] ?? 15_000);
if (!Number.isInteger(count) || count < 1_000) throw new Error("The rounds must be a whole number from 1000");

// Tables of four at the standard pace, each drawn from three neighbouring points, since players meet bots near their own rating.
// Each has a style, as at a table, except the normal bot, which fixes the scale and so must never change.
const random = seeded(1);
const rounds = Array.from({ length: count }, (_, seed) => {
  const middle = seed % POINTS.length;
  const near = POINTS.slice(Math.max(0, middle - 1), middle + 2);
  const seats = Array.from({ length: 4 }, () => oneOf(random, near));
  const { winners } = playRound(
    seats.map((strength) => houseBot(strength, strength === STRENGTHS.normal ? {} : { style: oneOf(random, STYLES) })),
    { seed },
  );
  return { seats, winners: winners.map((seat) => seats[seat]) };
});

// The weights under which these winners are likeliest, if each seat wins in proportion to its weight.
const weights = new Map(POINTS.map((point) => [point, 1]));
for (let pass = 0; pass < 500; pass++) {
  const tallies = new Map(POINTS.map((point) => [point, { won: 0, expected: 0 }]));
  for (const { seats, winners } of rounds) {
    const total = seats.reduce((sum, point) => sum + weights.get(point), 0);
    for (const point of winners) tallies.get(point).won++;
    for (const point of seats) tallies.get(point).expected += (winners.length * weights.get(point)) / total;
  }
  for (const [point, { won, expected }] of tallies) weights.set(point, (weights.get(point) * won) / expected);
}

const anchors = POINTS.map((strength) => ({
  strength,
  rating: Math.round(NORMAL_RATING + SCALE * Math.log(weights.get(strength) / weights.get(STRENGTHS.normal))),
}));
console.table(anchors);
if (anchors.some(({ rating }, index) => rating <= anchors[index - 1]?.rating)) {
  throw new Error("A stronger bot came out no better than a weaker one, so nothing was written");
}
const lines = anchors.map(({ strength, rating }) => `  { "strength": ${strength}, "rating": ${rating} }`);
writeFileSync(new URL("../../worker/game/bots/anchors.json", import.meta.url), `[\n${lines.join(",\n")}\n]\n`);
