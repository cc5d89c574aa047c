/**
 * A puzzle as text that fits in a link. It has only what its solver could see, and the answer. Each number is two digits of
 * base 36: the version, how many numbers there are, the position, the answer, and a checksum.
 */

import {
  type Attack,
  CARDS,
  type Card,
  DECK,
  forecast,
  isPicture,
  MAX_PLAYERS,
  MIN_PLAYERS,
  type Position,
  play,
  type Round,
  seatAt,
  seeded,
  shuffled,
  sightOf,
  startRound,
  waysOut,
  whyNotCards,
  whyNotStart,
} from "../../worker/game/engine/index.ts";
import { MAX_CARDS } from "../../worker/game/protocol/set-up.ts";
import { PRACTICE_RULES } from "../session/practice.ts";

const VERSION = 1;
const BASE = 36;
/** A prime that two digits can hold. Any one wrong number, or any two that change places, then changes the checksum. */
const MODULUS = 1_291;

/** Its solver has the first seat. */
export interface SharedPuzzle {
  round: Round;
  answer: Attack;
  /** No move is sure to go out. So nobody fires, and a Jack turns up what it needs. */
  isGamble: boolean;
}

export type Damage = "missing" | "cutShort" | "altered" | "newer";

interface Contents {
  stock: number;
  /** The sizes of each seat's hand, Import, Export and Tolerance pile, and its worker. */
  ports: { sizes: number[]; worker: Card | null }[];
  hand: Card[];
  answer: Attack;
  /** In a gamble, the card that every Jack turns up. */
  luck: Card | null;
}

const cardNumber = (card: Card | null): number => (card ? CARDS.indexOf(card) + 1 : 0);
const cardList = (cards: Card[] = []): number[] => [cards.length, ...cards.map(cardNumber)];

function checksumOf(numbers: number[]): number {
  return numbers.reduce((sum, number, index) => (sum + (index + 1) * number) % MODULUS, 0);
}

function write({ stock, ports, hand, answer, luck }: Contents): string {
  const body = [
    ...[cardNumber(luck), stock, ports.length],
    ...ports.flatMap(({ sizes, worker }) => [...sizes, cardNumber(worker)]),
    ...[...cardList(hand), answer.target, ...cardList(answer.sabotage), ...cardList(answer.ship)],
  ];
  const numbers = [VERSION, body.length + 3, ...body];
  return [...numbers, checksumOf(numbers)].map((number) => number.toString(BASE).padStart(2, "0")).join("");
}

function read(body: number[]): Contents {
  const next = (): number => Math.min(body.shift() ?? 0, MAX_CARDS);
  const card = (): Card | null => CARDS[next() - 1] ?? null;
  const cards = (): Card[] => Array.from({ length: next() }, card).filter((card) => card !== null);
  const [luck, stock] = [card(), next()];
  const ports = Array.from({ length: next() }, () => ({ sizes: Array.from({ length: 4 }, next), worker: card() }));
  const [hand, target, sabotage, ship] = [cards(), next(), cards(), cards()];
  return {
    luck,
    stock,
    ports,
    hand,
    answer: { type: "attack", target, ...(sabotage.length > 0 && { sabotage }), ship },
  };
}

/** Cards are made up for those that are hidden. Every opponent can fire, unless it is a gamble. */
function roundOf({ stock, ports, hand, luck }: Contents): Round {
  const deck = shuffled(seeded(stock), DECK);
  const some = (length: number, from: Card[]): Card[] =>
    Array.from({ length }, (_, index) => from[index % from.length] as Card);
  const pile = (size: number): Card[] => some(size, luck ? [luck] : deck);
  const held = deck.filter((card) => isPicture(card) === !luck);
  const seats = ports.map(({ sizes: [inHand = 0, imported = 0, exported = 0, workers = 0], worker }, seat) => ({
    hand: seat === 0 ? hand : some(inHand, held),
    import: pile(imported),
    export: pile(exported),
    tolerance: worker ? [...pile(workers - 1), worker] : [],
  }));
  const position: Position = { stock: pile(stock), turn: 0, seats };
  // Starting a round would top the hands up.
  const { round } = startRound({ ...position, stock: pile(MAX_CARDS) }, PRACTICE_RULES, 0);
  return { ...round, stock: position.stock, seats: round.seats.map((port, seat) => ({ ...port, ...seats[seat] })) };
}

function goesOut(round: Round, answer: Attack): boolean {
  const laid = play(round, 0, answer, 0);
  if (laid.status !== "played") return false;
  const accepted = play(laid.round, answer.target, { type: "accept" }, 0);
  return (accepted.status === "played" ? accepted : laid).round.outcome?.winners.includes(0) === true;
}

/** Null unless its answer goes out. */
function puzzleOf(contents: Contents): SharedPuzzle | null {
  const { ports, answer, luck } = contents;
  if (ports.length < MIN_PLAYERS || ports.length > MAX_PLAYERS) return null;
  const round = roundOf(contents);
  const sight = sightOf(round, 0);
  if (whyNotStart(sight, answer) ?? whyNotCards(sight, answer)) return null;
  const isRight = luck ? goesOut(round, answer) : forecast(sight, answer).wins === "yes";
  return isRight ? { round, answer, isGamble: luck !== null } : null;
}

/** The puzzle of going out from this seat, which `move` did or would have done. Null if that took luck that a link cannot hold. */
export function puzzleCode(round: Round, seat: number, move: Attack): string | null {
  const sight = sightOf(round, seat);
  const count = sight.seats.length;
  const way = forecast(sight, move).wins === "yes" ? move : waysOut(sight)[0];
  const { target, ...cards } = way ?? move;
  const ports = sight.seats.map((_, step) => {
    const port = seatAt(sight, (seat + step) % count);
    return { sizes: [port.hand, port.import.count, port.export, port.tolerance.count], worker: port.tolerance.top };
  });
  const answer = { ...cards, target: (target - seat + count) % count };
  const tries = (way ? [null] : CARDS).map((luck) => ({ stock: sight.stock, ports, hand: sight.hand, answer, luck }));
  const contents = tries.find(puzzleOf);
  return contents ? write(contents) : null;
}

/** It forgives a change of case, and whatever a chat puts round or into a link that is no letter or digit. */
export function readPuzzleCode(text: string): SharedPuzzle | Damage {
  const digits = text.replace(/%[\da-f]{2}|[^\da-z]/gi, "");
  const numbers = (digits.match(/../g) ?? []).map((pair) => Number.parseInt(pair, BASE));
  const [version = VERSION, length = Infinity] = numbers;
  if (digits === "") return "missing";
  if (numbers.length < length) return "cutShort";
  if (numbers[length - 1] !== checksumOf(numbers.slice(0, length - 1))) return "altered";
  if (version !== VERSION) return "newer";
  return puzzleOf(read(numbers.slice(2, length - 1))) ?? "altered";
}
