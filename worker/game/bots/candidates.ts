/** The moves that a planning bot weighs, each with what it would leave behind. */
import { type CardSet, type Links, linksOf, lowest, sabotagesOf } from "../engine/card-sets.ts";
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
  workerAfter,
} from "../engine/index.ts";
import { MEAN_TURN_UP } from "./worth.ts";

/** These bound the work: the cards of a hand that are looked at, the ports, and the cards tried at each place in a chain. */
const MOST_CARDS = 12;
export const MOST_TARGETS = 3;
const TRIES = { first: 70, second: 50, later: 20 };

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
  for (const target of rivalsOf(sight).slice(0, MOST_TARGETS)) {
    const plain: Chain = {
      sabotage: [],
      worker: seatAt(sight, target).tolerance.top,
      ship: [],
      last: cards.length,
      held: all,
      haul,
      ifFired: null,
    };
    for (const openers of [[plain], sabotages(plain, cards)]) {
      for (const { sabotage, ship, held, haul, ifFired, worker } of chainsFrom(openers, cards, links)) {
        const move: Action = { type: "attack", target };
        if (sabotage.length > 0) move.sabotage = sabotage;
        if (ship.length > 0) move.ship = ship;
        else if (sabotage.length === 0 || whyNotCards(sight, move)) continue;
        found.push({ move, held, haul, ifFired, worker });
      }
    }
  }
  return found;
}

interface Chain extends Omit<Candidate, "move"> {
  sabotage: Card[];
  ship: Card[];
  /** The place of the last card shipped, or one past the end if there is none. */
  last: number;
}

/** Every sabotage, with nothing shipped yet. Those that raise the limit most come first. */
function sabotages(plain: Chain, cards: Card[]): Chain[] {
  const { worker: top, last, haul } = plain;
  return sabotagesOf(cards, top)
    .map(({ pair, taken }) => ({
      sabotage: pair,
      worker: workerAfter(pair, top),
      ship: [],
      last,
      held: plain.held ^ taken,
      haul,
      ifFired: null,
    }))
    .sort((a, b) => limitAfter(b) - limitAfter(a));
}

/**
 * The openers and the shipments that grow from them, a card at a time, those with the most cargo first. Of chains that
 * leave the same cards and limit, and alike smuggle or not, the one with the most cargo is kept.
 */
function chainsFrom(openers: Chain[], cards: Card[], links: Links[]): Iterable<Chain> {
  const best = new Map<number, Chain>();
  for (let [chains, length] = [openers, 0]; chains.length > 0; length++) {
    for (const chain of chains) {
      const kind = 4 * outcomeOf(chain) + (length === 0 ? 2 : 0) + (chain.ifFired ? 1 : 0);
      if (!best.has(kind)) best.set(kind, chain);
    }
    const tries = length === 0 ? TRIES.first : length === 1 ? TRIES.second : TRIES.later;
    chains = longer(chains, cards, links, tries).sort((a, b) => leftIn(a.haul) - leftIn(b.haul));
  }
  return best.values();
}

/** Up to `tries` chains that are one card longer. `links` remembers the links for each limit. */
function longer(chains: Chain[], cards: Card[], links: Links[], tries: number): Chain[] {
  const grown: Chain[] = [];
  const followed = new Set<number>();
  for (const chain of chains) {
    const { sabotage, worker, ship, last, held, haul, ifFired } = chain;
    const place = outcomeOf(chain) * (MOST_CARDS + 1) + last;
    if (ifFired || followed.has(place)) continue;
    followed.add(place);

    const limit = limitAfter(chain);
    links[limit] ??= linksOf(cards, limit);
    const smuggled = links[limit].smuggles[last] ?? 0;
    for (let rest = ((links[limit].follows[last] ?? 0) | smuggled) & held; rest !== 0; rest &= rest - 1) {
      if (grown.length === tries) return grown;
      const index = lowest(rest);
      const card = cards[index] as Card;
      grown.push({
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
  return grown;
}

function limitAfter({ worker }: Chain): number {
  return limitOf(worker) ?? ACE;
}

function outcomeOf(chain: Chain): number {
  return chain.held * (ACE + 1) + limitAfter(chain);
}

function leftIn({ stock, export: exported, import: imported, owed }: Haul): number {
  return stock + exported + imported - owed;
}
