/** A careless player for property tests and simulations. Most of its moves are valid, and some are not. */
import * as engine from "../../worker/game/engine/index.ts";

const { below, oneOf, shuffled } = engine;

export const allCards = ({ stock, seats }) =>
  [...stock, ...seats.flatMap((piles) => [...piles.hand, ...piles.tolerance, ...piles.import, ...piles.export])].sort();

export const pilesOf = ({ stock, seats }) => ({
  stock,
  seats: seats.map(({ hand, tolerance, import: imported, export: exported }) => ({
    hand,
    tolerance,
    import: imported,
    export: exported,
  })),
});

/** The piles that `events` make of an opening position. */
export function replay(opening, events) {
  const layout = { stock: [...opening.stock], seats: opening.seats.map(engine.copyPiles) };
  for (const event of events) engine.applyEvent(layout, event);
  return pilesOf(layout);
}

export function deepFreeze(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const inner of Object.values(value)) deepFreeze(inner);
  return Object.freeze(value);
}

export function randomMove(sight, random) {
  const hand = shuffled(random, sight.hand);
  const card = hand[0] ?? "2S";
  const window = sight.windows.find((window) => engine.answererOf(window) === sight.seat);
  if (window && below(random, 4) > 0) {
    if (window.kind === "pick") return { type: "pick", cards: hand.slice(0, below(random, window.owed + 2)) };
    return oneOf(random, [{ type: "accept" }, { type: "fire", card: hand.find(engine.isPicture) ?? card }]);
  }
  if (below(random, 4) > 0) return randomAttack(sight, hand, random);
  return oneOf(random, [
    { type: "hire", card },
    { type: "draw" },
    { type: "pass" },
    { type: "accept" },
    { type: "unknown" },
    { type: "attack", target: below(random, 9), ship: [card, oneOf(random, engine.CARDS)] },
  ]);
}

export function randomAttack(sight, hand, random) {
  const target = oneOf(random, engine.rivalsOf(sight));
  const worker = sight.seats[target].tolerance.top;
  const pair = chain(hand, below(random, 3) === 0 ? 2 : 0, (laid, card) => engine.whyNotSabotage(laid, card, worker));
  const sabotage = pair.length === 2 ? pair : [];
  const limit = engine.limitOf(engine.workerAfter(sabotage, worker));
  const ship = chain(engine.without(hand, sabotage), below(random, 8), (laid, card) =>
    engine.whyNotShip(laid, card, limit),
  );
  return { type: "attack", target, ...(sabotage.length > 0 && { sabotage }), ship };
}

function chain(hand, length, whyNot) {
  const laid = [];
  while (laid.length < length) {
    const card = engine.without(hand, laid).find((card) => !whyNot(laid, card));
    if (!card) break;
    laid.push(card);
  }
  return laid;
}

/** A few cards in any pile, which reaches the end of the Stock and the endgame far more often than a deal does. */
export function randomPosition(players, random) {
  const pile = (most) => Array.from({ length: below(random, most + 1) }, () => oneOf(random, engine.DECK));
  const seat = () => ({ hand: ["JO", ...pile(8)], tolerance: pile(2), import: pile(9), export: pile(9) });
  return { stock: pile(oneOf(random, [0, 12, 60])), turn: 0, seats: Array.from({ length: players }, seat) };
}
