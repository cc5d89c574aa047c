/** The search for moves that surely go out. */

import { type CardSet, type Links, linksOf, lowest, reachable, setOf } from "./card-sets.ts";
import { ACE, type Card, JACK, KING, limitOf, QUEEN, rankOf } from "./cards.ts";
import { carry, carryAll, type Haul, haulKey } from "./cargo.ts";
import { goesOut, haulOf, rivalsOf } from "./forecast.ts";
import { whyNotSabotage, workerAfter } from "./judge.ts";
import { type Attack, cardsOf } from "./moves.ts";
import { seatAt } from "./position.ts";
import type { Sight } from "./sight.ts";

/** A larger hand than this is searched only in part: so many of its cards, for so many steps. */
const EXACT_HAND = 10;
const MOST_CARDS = 20;
const MOST_STEPS = 1_500;
const HIGHEST_NUMBER = 10;

type Way = Pick<Attack, "sabotage" | "ship">;

/**
 * Attacks that surely go out, whatever a Jack turns up and whoever fires: one of the shortest for each opponent that has
 * any, shortest first. For a hand of up to 10 cards it is empty only if there are none. Locks are not looked at.
 *
 * @example
 * const [move] = waysOut(sightOf(round, 0));
 * if (move) play(round, 0, move, now, true);
 */
export function waysOut(sight: Sight): Attack[] {
  const search = new Search(sight.hand, haulOf(sight, sight.seat));
  if (search.isHopeless()) return [];

  const ways = new Map<number | null, Way | null>();
  const attacks = rivalsOf(sight).flatMap((target): Attack[] => {
    const worker = seatAt(sight, target).tolerance.top;
    const rank = worker && rankOf(worker);
    if (!ways.has(rank)) ways.set(rank, search.shortest(worker));
    const way = ways.get(rank);
    return way ? [{ type: "attack", target, ...way }] : [];
  });
  return attacks.sort((a, b) => cardsOf(a).length - cardsOf(b).length);
}

/** The most that a card is sure to clear, where a Queen or an Ace might clear `pile`. */
function mostCargo(rank: number, pile: number): number {
  return rank === QUEEN || rank === ACE ? pile : rank === JACK ? 1 : rank === KING ? 0 : rank;
}

/** The cards to search, by falling cargo. Of a very large hand, they are the highest different cards and a Joker. */
function searched(hand: readonly Card[]): Card[] {
  const height = (card: Card): number => rankOf(card) || ACE;
  const kept = hand.length > MOST_CARDS ? [...new Set(hand)].sort((a, b) => height(b) - height(a)) : hand;
  const cargo = (card: Card): number => mostCargo(rankOf(card), JACK);
  return kept.slice(0, MOST_CARDS).sort((a, b) => cargo(b) - cargo(a) || (a < b ? -1 : 1));
}

/** Follows only the least and the most that Jacks can turn up. The most matters while it could strand an Import. */
function carryExtremes(hauls: readonly Haul[], card: Card): Haul[] {
  const least = carry(hauls[0] as Haul, card, 0);
  const most = carry(hauls.at(-1) as Haul, card, HIGHEST_NUMBER);
  return most.import === 0 ? [least] : [least, most];
}

/** How a chain's cargo may stand. Chains that come to the same share one. */
interface Prospect {
  /** In the first, no Jack has turned up a number. */
  hauls: Haul[];
  /** In one of them the shipment has ended with cards still in the Import. */
  stranded: boolean;
  /** The prospect after one more card, by its rank. */
  next: Prospect[];
  /** Each combination of cards in hand, last card and limit that has been searched from here. */
  seen: Set<number>;
}

/** Depth first, and each way that it finds makes it look only for shorter ones. */
class Search {
  readonly #cards: Card[];
  readonly #ranks: number[];
  readonly #all: CardSet;
  readonly #kings: CardSet;
  readonly #aces: CardSet;
  readonly #numbers: CardSet;
  readonly #hand: number;
  readonly #start: Prospect;
  readonly #carry: typeof carryAll;
  readonly #prospects = new Map<string, Prospect>();
  readonly #links: Links[] = [];
  /** The cards laid so far, the sabotage first. */
  #laid: Card[] = [];
  #best: Card[] | null = null;
  #steps: number;

  constructor(hand: readonly Card[], start: Haul) {
    const cards = searched(hand);
    this.#cards = cards;
    this.#ranks = cards.map(rankOf);
    this.#all = 2 ** cards.length - 1;
    this.#kings = setOf(cards, (card) => rankOf(card) === KING);
    this.#aces = setOf(cards, (card) => rankOf(card) === ACE);
    this.#numbers = setOf(cards, (card) => rankOf(card) < JACK);
    this.#hand = hand.length;
    this.#steps = hand.length > EXACT_HAND ? MOST_STEPS : Infinity;
    this.#start = this.#prospectOf([start]);
    // More from a Jack clears more, except that it leaves less for an Ace, which a Queen may then repeat.
    const isErratic = start.export > 0 && [JACK, ACE, QUEEN].every((rank) => this.#ranks.includes(rank));
    this.#carry = isErratic ? carryAll : carryExtremes;
  }

  isHopeless(): boolean {
    return !this.#mightGoOut(this.#start, this.#all);
  }

  shortest(worker: Card | null): Way | null {
    const cards = this.#cards;
    for (const { seen } of this.#prospects.values()) seen.clear();
    this.#best = null;

    const plain = this.#shipAfter([], this.#all, worker);
    let sabotaged: Card[] | null = null;
    for (const [first, opener] of cards.entries()) {
      if (this.#steps <= 0 || whyNotSabotage([], opener, worker)) continue;
      for (const [second, closer] of cards.entries()) {
        if (second === first || whyNotSabotage([opener], closer, worker)) continue;
        sabotaged = this.#shipAfter([opener, closer], this.#all ^ (1 << first) ^ (1 << second), worker) ?? sabotaged;
      }
    }
    return sabotaged ? { sabotage: sabotaged.slice(0, 2), ship: sabotaged.slice(2) } : plain && { ship: plain };
  }

  /** The cards of a way that starts with this sabotage, if it is the shortest yet. */
  #shipAfter(sabotage: Card[], held: CardSet, worker: Card | null): Card[] | null {
    const before = this.#best;
    this.#laid = sabotage;
    if (!this.#mightGoOut(this.#start, held)) return null;
    // Limits that let the same cards in are one limit.
    const stated = limitOf(workerAfter(sabotage, worker)) ?? ACE;
    const limit = Math.max(0, ...this.#ranks.filter((rank) => rank <= stated));
    this.#links[limit] ??= linksOf(this.#cards, limit);
    this.#extend(this.#start, held, this.#cards.length, this.#links[limit]);
    return this.#best === before ? null : this.#best;
  }

  #extend(prospect: Prospect, held: CardSet, last: number, links: Links): void {
    const key = (held * (MOST_CARDS + 1) + last) * (ACE + 1) + links.limit;
    if (prospect.stranded || prospect.seen.has(key) || this.#steps <= 0) return;
    this.#steps -= prospect.hauls.length;
    prospect.seen.add(key);

    const cards = this.#cards;
    if (last < cards.length && this.#isOut(prospect, 0)) {
      this.#best = [...this.#laid];
      return;
    }
    if (!this.#mightGoOut(prospect, reachable(links, last, held))) return;

    for (let rest = (links.follows[last] ?? 0) & held; rest !== 0 && this.#room() > 0; rest &= rest - 1) {
      const index = lowest(rest);
      const card = cards[index] as Card;
      // Two copies of a card lead to the same chains.
      if (card === cards[index - 1] && held & (1 << (index - 1))) continue;
      this.#laid.push(card);
      this.#extend(this.#after(prospect, card), held ^ (1 << index), index, links);
      this.#laid.pop();
    }
    // A smuggled card may be fired at, so all that it surely does is leave the hand.
    const smuggled = cards[lowest((links.smuggles[last] ?? 0) & held)];
    if (smuggled && this.#room() > 0 && this.#isOut(prospect, 1)) this.#best = [...this.#laid, smuggled];
  }

  /** How many more cards may be laid, for a way that is shorter than the best. */
  #room(): number {
    return (this.#best?.length ?? Infinity) - 1 - this.#laid.length;
  }

  #isOut({ hauls }: Prospect, smuggled: number): boolean {
    return hauls.every((haul) => goesOut(haul, this.#hand - this.#laid.length - smuggled));
  }

  /** False only if the `usable` cards could not clear the piles and the hand in any order, whether or not they match. */
  #mightGoOut({ hauls }: Prospect, usable: CardSet): boolean {
    const haul = hauls[0] as Haul;
    if (haul.import > 0 && !(usable & this.#kings)) return false;
    const highest = this.#ranks[lowest(usable & this.#numbers)] ?? 0;
    const repeated = Math.max(1, highest, haul.count, haul.import, usable & this.#aces ? haul.export : 0);

    const room = this.#room();
    let laid = 0;
    let cargo = 0;
    for (let rest = usable; rest !== 0 && laid < room; rest &= rest - 1, laid++) {
      cargo += mostCargo(this.#ranks[lowest(rest)] ?? 0, repeated);
    }
    // One card that is not usable may yet be smuggled.
    const left = this.#hand - this.#laid.length - Math.min(room, laid + 1);
    // Cargo from the Stock takes nothing from the hand or the Export.
    if (haul.stock > 0 || haul.ended) return haul.export === 0 && left <= 0 && cargo >= haul.stock;
    return room > 0 && cargo + haul.owed >= haul.export + left;
  }

  #after(prospect: Prospect, card: Card): Prospect {
    const next = prospect.next[rankOf(card)] ?? this.#prospectOf(this.#carry(prospect.hauls, card));
    prospect.next[rankOf(card)] = next;
    return next;
  }

  #prospectOf(hauls: Haul[]): Prospect {
    const key = hauls.map(haulKey).join();
    const stranded = hauls.some((haul) => haul.ended && haul.import > 0);
    const prospect = this.#prospects.get(key) ?? { hauls, stranded, next: [], seen: new Set() };
    this.#prospects.set(key, prospect);
    return prospect;
  }
}
