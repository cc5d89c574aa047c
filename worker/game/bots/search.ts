import { sabotagesOf } from "../engine/card-sets.ts";
import {
  type Attack,
  type Card,
  carry,
  endsSmuggled,
  type Haul,
  haulOf,
  limitOf,
  rankOf,
  type Sight,
  seatAt,
  whyNotShip,
  workerAfter,
} from "../engine/index.ts";
import type { Ability } from "./abilities.ts";
import { keepValue, leadCost, MEAN_TURN_UP, shipmentWorth } from "./worth.ts";

/** Cards tried in one search. Deployed, the clock stands still while code runs, so the bound is work and not time. */
const BUDGET = 4_000;
const MAX_BEAM = 24;
const NO_LIMIT = 15;

export interface Plan {
  move: Attack;
  worth: number;
}

/** What comes before a shipment. */
interface Opener {
  target: number;
  sabotage: Card[];
}

interface Chain {
  cards: Card[];
  haul: Haul;
  /** The worth of the shipment alone, and the cost of the cards spent on it. */
  gain: number;
  cost: number;
}

/** The best shipment of the `noticed` cards to each target, without sabotage and after each sabotage worth trying. */
export function plans(sight: Sight, noticed: Card[], targets: number[], ability: Ability): Plan[] {
  const copies = copiesOf(noticed);
  // How many chains the budget can follow to their full length. A larger hand gets fewer sabotages and a narrower beam.
  const chains = Math.floor(BUDGET / (copies.size * Math.min(ability.chain, noticed.length)));
  const perTarget = Math.min(ability.sabotages, Math.max(0, Math.floor(chains / targets.length) - 1));
  const openers = targets.flatMap((target) =>
    [[], ...sabotages(sight, [...copies.keys()], target, ability).slice(0, perTarget)].map((sabotage) => ({
      target,
      sabotage,
    })),
  );
  const beam = Math.max(1, Math.min(MAX_BEAM, Math.floor(chains / openers.length)));
  return openers.flatMap(({ target, sabotage }) => {
    const best = bestChain(sight, copies, { target, sabotage }, ability, beam);
    if (!best) return [];
    const move: Attack = { type: "attack", target, ...(sabotage.length > 0 && { sabotage }), ship: best.cards };
    return [{ move, worth: best.gain - best.cost }];
  });
}

function copiesOf(cards: Card[]): Map<Card, number> {
  const copies = new Map<Card, number>();
  for (const card of cards) copies.set(card, (copies.get(card) ?? 0) + 1);
  return copies;
}

/** The sabotages that raise the target's limit or remove it, the cheapest first. */
function sabotages(sight: Sight, cards: Card[], target: number, ability: Ability): Card[][] {
  const worker = seatAt(sight, target).tolerance.top;
  const limit = limitOf(worker);
  if (limit === null) return [];

  const found = sabotagesOf(cards, worker).flatMap(({ pair }) => {
    const raised = limitOf(workerAfter(pair, worker)) ?? NO_LIMIT;
    return raised > limit ? { pair, appeal: raised - rankOf(pair[0]) / 2 - costOf(pair, sight, ability) / 4 } : [];
  });
  return found.sort((a, b) => b.appeal - a.appeal).map(({ pair }) => pair);
}

/** A beam search: grow each chain by a card, and keep the best few of each length. */
function bestChain(
  sight: Sight,
  copies: Map<Card, number>,
  opener: Opener,
  ability: Ability,
  beam: number,
): Chain | undefined {
  const { target, sabotage } = opener;
  const limit = limitOf(workerAfter(sabotage, seatAt(sight, target).tolerance.top));
  const start = haulOf(sight, sight.seat);
  const kinds = [...copies.keys()];

  const mayFollow = ({ cards }: Chain, card: Card): boolean =>
    !whyNotShip(cards, card, limit) && countOf(card, sabotage) + countOf(card, cards) < (copies.get(card) ?? 0);
  const grow = (chain: Chain, card: Card): Chain => {
    const cards = [...chain.cards, card];
    const haul = carry(chain.haul, card, MEAN_TURN_UP);
    const left = sight.hand.length - sabotage.length - cards.length;
    const worth = (end: Haul): number => shipmentWorth(sight, start, end, cards.length, left);
    const risk = endsSmuggled(cards, limit) ? (1 - ability.daring) * (worth(haul) - worth(chain.haul)) : 0;
    const cost = ability.thrift * keepValue(card, sight) + (cards.length === 1 ? leadCost(card, sight, target) : 0);
    return { cards, haul, gain: worth(haul) - risk, cost: chain.cost + cost };
  };

  let best: Chain | undefined;
  let chains: Chain[] = [{ cards: [], haul: start, gain: 0, cost: costOf(sabotage, sight, ability) }];
  for (let length = 0; length < ability.chain && chains.length > 0; length++) {
    chains = chains
      .flatMap((chain) => kinds.filter((card) => mayFollow(chain, card)).map((card) => grow(chain, card)))
      .sort(bestFirst)
      .slice(0, beam);
    const [leader] = chains;
    if (leader && (!best || bestFirst(leader, best) < 0)) best = leader;
  }
  return best;
}

function countOf(card: Card, cards: Card[]): number {
  return cards.reduce((count, other) => (other === card ? count + 1 : count), 0);
}

function bestFirst(a: Chain, b: Chain): number {
  return b.gain - b.cost - (a.gain - a.cost);
}

function costOf(cards: Card[], sight: Sight, ability: Ability): number {
  return ability.thrift * cards.reduce((sum, card) => sum + keepValue(card, sight), 0);
}
