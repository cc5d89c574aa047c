import {
  type Attack,
  type Card,
  limitOf,
  type Sight,
  seatAt,
  whyNotSabotage,
  whyNotShip,
  without,
  workerAfter,
} from "../../worker/game/engine/index.ts";

/** Every different attack that has a shipment, in a fixed order. There are very many for a large hand. */
export function* allShipments(sight: Sight): Generator<Attack> {
  const { hand } = sight;
  for (const target of sight.seats.keys()) {
    if (target === sight.seat) continue;
    const worker = seatAt(sight, target).tolerance.top;
    for (const ship of chains([], hand, limitOf(worker))) yield { type: "attack", target, ship };
    for (const sabotage of sabotages(hand, worker)) {
      const limit = limitOf(workerAfter(sabotage, worker));
      for (const ship of chains([], without(hand, sabotage), limit)) yield { type: "attack", target, sabotage, ship };
    }
  }
}

function* sabotages(hand: Card[], worker: Card | null): Generator<Card[]> {
  for (const first of new Set(hand)) {
    if (whyNotSabotage([], first, worker)) continue;
    for (const second of new Set(without(hand, [first]))) {
      if (!whyNotSabotage([first], second, worker)) yield [first, second];
    }
  }
}

function* chains(laid: Card[], held: Card[], limit: number | null): Generator<Card[]> {
  for (const card of new Set(held)) {
    if (whyNotShip(laid, card, limit)) continue;
    const chain = [...laid, card];
    yield chain;
    yield* chains(chain, without(held, [card]), limit);
  }
}
