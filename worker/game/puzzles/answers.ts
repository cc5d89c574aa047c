/** Which attacks surely go out, for a solver who holds a full hand. */
import {
  type Attack,
  type Card,
  carry,
  endsSmuggled,
  forecast,
  goesOut,
  HAND_SIZE,
  type Haul,
  haulOf,
  limitOf,
  type Sight,
  seatAt,
  whyNotSabotage,
  whyNotShip,
  without,
  workerAfter,
} from "../engine/index.ts";

/** Whether the attack goes out if each Jack turns up nothing and nobody fires. Every answer does, and few other moves. */
export function mayBeAnswer(sight: Sight, { sabotage = [], ship = [] }: Attack): boolean {
  let haul = haulOf(sight, sight.seat);
  for (const card of ship) haul = carry(haul, card, 0);
  return goesOut(haul, HAND_SIZE - sabotage.length - ship.length);
}

export function isAnswer(sight: Sight, attack: Attack): boolean {
  return mayBeAnswer(sight, attack) && forecast(sight, attack).wins === "yes";
}

/**
 * Goes through every different attack that ships some of `cards`, in a fixed order, and shows each answer to `accept`.
 * Gives the number of wrong moves, or null as soon as an answer is not accepted.
 */
export function countWrong(sight: Sight, cards: Card[], accept: (answer: Attack) => boolean): number | null {
  let wrong = 0;

  // A search spends most of its time here, so one chain is changed in place, and its cargo is carried from card to card.
  const tryChains = (target: number, sabotage: Card[], limit: number | null): boolean => {
    const held = without(cards, sabotage);
    const chain: Card[] = [];
    const extend = (haul: Haul): boolean => {
      for (let index = 0; index < held.length; index++) {
        const card = held[index] as Card;
        if (held.indexOf(card) < index || whyNotShip(chain, card, limit)) continue;
        chain.push(card);
        const next = carry(haul, card, 0);
        const attack: Attack | null = goesOut(next, HAND_SIZE - sabotage.length - chain.length)
          ? { type: "attack", target, ...(sabotage.length > 0 && { sabotage }), ship: [...chain] }
          : null;
        if (!attack || forecast(sight, attack).wins !== "yes") wrong++;
        else if (!accept(attack)) return false;
        if (!endsSmuggled(chain, limit)) {
          held.splice(index, 1);
          if (!extend(next)) return false;
          held.splice(index, 0, card);
        }
        chain.pop();
      }
      return true;
    };
    return extend(haulOf(sight, sight.seat));
  };

  for (const target of sight.seats.keys()) {
    if (target === sight.seat) continue;
    const worker = seatAt(sight, target).tolerance.top;
    for (const sabotage of [[], ...sabotages(cards, worker)]) {
      if (!tryChains(target, sabotage, limitOf(workerAfter(sabotage, worker)))) return null;
    }
  }
  return wrong;
}

function sabotages(hand: Card[], worker: Card | null): Card[][] {
  return [...new Set(hand)]
    .filter((first) => !whyNotSabotage([], first, worker))
    .flatMap((first) =>
      [...new Set(without(hand, [first]))]
        .filter((second) => !whyNotSabotage([first], second, worker))
        .map((second) => [first, second]),
    );
}
