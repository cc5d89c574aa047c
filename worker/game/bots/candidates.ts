/** The moves that a planning bot weighs, each with what it would leave behind. */
import { type CardSet, type Links, linksOf, lowest } from "../engine/card-sets.ts";
import {
  ACE,
  type Action,
  type Card,
  canDraw,
  carry,
  type Haul,
  haulOf,
  JOKER,
  limitOf,
  rankOf,
  rivalsOf,
  type Sight,
  seatAt,
  whyNotCards,
  whyNotSabotage,
  workerAfter,
} from "../engine/index.ts";
import { MEAN_TURN_UP } from "./worth.ts";

/** These bound the work: the cards of a hand that are looked at, the ports, and the cards tried for each port. */
const MOST_CARDS = 12;
const MOST_TARGETS = 3;
const STEPS_PER_TARGET = 300;

export interface Candidate {
  move: Action;
  /** Those of the cards in view that stay in the hand. */
  held: CardSet;
  /** How the shipper's piles stand once any cargo has moved, and how they would if the smuggled card were fired at. */
  haul: Haul;
  ifFired: Haul | null;
  /** The target's worker after any sabotage. */
  worker: Card | null;
}

/** Of a larger hand: its Jokers, its best pictures, and its lowest cards, which can lead. */
export function cardsInView(hand: readonly Card[]): Card[] {
  if (hand.length <= MOST_CARDS) return [...hand];
  const height = (card: Card): number => (card === JOKER ? ACE + 1 : rankOf(card));
  const sorted = [...new Set(hand)].sort((a, b) => height(b) - height(a));
  return sorted.length <= MOST_CARDS ? sorted : [...sorted.slice(0, MOST_CARDS / 2), ...sorted.slice(-MOST_CARDS / 2)];
}

/** A draw or a pass, every hire, and the attacks on the rivals with the fewest cards. */
export function candidatesOf(sight: Sight, cards: Card[]): Candidate[] {
  const all = 2 ** cards.length - 1;
  const haul = haulOf(sight, sight.seat);
  const found: Candidate[] = [
    { move: { type: canDraw(sight) ? "draw" : "pass" }, held: all, haul, ifFired: null, worker: null },
  ];
  for (const [index, card] of cards.entries()) {
    const move: Action = { type: "hire", card };
    if (cards.indexOf(card) === index && !whyNotCards(sight, move))
      found.push({ move, held: all ^ (1 << index), haul, ifFired: null, worker: null });
  }
  const links: Links[] = [];
  for (const target of rivalsOf(sight).slice(0, MOST_TARGETS)) found.push(...attacksOn(sight, cards, target, links));
  return found;
}

interface Chain extends Omit<Candidate, "move"> {
  sabotage: Card[];
  ship: Card[];
  /** The place of the last card shipped, or one past the end if there is none. */
  last: number;
}

/** No sabotage, then every sabotage, each with nothing shipped yet. */
function openers(sight: Sight, cards: Card[], target: number): Chain[] {
  const { top } = seatAt(sight, target).tolerance;
  const haul = haulOf(sight, sight.seat);
  const [last, all] = [cards.length, 2 ** cards.length - 1];
  const chains: Chain[] = [{ sabotage: [], worker: top, ship: [], last, held: all, haul, ifFired: null }];
  for (const [first, opener] of cards.entries()) {
    if (whyNotSabotage([], opener, top)) continue;
    for (const [second, closer] of cards.entries()) {
      if (second === first || whyNotSabotage([opener], closer, top)) continue;
      const sabotage = [opener, closer];
      const held = all ^ (1 << first) ^ (1 << second);
      chains.push({ sabotage, worker: workerAfter(sabotage, top), ship: [], last, held, haul, ifFired: null });
    }
  }
  return chains;
}

/**
 * Shortest first. Of the shipments that use the same cards, and alike oust the worker or smuggle, only the one with the
 * most cargo is kept. `links` remembers the links for each limit.
 */
function attacksOn(sight: Sight, cards: Card[], target: number, links: Links[]): Candidate[] {
  const chains = openers(sight, cards, target);
  const best = new Map<number, Chain>();
  const followed = new Map<number, number>();
  let steps = STEPS_PER_TARGET;

  for (const chain of chains) {
    const { sabotage, worker, ship, last, held, haul, ifFired } = chain;
    const limit = limitOf(worker) ?? ACE;
    const kind = 8 * held + (ship.length === 0 ? 4 : 0) + (ifFired ? 2 : 0) + (worker ? 1 : 0);
    const rival = best.get(kind);
    if (!rival || leftIn(haul) < leftIn(rival.haul)) best.set(kind, chain);
    const place = (held * (MOST_CARDS + 1) + last) * (ACE + 1) + limit;
    if (ifFired || (followed.get(place) ?? Infinity) <= leftIn(haul)) continue;
    followed.set(place, leftIn(haul));

    links[limit] ??= linksOf(cards, limit);
    const smuggled = links[limit].smuggles[last] ?? 0;
    for (
      let rest = ((links[limit].follows[last] ?? 0) | smuggled) & held;
      rest !== 0 && steps-- > 0;
      rest &= rest - 1
    ) {
      const index = lowest(rest);
      const card = cards[index] as Card;
      chains.push({
        sabotage,
        worker,
        ship: [...ship, card],
        last: index,
        held: held ^ (1 << index),
        haul: carry(haul, card, MEAN_TURN_UP),
        ifFired: smuggled & (1 << index) ? haul : null,
      });
    }
  }
  const found: Candidate[] = [];
  for (const { sabotage, ship, held, haul, ifFired, worker } of best.values()) {
    const move: Action = { type: "attack", target };
    if (sabotage.length > 0) move.sabotage = sabotage;
    if (ship.length > 0) move.ship = ship;
    else if (sabotage.length === 0 || whyNotCards(sight, move)) continue;
    found.push({ move, held, haul, ifFired, worker });
  }
  return found;
}

function leftIn({ stock, export: exported, import: imported, owed }: Haul): number {
  return stock + exported + imported - owed;
}
