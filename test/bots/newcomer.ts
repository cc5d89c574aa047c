/** A script that stands in for someone who is new to the game. */
import { cuedWayOut } from "../../worker/game/bots/choose.ts";
import * as engine from "../../worker/game/engine/index.ts";

const LONGEST_CHAIN = 2;

/** Lays the highest card that fits, and then another. */
function chainTo(sight, target) {
  const limit = engine.limitOf(sight.seats[target].tolerance.top);
  const ship = [];
  while (ship.length < LONGEST_CHAIN) {
    const hand = engine.highestFirst(engine.without(sight.hand, ship));
    const card = hand.find((card) => !engine.whyNotShip(ship, card, limit));
    if (!card) break;
    ship.push(card);
  }
  return ship;
}

function plainMove(sight) {
  const attacks = engine.rivalsOf(sight).map((target) => ({ type: "attack", target, ship: chainTo(sight, target) }));
  return attacks.find(({ ship }) => ship.length > 0) ?? { type: engine.canDraw(sight) ? "draw" : "pass" };
}

/** It takes each win that it is shown. Otherwise it ships to the port with the fewest cards that it can, and lets windows run out. */
export const newcomer = (moveMs) => ({
  act: (sight, now) => cuedWayOut(sight, now) ?? plainMove(sight),
  isShown: (sight) => cuedWayOut(sight, 0) !== undefined,
  actionDelay: () => moveMs,
});
