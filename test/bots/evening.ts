/** Evenings at which the host takes every handicap that the page offers. */
import { offeredHandicaps } from "../../web/screens/live/handicaps.ts";
import { houseBot, playRound } from "../../worker/game/bots/index.ts";
import { DEFAULT_OPTIONS } from "../../worker/game/protocol/vocabulary.ts";

const MATCHES = 6;

/** Each seat's share of the matches. */
export function shareOfEvenings(levels, { evenings, seed, takesOffers = true }) {
  const bots = levels.map((level) => houseBot(level));
  const won = levels.map(() => 0);
  let deal = seed;
  for (let evening = 0; evening < evenings; evening++) {
    const seats = levels.map((bot) => ({ bot, headStart: 0, rounds: { won: 0, played: 0 } }));
    for (let match = 0; match < MATCHES; match++) {
      const wins = seats.map(({ headStart }) => headStart);
      while (Math.max(...wins) < DEFAULT_OPTIONS.winsNeeded) {
        for (const seat of playRound(bots, { seed: deal++ }).winners) {
          wins[seat]++;
          seats[seat].rounds.won++;
        }
        for (const { rounds } of seats) rounds.played++;
      }
      for (const seat of seats.keys()) won[seat] += Number(wins[seat] === DEFAULT_OPTIONS.winsNeeded);
      const offered = takesOffers ? offeredHandicaps({ seats, options: DEFAULT_OPTIONS }) : [];
      for (const { seat, wins } of offered) seats[seat].headStart = wins;
    }
  }
  return won.map((matches) => matches / (evenings * MATCHES));
}
