/** Two-player real-time rounds on the bare engine, at equal speed, so that only judgement differs. */
import { houseBot, playRounds } from "../../worker/game/bots/index.ts";

export const ROUNDS = 1_000;
/** Who meets whom, and the least share of the rounds that the first should win. */
export const LADDER = [
  ["easy", 15, 0.55],
  ["normal", "easy", 0.65],
  ["hard", "normal", 0.55],
];

function atNormalSpeed(level) {
  const { act, answer } = houseBot(level);
  return { act, answer };
}

export function winRate(player, opponent, rounds, seed = 0) {
  return playRounds([player, opponent].map(atNormalSpeed), { rounds, seed }).wins[0] / rounds;
}
