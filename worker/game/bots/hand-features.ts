/** What the cards that stay in a hand are good for, as figures that mostly lie between 0 and 1. */
import { type CardSet, type Links, linksOf, lowest, reachable, setOf } from "../engine/card-sets.ts";
import { ACE, type Card, HAND_SIZE, JACK, KING, QUEEN, rankOf, suitOf } from "../engine/index.ts";

export function upTo(value: number, most: number): number {
  return Math.min(value, most) / most;
}

/** The cards of a chain, and the place of its last. */
type Path = [cards: CardSet, last: number];

function placesIn(set: CardSet): number[] {
  const places = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) places.push(lowest(rest));
  return places;
}

function sizeOf(set: CardSet): number {
  let size = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) size++;
  return size;
}

function any(set: CardSet): number {
  return set === 0 ? 0 : 1;
}

export class HandFeatures {
  readonly #cards: Card[];
  readonly #ranks: number[];
  readonly #links: Links;
  /** By rank, the cards of that rank, and those of that rank or less. A Joker's is 0. */
  readonly #of: CardSet[] = [];
  readonly #atMost: CardSet[] = [];
  readonly #known = new Map<CardSet, number[]>();
  /** The cards of each way out, without and with a King, and by limit those of each sabotage that ousts the worker. */
  readonly #ways: CardSet[][];
  readonly #ousters: CardSet[][] = [];

  constructor(cards: Card[]) {
    this.#cards = cards;
    this.#ranks = cards.map(rankOf);
    this.#links = linksOf(cards, ACE);
    for (let rank = 0; rank <= ACE; rank++) {
      this.#of[rank] = setOf(cards, (card) => rankOf(card) === rank);
      this.#atMost[rank] = (this.#atMost[rank - 1] ?? 0) | this.#rank(rank);
    }
    this.#ways = this.#findWays();
  }

  /** Whatever the table: the cards that move piles, and how well they chain. */
  alone(held: CardSet): number[] {
    const figures = this.#known.get(held) ?? this.#judge(held);
    this.#known.set(held, figures);
    return figures;
  }

  /** Whether these cards could lead against a limit, get rid of it, and then go on to move the piles. */
  against(held: CardSet, limit: number): number[] {
    const leads = (this.#atMost[limit] ?? 0) & held;
    const ousters = this.#beside(leads, held) & ~leads & ~this.#rank(0) & ~(this.#atMost[JACK - 1] ?? 0);
    const spare = ousters & (this.#rank(JACK) | this.#rank(QUEEN));
    const reach = this.#beside(leads, held) | leads;
    return [
      any(leads),
      upTo(sizeOf(leads), 3),
      any(ousters),
      any(spare),
      any(reach & this.#rank(KING)),
      any(reach & this.#rank(ACE)),
    ];
  }

  /**
   * Whether these cards hold the usual way out, which is an Ace and a card to empty the hand, after a King if there is an
   * Import. Then whether they also hold two other cards that oust a worker of this limit, and one of any limit.
   */
  finishes(held: CardSet, needsKing: boolean, limit: number): number[] {
    const isHeld = (set: CardSet): boolean => (set & held) === set;
    const ways = this.#ways[Number(needsKing)]?.filter(isHeld) ?? [];
    const getsPast = (limit: number): boolean =>
      ways.some((way) => limit >= ACE || this.#oustersOf(limit).some((pair) => isHeld(pair) && (pair & way) === 0));
    return [Number(ways.length > 0), Number(getsPast(limit)), Number(getsPast(2))];
  }

  /** The strictest worker that these cards could put in place of this one. */
  strictest(held: CardSet, worker: Card | null): number {
    const suit = worker && suitOf(worker);
    let least = ACE + 1;
    for (let rest = held & ~this.#rank(0); rest !== 0; rest &= rest - 1) {
      const index = lowest(rest);
      if (!suit || suitOf(this.#cards[index] as Card) === suit) least = Math.min(least, this.#ranks[index] ?? least);
    }
    return least;
  }

  #judge(held: CardSet): number[] {
    const [jokers, jacks, queens, kings, aces] = [0, JACK, QUEEN, KING, ACE].map((rank) => this.#rank(rank) & held) as [
      CardSet,
      CardSet,
      CardSet,
      CardSet,
      CardSet,
    ];
    const [twos, low, middling, numbers] = [2, 4, 6, 10].map((rank) => (this.#atMost[rank] ?? 0) & held & ~jokers) as [
      CardSet,
      CardSet,
      CardSet,
      CardSet,
    ];
    let [groups, largest] = [0, 0];
    for (let rest = held; rest !== 0; groups++) {
      const group = this.#groupOf(rest, held);
      if (sizeOf(group) > sizeOf(largest)) largest = group;
      rest &= ~group;
    }
    const [afterKings, afterAces] = [this.#beside(kings, held), this.#beside(aces, held)];
    const withKings = this.#groupOf(kings, held);
    const figures = [];
    for (const kind of [jokers, jacks, queens, kings, aces]) figures.push(any(kind), any(kind & (kind - 1)));
    figures.push(
      any(twos),
      upTo(sizeOf(low), 2),
      upTo(sizeOf(middling), 3),
      upTo(sizeOf(numbers & ~middling), 3),
      this.#cargoIn(held & numbers) / 40,
      sizeOf(largest) / HAND_SIZE,
      this.#cargoIn(largest & numbers) / 40,
      groups / 3,
      any(afterKings & aces),
      any(afterKings & queens),
      any(afterKings & numbers),
      any(afterAces & queens),
      any(afterAces & numbers),
      any(this.#beside(afterKings & aces, held) & (numbers | queens)),
      any(withKings & aces),
      any(withKings & queens),
      this.#cargoIn(withKings & numbers) / 40,
      any(this.#beside(queens, held) & queens),
      any(this.#beside(twos | jokers, held) & (jacks | queens | kings | aces)),
      any(this.#beside(middling, held) & (jacks | queens)),
    );
    return figures;
  }

  /** Each set, with one more card that is among `next` and matches its last. */
  #extend(chains: Path[], next: CardSet): Path[] {
    return chains.flatMap(([set, last]) =>
      placesIn((this.#links.follows[last] ?? 0) & next & ~set).map((index): Path => [set | (1 << index), index]),
    );
  }

  #findWays(): CardSet[][] {
    const start: Path[] = [[0, this.#cards.length]];
    const [kings, aces] = [this.#extend(start, this.#rank(KING)), this.#rank(ACE)];
    const payers = ((this.#atMost[10] ?? 0) & ~(this.#atMost[2] ?? 0)) | this.#rank(QUEEN);
    return [start, [...kings, ...this.#extend(kings, ~aces)]].map((before) => [
      ...new Set(this.#extend(this.#extend(before, aces), payers).map(([set]) => set)),
    ]);
  }

  #oustersOf(limit: number): CardSet[] {
    const leads = (): Path[] => this.#extend([[0, this.#cards.length]], this.#atMost[limit] ?? 0);
    this.#ousters[limit] ??= this.#extend(leads(), ~(this.#atMost[Math.max(10, limit)] ?? 0)).map(([set]) => set);
    return this.#ousters[limit];
  }

  #rank(rank: number): CardSet {
    return this.#of[rank] ?? 0;
  }

  /** The held cards that match one of `set`, other than itself. */
  #beside(set: CardSet, held: CardSet): CardSet {
    let found = 0;
    for (let rest = set; rest !== 0; rest &= rest - 1)
      found |= (this.#links.follows[lowest(rest)] ?? 0) & ~(rest & -rest);
    return found & held;
  }

  /** The held cards that a chain from the first of `set` could reach. */
  #groupOf(set: CardSet, held: CardSet): CardSet {
    return set === 0 ? 0 : reachable(this.#links, lowest(set), held);
  }

  #cargoIn(numbers: CardSet): number {
    let cargo = 0;
    for (let rest = numbers; rest !== 0; rest &= rest - 1) cargo += this.#ranks[lowest(rest)] ?? 0;
    return cargo;
  }
}
