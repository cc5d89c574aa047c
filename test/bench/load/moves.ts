/** Legal moves, chosen in microseconds, so that the load process has little to do. */
import { canDraw, limitOf, whyNotCards, whyNotShip } from "../../../worker/game/engine/index.ts";

const drawOrPass = (sight) => ({ type: canDraw(sight) ? "draw" : "pass" });

/** Ships the first chain that it finds, to the first opponent who can be shipped to. */
export function shipGreedily(sight) {
  for (let step = 1; step < sight.seats.length; step++) {
    const target = (sight.seat + step) % sight.seats.length;
    const limit = limitOf(sight.seats[target].tolerance.top);
    const rest = [...sight.hand];
    const ship = [];
    const fits = (card) => !whyNotShip(ship, card, limit);
    for (let at = rest.findIndex(fits); at >= 0; at = rest.findIndex(fits)) ship.push(...rest.splice(at, 1));
    if (ship.length > 0) return { type: "attack", target, ship };
  }
  return drawOrPass(sight);
}

/** Never ships, so the round goes on until its limit of actions. */
export function dawdle(sight) {
  const card = sight.hand.find((card) => !whyNotCards(sight, { type: "hire", card }));
  return card ? { type: "hire", card } : drawOrPass(sight);
}

export function answerTo(window, hand) {
  return window.kind === "fire" ? { type: "accept" } : { type: "pick", cards: hand.slice(0, window.owed) };
}
