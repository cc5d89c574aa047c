import { houseBot, playRounds } from "../../worker/game/bots/index.ts";
import { MANNERS } from "../../worker/game/bots/styles.ts";

/** The bot, with `note` told of each action that it chooses. */
export const watched = (bot, note) => ({
  ...bot,
  act(sight, now, random) {
    const move = bot.act(sight, now, random);
    note(move, sight);
    return move;
  },
});

/** The share of a bot's actions that this style would like, among three normal bots. */
export function likedShare(bot, style, rounds, seed = 0) {
  const liked = [];
  const self = watched(bot, (move, sight) => liked.push(MANNERS[style].likes(move, sight)));
  playRounds([self, ...Array(3).fill(houseBot("normal"))], { rounds, seed });
  return liked.filter(Boolean).length / liked.length;
}
