/** What each kind of move is worth to the master, and when it makes them: the figures of docs/strategy.md. */
import { soonestWayOut } from "../../worker/game/bots/choose.ts";
import { houseBot, playRounds } from "../../worker/game/bots/index.ts";
import { weigh } from "../../worker/game/bots/plan.ts";
import * as engine from "../../worker/game/engine/index.ts";
import { HABITS, habitBot } from "./habits.ts";
import { watched } from "./styles.ts";

const MASTER = houseBot("master");

/** It still takes a sure win, and anything at all if it has no other move. */
const barredFrom = (isBarred) => ({
  ...MASTER,
  act(sight, now) {
    const best = () =>
      weigh(sight, now).sort((a, b) => isBarred(a.move, sight) - isBarred(b.move, sight) || b.odds - a.odds);
    return soonestWayOut(sight, now) ?? best()[0].move;
  },
});
const answering = (fire) => ({
  ...MASTER,
  answer(sight, window, random) {
    const card = fire && sight.hand.find(engine.isPicture);
    return window.kind === "pick"
      ? MASTER.answer(sight, window, random)
      : card
        ? { type: "fire", card }
        : { type: "accept" };
  },
});
const attacksOnly = (place) =>
  barredFrom(({ type, target }, sight) => type === "attack" && target !== engine.rivalsOf(sight).at(place));
const isBig = (card) => card === engine.JOKER || engine.rankOf(card) >= engine.KING;

export const HANDICAPS = {
  "as it is": MASTER,
  "never draws": barredFrom(({ type }) => type === "draw"),
  "never hires": barredFrom(({ type }) => type === "hire"),
  "never sabotages": barredFrom(({ sabotage }) => sabotage !== undefined),
  "never fires": answering(false),
  "always fires": answering(true),
};
export const TARGETING = {
  "attacks only the port with the fewest cards": attacksOnly(0),
  "attacks only the port with the most cards": attacksOnly(-1),
};

/** Someone who ships three cards at the normal bot's speed, and the same player with one thing changed. */
export const ANSWERS = Object.fromEntries(
  Object.entries({
    "only ships": {},
    "also hires": { hires: "lower" },
    "also sabotages": { sabotages: true },
    "also fires": { fires: true },
    "draws to nine": { earlyHand: 9, lateHand: 9 },
  }).map(([name, change]) => {
    const { act, answer } = habitBot({ ...HABITS["ships its most cargo"], chain: 3, ...change });
    return [name, { ...houseBot("normal"), act, answer }];
  }),
);

const limitAt = (sight, seat) => engine.limitOf(sight.seats[seat].tolerance.top) ?? Infinity;
const holds = (rank) => (sight) => sight.hand.some((card) => engine.rankOf(card) === rank);
const SITUATIONS = {
  "any move": () => true,
  "while the Stock lasts": ({ stock }) => stock > 0,
  "once the Stock is gone": ({ stock }) => stock === 0,
  "with seven cards": ({ hand }) => hand.length === 7,
  "with eight or nine": ({ hand }) => hand.length === 8 || hand.length === 9,
  "with ten or more": ({ hand }) => hand.length >= 10,
  "with an Ace": holds(engine.ACE),
  "with no Ace": (sight) => !holds(engine.ACE)(sight),
  "with no limit": (sight) => limitAt(sight, sight.seat) === Infinity,
  "with a limit of 7 or more": (sight) => limitAt(sight, sight.seat) >= 7 && limitAt(sight, sight.seat) < Infinity,
  "with a limit of 4 or less": (sight) => limitAt(sight, sight.seat) <= 4,
};

/** How the master's actions against hard bots divide, but for those that surely go out. */
export function choicesOf({ seats, rounds, seed }) {
  const seen = [];
  const self = watched(MASTER, (move, sight) => engine.waysOut(sight).length > 0 || seen.push({ move, sight }));
  playRounds([self, ...Array(seats - 1).fill(houseBot("hard"))], { rounds, seed });
  const shareOf = (among, test) => among.filter(test).length / among.length;

  const situations = Object.entries(SITUATIONS).map(([name, isIn]) => {
    const moves = seen.flatMap(({ move, sight }) => (isIn(sight) ? move : []));
    const [draws, hires] = ["draw", "hire"].map((kind) => shareOf(moves, ({ type }) => type === kind));
    return [name, { moves: moves.length, draws, hires, sabotages: shareOf(moves, ({ sabotage }) => sabotage) }];
  });
  const attacks = seen.filter(({ move }) => move.type === "attack");
  const spent = (test) => {
    const early = attacks.filter(({ sight }) => sight.stock > 0);
    const count = (cardsOf) => early.flatMap(cardsOf).filter(test).length;
    return count(({ move }) => engine.cardsOf(move)) / count(({ sight }) => sight.hand);
  };
  const ousts = ({ move, sight }) => engine.workerAfter(move.sabotage, sight.seats[move.target].tolerance.top) === null;
  return {
    situations,
    attacks: {
      "on the port with the fewest cards": shareOf(
        attacks,
        ({ move, sight }) => move.target === engine.rivalsOf(sight)[0],
      ),
      "that ship nothing": shareOf(attacks, ({ move }) => !move.ship),
      "whose sabotage ousts the worker": shareOf(
        attacks.filter(({ move }) => move.sabotage),
        ousts,
      ),
      "that spend a held Ace, while the Stock lasts": spent((card) => engine.rankOf(card) === engine.ACE),
      "… a held King or Joker": spent((card) => isBig(card) && engine.rankOf(card) !== engine.ACE),
      "… any other held card": spent((card) => !isBig(card)),
    },
  };
}
