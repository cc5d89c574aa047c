/** Simple habits: players who take every sure win, act as fast as the locks allow, and otherwise follow a rule of thumb. */
import { soonestWayOut } from "../../worker/game/bots/choose.ts";
import { plans } from "../../worker/game/bots/search.ts";
import * as engine from "../../worker/game/engine/index.ts";

/** Every rule of thumb is one choice for each of these. The first of each makes someone who only draws. */
const CHOICES = {
  /** It draws while it holds fewer cards than this, before the Stock has gone and after. */
  earlyHand: [99, 0, 8, 9, 10, 12],
  lateHand: [99, 0, 8, 9, 10, 12],
  /** The most cards that it ships at once. It takes the chain with the most cargo, or with 0 its lowest card. */
  chain: [7, 3, 2, 1, 0],
  sabotages: [false, true],
  /** The ranks that it never ships but to go out. */
  keeps: ["", "KA", "KAO", "KAOQ", "KAOQJ"],
  target: ["fewest", "most", "free"],
  /** When it hires its lowest card: never, with no worker, to lower its limit, or in place of every draw. */
  hires: ["never", "vacant", "lower", "always"],
  fires: [false, true],
};

const PLAIN = Object.fromEntries(Object.entries(CHOICES).map(([name, [first]]) => [name, first]));
const SHIPS = { earlyHand: 0, lateHand: 0 };

export const HABITS = Object.fromEntries(
  Object.entries({
    "only draws": {},
    "draws to ten, then ships": { earlyHand: 10, lateHand: 10 },
    "ships until the Stock is gone, then draws": { earlyHand: 0 },
    "draws until the Stock is gone, then ships": { lateHand: 0 },
    "ships its lowest card": { ...SHIPS, chain: 0 },
    "ships its most cargo": SHIPS,
    "ships its most cargo to a free port": { ...SHIPS, target: "free" },
    "sabotages and ships": { ...SHIPS, sabotages: true },
    "sabotages, ships three cards and keeps a strict worker": { ...SHIPS, sabotages: true, chain: 3, hires: "lower" },
    "ships all but Kings, Aces and Jokers": { ...SHIPS, keeps: "KAO" },
    "ships only numbers": { ...SHIPS, keeps: "KAOQJ" },
    "ships, and always fires": { ...SHIPS, fires: true, hires: "vacant" },
    "keeps a strict worker, and draws": { hires: "lower" },
    "hires in place of drawing": { hires: "always" },
  }).map(([name, choices]) => [name, { ...PLAIN, ...choices }]),
);

/** The same habit, but for one choice. */
export function varied(habit, random) {
  const name = engine.oneOf(random, Object.keys(CHOICES));
  const others = CHOICES[name].filter((choice) => choice !== habit[name]);
  return { ...habit, [name]: engine.oneOf(random, others) };
}

const isKept = (card, keeps) => keeps.includes(card === engine.JOKER ? "O" : card[0]);

function targetsOf(sight, now, { target }) {
  const rivals = engine.rivalsOf(sight);
  const freeAt = (rival) => Math.min(Number.MAX_VALUE, engine.freeAt(sight, sight.seat, rival, now));
  return target === "free"
    ? rivals.sort((a, b) => freeAt(a) - freeAt(b))
    : target === "most"
      ? rivals.reverse()
      : rivals;
}

function attack(sight, now, habit) {
  const spare = engine.highestFirst(sight.hand.filter((card) => !isKept(card, habit.keeps)));
  const cards = habit.chain === 0 ? spare.slice(-1) : spare;
  const search = { chain: Math.max(1, habit.chain), sabotages: habit.sabotages ? 2 : 0, thrift: 0, daring: 0.4 };
  for (const target of cards.length > 0 ? targetsOf(sight, now, habit) : []) {
    const [best] = plans(sight, cards, [target], search).sort((a, b) => b.worth - a.worth);
    if (best) return best.move;
  }
  return null;
}

function hire(sight, { hires, keeps }, wouldDraw) {
  const limit = engine.limitOf(sight.seats[sight.seat].tolerance.top);
  const card = engine
    .highestFirst(sight.hand)
    .findLast(
      (card) => card !== engine.JOKER && !isKept(card, keeps) && !engine.whyNotCards(sight, { type: "hire", card }),
    );
  if (!card || hires === "never") return null;
  const isLower = hires !== "vacant" && engine.rankOf(card) < limit;
  return limit === null || isLower || (hires === "always" && wouldDraw) ? { type: "hire", card } : null;
}

export function habitBot(habit) {
  return {
    act(sight, now) {
      const wouldDraw =
        engine.canDraw(sight) && sight.hand.length < (sight.stock > 0 ? habit.earlyHand : habit.lateHand);
      return (
        soonestWayOut(sight, now) ??
        hire(sight, habit, wouldDraw) ??
        (wouldDraw ? null : attack(sight, now, habit)) ?? { type: engine.canDraw(sight) ? "draw" : "pass" }
      );
    },
    answer(sight, window) {
      const spare = engine.highestFirst(sight.hand).sort((a, b) => isKept(a, habit.keeps) - isKept(b, habit.keeps));
      const card = habit.fires && spare.find(engine.isPicture);
      if (window.kind === "pick") return { type: "pick", cards: spare.slice(0, window.owed) };
      return card ? { type: "fire", card } : { type: "accept" };
    },

    actionDelay: () => 0,
    answerDelay: () => 0,
  };
}
