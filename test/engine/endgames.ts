/** Positions in which going out is in doubt, and the plain way to settle it. */
import * as engine from "../../worker/game/engine/index.ts";

const { below, oneOf, CARDS, DECK } = engine;

/** Whole decks, and narrow ones whose cards nearly all match, which is the most work for a search. */
const SOURCES = [
  DECK,
  DECK,
  CARDS.filter((card) => /[HO]$/.test(card)),
  CARDS.filter((card) => /[SH]$/.test(card)),
  CARDS.filter((card) => /^[JQKA23]/.test(card)),
];

/** Seat 0's Sight, with a hand of `size`. */
export function endgame(size, random, seats = 2 + below(random, 7)) {
  const source = oneOf(random, SOURCES);
  const count = (...sizes) => below(random, oneOf(random, sizes) + 1);
  const port = (more) => ({
    ...engine.faceOf({ hand: [], import: [], export: [], tolerance: below(random, 6) ? [oneOf(random, DECK)] : [] }),
    hand: 7,
    ...more,
  });
  const stock = count(0, 0, 0, 30);
  const own = port({
    hand: size,
    export: stock ? count(0, 0, 1) : count(0, 12, 40, 90),
    import: { count: count(0, 30), top: null },
  });
  const hand = Array.from({ length: size }, () => oneOf(random, source));
  return {
    stock,
    turn: null,
    windows: [],
    seat: 0,
    hand,
    seats: [own, ...Array.from({ length: seats - 1 }, () => port())],
  };
}

/** Tries every valid attack on `target`, and gives the fewest cards of any that surely wins, or `Infinity`. */
export function fewestByExhaustion(sight, target) {
  const fewestFrom = (laid, split) => {
    const move = { type: "attack", target, ...(split && { sabotage: laid.slice(0, 2) }), ship: laid.slice(split) };
    if (laid.length > split) {
      if (engine.whyNotCards(sight, move)) return Infinity;
      if (engine.forecast(sight, move).wins === "yes") return laid.length;
    }
    const next = [...new Set(engine.without(sight.hand, laid))];
    return Math.min(...next.map((card) => fewestFrom([...laid, card], split)));
  };
  return Math.min(fewestFrom([], 0), fewestFrom([], 2));
}
