/** Each lesson's position, and how its move is judged. The words are in web/i18n. */

import {
  type Attack,
  type Card,
  DECK,
  JOKER,
  PACES,
  type Piles,
  type Position,
  play,
  QUEEN,
  rankOf,
  startRound,
} from "../../../worker/game/engine/index.ts";
import type { GameEvent } from "../../client/index.ts";
import type { Sections } from "../../i18n/index.ts";
import { PRACTICE_RULES, Practice } from "../../session/practice.ts";

export type LessonName = keyof Sections["lessons"]["each"];
type Slip = keyof Sections["lessons"]["slips"];
type Verdict = "right" | Slip;

/** What came of the learner's move. */
interface Played {
  events: GameEvent[];
  shipped: Card[];
  did: (type: GameEvent["type"]) => boolean;
}

interface Lesson {
  position: Position;
  /** The opponent's move as the lesson begins. */
  opening?: Attack;
  /** The kind of move that it teaches, if that is not a shipment. Its button shows from this lesson on. */
  teaches?: "draw" | "hire" | "sabotage";
  /** The part of the table that its words are about. */
  pointsAt?: "stock" | "import" | "worker";
  /** Without this, any shipment is right. */
  judge?: (played: Played) => Verdict;
}

function cards(codes: string): Card[] {
  return (codes.match(/\S+/g) ?? []) as Card[];
}

function pile(count: number): Card[] {
  return [...DECK, ...DECK].slice(-count - 2, -2);
}

function piles(hand: string, rest: Partial<Piles> = {}): Piles {
  return { hand: cards(hand), tolerance: ["6D"], import: [], export: [], ...rest };
}

/** An opponent who holds no picture. */
function opponent(worker: string, rest: Partial<Piles> = {}): Piles {
  return piles("2S 4H 5C 6D 7D 9H TH", { tolerance: cards(worker), ...rest });
}

const STOCK = pile(90);

function table(stock: Card[], ...seats: Piles[]): Position {
  return { stock, turn: 0, seats };
}

function cargoFrom({ events }: Played, source: string): number {
  return events.reduce((sum, event) => sum + (event.type === "cargo" && event.source === source ? event.count : 0), 0);
}

const ONE_LIT = "9S TS 5H 8C JC 7D KD";

export const LESSONS: Record<LessonName, Lesson> = {
  out: { position: table([], piles("7S 9S 6H 8C TC 9D QD"), opponent("6S")) },
  chain: {
    position: table([], piles("4S 8S TH QH JC KC 8D", { export: pile(16) }), opponent("9C", { export: pile(12) })),
    judge: ({ did }) => (did("end") ? "right" : "partOfChain"),
  },
  stock: { position: table(STOCK, piles(ONE_LIT), opponent("6S")), pointsAt: "stock" },
  limit: { position: table(STOCK, piles("7S QS 9H 3C 6D 8D TD"), opponent("4D")), pointsAt: "worker" },
  target: {
    position: table(
      [],
      piles(ONE_LIT, { export: pile(40) }),
      opponent("6S", { export: pile(38) }),
      opponent("8D", { export: pile(2) }),
    ),
    judge: ({ events }) => (events.some((event) => event.type === "ship" && event.to === 2) ? "right" : "wrongTarget"),
  },
  draw: { position: table([...STOCK, "2H"], piles("7S QS 9S 8C 6D 8D TD"), opponent("3C")), teaches: "draw" },
  turnOver: {
    position: table(pile(5), piles(ONE_LIT, { import: pile(18) }), opponent("6S", { import: pile(21) })),
    pointsAt: "import",
  },
  pick: {
    position: table([], piles("4S KS 2H 5C 9C 7D QD"), opponent("3C", { export: pile(12) })),
    judge: (played) => (cargoFrom(played, "hand") === 2 ? "right" : "keptCards"),
  },
  king: {
    position: table(
      [],
      piles("3S 9S 7H 4C 5C KD AD", { import: pile(18), export: pile(14) }),
      opponent("", { export: pile(20) }),
    ),
    judge(played) {
      if (cargoFrom(played, "import") > 0 && played.shipped.includes("AD")) return "right";
      return played.shipped[0] === "AD" && played.shipped.includes("KD") ? "aceFirst" : "pileLeft";
    },
  },
  queen: {
    position: table(STOCK, piles("3H 9H QS 4C 7C 5D QD"), opponent("")),
    judge({ shipped }) {
      if (shipped.join().startsWith("5D,QD,QS")) return "right";
      return rankOf(shipped[0] ?? JOKER) === QUEEN ? "queenLed" : "queenLeft";
    },
  },
  smuggle: {
    position: table(STOCK, piles("7S 9S 6H 8H 3C TC 9D"), opponent("4D")),
    judge: ({ did }) => (did("accept") ? "right" : "notSmuggled"),
  },
  fire: {
    position: table(STOCK, piles("3S 8S JH 4C 9C 2D 7D"), opponent("6S")),
    opening: { type: "attack", target: 0, ship: ["4H", "TH"] },
    judge: ({ did }) => (did("fire") ? "right" : "letIn"),
  },
  hire: {
    position: table(STOCK, piles("8S TS 9H 7C 9C 2D 7D", { tolerance: [] }), opponent("6S")),
    teaches: "hire",
    judge({ events }) {
      const hire = events.find((event) => event.type === "hire");
      return !hire ? "notHired" : hire.card === "2D" ? "right" : "highWorker";
    },
  },
  sabotage: {
    position: table(STOCK, piles("3S 9S 8H JH 7C QC TD"), opponent("4D")),
    teaches: "sabotage",
    judge: ({ did }) => (!did("sabotage") ? "notSabotaged" : did("ship") ? "right" : "nothingShipped"),
  },
  bribe: {
    position: table(STOCK, piles("TS 7H 9H 5C 8C 6D JO"), opponent("3H")),
    judge: ({ shipped }) => (shipped.length > 1 ? "right" : "wastedJoker"),
  },
  locks: {
    position: table(STOCK, piles("3S 8S 5H 4C 9C 2D 7D"), opponent("9C")),
    opening: { type: "attack", target: 0, ship: ["6D"] },
  },
};

export const LESSON_NAMES = Object.keys(LESSONS) as LessonName[];
/** The first so many are the short lesson, which is enough to play. */
export const SHORT_LESSONS = 4;

const OTHER_MOVES = { draw: "drew", pass: "passed", hire: "hired", sabotage: "sabotaged" } as const;

/** Judges the events of one whole move. Null if the lesson goes on to another. */
function verdictOn({ teaches, judge }: Lesson, events: GameEvent[]): Verdict | null {
  const did = (type: string): boolean => events.some((event) => event.type === type);
  const other = Object.entries(OTHER_MOVES).find(([type]) => type !== teaches && did(type));
  if (other) return other[1];
  if (did("draw")) return null;
  return judge?.({ events, did, shipped: events.find((event) => event.type === "ship")?.cards ?? [] }) ?? "right";
}

const LEARNER = 0;
const OPPONENT = 1;
/** The opponent's opening move locks the learner for long enough to be noticed, and gives them the usual time to fire. */
const OPENING_PACE = { ...PRACTICE_RULES.pace, transitMs: 2_000, fireMs: PACES.standard.fireMs };

/** One try at a lesson. */
export function lessonTable(lesson: Lesson, names: string[]): Practice<Verdict> {
  const start = startRound(lesson.position, { ...PRACTICE_RULES, pace: OPENING_PACE }, 0);
  const opened = lesson.opening && play(start.round, OPPONENT, lesson.opening, 0);
  const { round, events } = opened?.status === "played" ? opened : start;
  const table = new Practice({ round, events, seat: LEARNER, names }, (trial) => verdictOn(lesson, trial.events));
  table.controller.builder.aim(OPPONENT);
  return table;
}
