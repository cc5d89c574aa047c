/** One bot against a table of others, on the bare engine. */
import { houseBot, playRounds } from "../../worker/game/bots/index.ts";
import { seeded } from "../../worker/game/engine/index.ts";
import { HABITS, habitBot, varied } from "./habits.ts";

export const PACES = ["standard", "blitz"];
/** Who meets whom at equal speed, and the least share of their duels that the first should win. */
export const LADDER = [
  ["easy", 15, 0.55],
  ["normal", "easy", 0.65],
  ["hard", "normal", 0.6],
  ["master", "hard", 0.6],
];

/** The strongest habits known, in a duel and at four seats. A search starts with these as well as the named ones. */
export const STRONGEST = [
  { earlyHand: 9, lateHand: 0, fires: true },
  { earlyHand: 10, lateHand: 12, keeps: "KAOQ" },
].map((choices) => ({ ...HABITS["only draws"], sabotages: true, hires: "lower", ...choices }));

export function shareOf(bot, opponent, { seats = 2, ...options }) {
  return playRounds([bot, ...Array(seats - 1).fill(opponent)], options).wins[0] / options.rounds;
}

/** At its opponents' speed, so that only judgement differs. */
export function shareAtTheirTempo({ act, answer }, level, options) {
  const opponent = houseBot(level);
  return shareOf({ ...opponent, act, answer }, opponent, options);
}

export const shareOfHabit = (habit, options) => shareOf(habitBot(habit), houseBot("hard"), options);

/** A habit's name, or how it differs from only drawing. */
function nameOf(habit) {
  const differences = (other) => Object.entries(habit).filter(([name, choice]) => other[name] !== choice);
  const [known] = Object.entries(HABITS).find(([, other]) => differences(other).length === 0) ?? [];
  return (
    known ??
    differences(HABITS["only draws"])
      .map((entry) => entry.join(" "))
      .join(", ")
  );
}

/**
 * Searches for the habit that does best against hard bots. The named ones play first. Then, again and again, the leaders
 * play on, and variations of them join. Gives all that were tried, the most promising first.
 */
export function searchHabits({ seats, stages, seed }) {
  const random = seeded(seed);
  const tried = new Map();
  let deal = seed;
  const play = (habit) => {
    const entry = tried.get(nameOf(habit)) ?? { name: nameOf(habit), habit, won: 0, rounds: 0 };
    for (const pace of PACES) {
      entry.won += 60 * shareOfHabit(habit, { seats, pace, rounds: 60, seed: deal });
      entry.rounds += 60;
      deal += 60;
    }
    tried.set(entry.name, entry);
  };
  // Less a standard error, so that a lucky start does not pass for strength.
  const promise = ({ won, rounds }) => won / rounds - 0.45 / Math.sqrt(rounds);
  const ranked = () => [...tried.values()].sort((a, b) => promise(b) - promise(a));

  [...Object.values(HABITS), ...STRONGEST].forEach(play);
  for (let stage = 0; stage < stages; stage++) {
    for (const { habit } of ranked().slice(0, 4))
      [habit, varied(habit, random), varied(varied(habit, random), random)].forEach(play);
  }
  return ranked();
}
