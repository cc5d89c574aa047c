/** A stage's table, with a fresh deal. */

import {
  type Card,
  DECK,
  HAND_SIZE,
  JOKER,
  oneOf,
  type Piles,
  type Position,
  type Random,
  SUITS,
  shuffled,
} from "../../../worker/game/engine/index.ts";
import { DEFAULT_OPTIONS, timingOf } from "../../../worker/game/protocol/vocabulary.ts";
import { newSeat } from "../../../worker/game/table/seating.ts";
import { emptyTable, type Table } from "../../../worker/game/table/table.ts";
import type { Side, Stage } from "./stages.ts";

function cardOf(rank: string, suit: string): Card {
  return rank === "*" ? JOKER : ((rank + suit) as Card);
}

function positionOf(
  { rivals, stock, own = {}, theirs = {}, without = "", plenty = "" }: Stage,
  random: Random,
): Position {
  const sides = [own, ...rivals.map(() => theirs)];
  // A stage that sets the size of its Stock may need more cards than a deck each.
  const decks = sides.length + (stock === undefined ? 0 : 2);
  const kinds = DECK.filter((card) => card === JOKER || !without.includes(card.charAt(0)));
  const more = [...plenty].flatMap((rank) => SUITS.map((suit) => cardOf(rank, suit)));
  const cards = shuffled(
    random,
    Array<Card[]>(decks)
      .fill([...kinds, ...more])
      .flat(),
  );
  const inOneSuit = (ranks: string): Card[] => {
    const suit = oneOf(random, SUITS);
    return [...ranks].map((rank) => cardOf(rank, suit));
  };
  const pilesOf = ({ worker = "6", holds = "", hand = HAND_SIZE, ...piles }: Side): Piles => {
    const given = holds.split(" ").flatMap(inOneSuit);
    return {
      tolerance: inOneSuit(worker),
      hand: [...given, ...cards.splice(0, hand - given.length)],
      import: cards.splice(0, piles.import ?? 0),
      export: cards.splice(0, piles.export ?? 0),
    };
  };
  const seats = sides.map(pilesOf);
  return { seats, stock: cards.slice(0, stock), turn: 0 };
}

/** It deals as soon as it is started, since the player has read the stage's goals in their own time. */
export function stageTable(stage: Stage, id: string, random: Random, now: number): Table {
  const { rivals, pace = "standard", mode = "realtime" } = stage;
  const options = {
    ...DEFAULT_OPTIONS,
    mode,
    seats: rivals.length + 1,
    pace: { ...timingOf(pace), countdownMs: 0 },
    winsNeeded: 1,
    custom: true,
  } as const;
  const seats = rivals.map(([name, strength]) => newSeat({ name, strength, person: null }));
  return { ...emptyTable(id, { options, position: positionOf(stage, random) }, null, now), seats };
}
