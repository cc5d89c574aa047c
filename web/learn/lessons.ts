import {
  type Attack,
  type Card,
  DECK,
  JOKER,
  type Piles,
  type Position,
  type RoundEvent,
  rankOf,
} from "../../worker/engine/index.ts";
import type { Text } from "../i18n/en.ts";

export interface Lesson {
  position: Position;
  /** The opponent's move as the lesson begins. */
  opening?: Attack;
  /** Whether the learner's move, with all that came of it, did what was asked. */
  passes: (events: RoundEvent[]) => boolean;
}

export type LessonName = keyof Text["lessons"];

function cards(codes: string): Card[] {
  return (codes.match(/\S+/g) ?? []) as Card[];
}

function piles(hand: string, worker: string, rest: Partial<Piles> = {}): Piles {
  return { hand: cards(hand), tolerance: cards(worker), import: [], export: [], ...rest };
}

/** The learner, against an opponent who holds no picture and has this `worker`. */
function against(worker: string, learner: Piles, stock: readonly Card[] = [...DECK, ...DECK.slice(16)]): Position {
  return { stock: [...stock], turn: 0, seats: [learner, piles("2S 4H 5C 6D 7D 9H TH", worker)] };
}

function shipped(test: (cards: Card[]) => boolean = () => true): Lesson["passes"] {
  return (events) => events.some((event) => event.type === "ship" && test(event.cards));
}

function happened(...types: RoundEvent["type"][]): Lesson["passes"] {
  return (events) => types.every((type) => events.some((event) => event.type === type));
}

export const LESSONS: Record<LessonName, Lesson> = {
  ship: { position: against("6S", piles("9S TS 5H 8C JC 7D KD", "6D")), passes: shipped() },
  chain: { position: against("9C", piles("4S 8S 2H 7C 7H 3D 8D", "6D")), passes: shipped(({ length }) => length >= 3) },
  limit: { position: against("4D", piles("7S QS 9H 3C 6D 8D TD", "6D")), passes: shipped() },
  smuggle: { position: against("4D", piles("7S 9S 6H 8H 3C TC 9D", "6D")), passes: happened("accept") },
  fire: {
    position: against("6S", piles("3S 8S JH 4C 9C 2D 7D", "6D")),
    opening: { type: "attack", target: 0, ship: ["4H", "TH"] },
    passes: happened("fire"),
  },
  hire: {
    position: against("6S", piles("8S TS 9H 7C 9C 2D 7D", "")),
    passes: (events) => events.some((event) => event.type === "hire" && rankOf(event.card) <= 6),
  },
  bribe: {
    position: against("3H", piles("TS 7H 9H 5C 8C 6D JO", "6D")),
    passes: shipped((chain) => chain.slice(0, -1).includes(JOKER)),
  },
  sabotage: { position: against("4D", piles("3S 9S 8H JH 7C QC TD", "6D")), passes: happened("sabotage", "ship") },
  pictures: {
    position: against("", piles("3S 9S 7H 4C 5D QD KD", "6D", { import: DECK.slice(20, 38) })),
    passes: shipped((chain) => chain.includes("QD") && chain.includes("KD")),
  },
  out: {
    position: against("9D", piles("TS JS QH KH 6C 9C AD", "6D", { export: DECK.slice(20, 30) }), []),
    passes: happened("end"),
  },
  locks: {
    position: against("9C", piles("3S 8S 5H 4C 9C 2D 7D", "6D")),
    opening: { type: "attack", target: 0, ship: ["6D"] },
    passes: shipped(),
  },
};

export const ALL_LESSONS = Object.keys(LESSONS) as LessonName[];
/** The gist, for a waiting room. */
export const QUICK_LESSONS: LessonName[] = ["chain", "out"];
