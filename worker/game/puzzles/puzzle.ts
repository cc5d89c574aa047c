/** Finding a position that makes a puzzle. Every past daily puzzle follows from this file, so what it finds must never change. */
import {
  ACE,
  type Attack,
  below,
  type Card,
  cardsOf,
  endsSmuggled,
  HAND_SIZE,
  JACK,
  limitOf,
  type Piles,
  type Position,
  type Random,
  type Round,
  type Sight,
  seatAt,
  shuffled,
  sightOf,
  whyNotSabotage,
  whyNotShip,
  without,
  workerAfter,
} from "../engine/index.ts";
import { countWrong, isAnswer, mayBeAnswer } from "./answers.ts";
import { endgames, SOLVER } from "./endgames.ts";
import { fitsRecipe, type Recipe } from "./recipe.ts";
import type { Steps } from "./steps.ts";

export interface Puzzle {
  /** Seat 0 can go out in one move. */
  position: Position;
  /** Every move that surely does, shortest first. */
  answers: Attack[];
}

/** The moves that some cards make, as part of a full hand. */
interface Survey {
  hand: Card[];
  answers: Attack[];
  wrong: number;
}

const LARGEST_EXPORT = 40;
const TRIES_A_POSITION = 300;
const TRIES_A_STEP = 10;
const TRIES_A_HAND = 30;

/**
 * The piles and workers are those of a round that has been played. Few hands make a puzzle by chance, so the solver's is
 * then drawn afresh from the cards that lie face down, starting with a move that only just goes out.
 */
export function* findPuzzle(recipe: Recipe, random: Random): Steps<Puzzle> {
  const rounds = endgames(recipe.seats, random);
  for (;;) {
    yield;
    const round = rounds.next().value;
    if (!round || !isPromising(round, recipe)) continue;

    const own = seatAt(round, SOLVER);
    const sight = sightOf(round, SOLVER);
    const unseen = shuffled(random, [...own.hand, ...round.seats.flatMap((port) => port.export)]);
    for (let tries = 0; tries < TRIES_A_POSITION; tries++) {
      if (tries % TRIES_A_STEP === 0) yield;
      const attack = randomAttack(unseen, sight, recipe, random);
      // The quickest tests come first.
      if (!attack || !mayBeAnswer(sight, attack) || !fitsRecipe(sight, attack, recipe)) continue;
      if (!onlyJustGoesOut(sight, attack)) continue;
      const laid = cardsOf(attack);
      const found = yield* fillHand(laid, shuffled(random, without(unseen, laid)), sight, recipe);
      if (!found) continue;
      const position = redealt(round, shuffled(random, found.hand), without(unseen, found.hand));
      return { position, answers: found.answers };
    }
  }
}

/** With too few cards to be rid of there is always a shorter answer, and with a port that takes anything no need to sabotage. */
function isPromising(round: Round, { cards, themes, avoids }: Recipe): boolean {
  const own = seatAt(round, SOLVER);
  if (own.hand.length !== HAND_SIZE || own.export.length < 2 * (cards - 1) || own.export.length > LARGEST_EXPORT)
    return false;
  if (own.import.length > 0 && avoids.includes("king")) return false;
  const takesAnything = ({ tolerance }: Piles): boolean => (limitOf(tolerance.at(-1) ?? null) ?? ACE) > JACK;
  return !themes.includes("sabotage") || !round.seats.slice(1).some(takesAnything);
}

function randomAttack(cards: Card[], sight: Sight, recipe: Recipe, random: Random): Attack | null {
  const target = 1 + below(random, recipe.seats - 1);
  const worker = seatAt(sight, target).tolerance.top;
  const left = [...cards];
  const lay = (length: number, whyNot: (laid: Card[], card: Card) => unknown): Card[] => {
    const laid: Card[] = [];
    for (let tries = 0; laid.length < length && tries < left.length; tries++) {
      const index = below(random, left.length);
      if (!whyNot(laid, left[index] as Card)) laid.push(...left.splice(index, 1));
    }
    return laid;
  };
  const sabotage = lay(recipe.themes.includes("sabotage") ? 2 : 0, (laid, card) => whyNotSabotage(laid, card, worker));
  const limit = limitOf(workerAfter(sabotage, worker));
  if (sabotage.length > 0 && (limit ?? ACE) <= (limitOf(worker) ?? ACE)) return null;
  const length = recipe.cards - sabotage.length;
  const ship = lay(
    length,
    (laid, card) => whyNotShip(laid, card, limit) || (laid.length + 1 < length && endsSmuggled([...laid, card], limit)),
  );
  if (ship.length < length) return null;
  return { type: "attack", target, ...(sabotage.length > 0 && { sabotage }), ship };
}

function onlyJustGoesOut(sight: Sight, attack: Attack): boolean {
  return !isAnswer(sight, { ...attack, ship: attack.ship?.slice(0, -1) ?? [] }) && isAnswer(sight, attack);
}

/** Adds a card at a time. A card can only add answers, so one that adds too many is passed over at once. */
function* fillHand(start: Card[], spare: Card[], sight: Sight, recipe: Recipe): Steps<Survey | null> {
  yield;
  let best = survey(start, sight, recipe);
  for (const card of spare.slice(0, TRIES_A_HAND)) {
    if (!best || best.hand.length === HAND_SIZE) break;
    yield;
    best = survey([...best.hand, card], sight, recipe) ?? best;
  }
  return best?.hand.length === HAND_SIZE && best.wrong >= recipe.leastWrong ? best : null;
}

/** Null if the answers do not suit the recipe. */
function survey(hand: Card[], sight: Sight, recipe: Recipe): Survey | null {
  const answers: Attack[] = [];
  const wrong = countWrong(
    sight,
    hand,
    (answer) => answers.push(answer) <= recipe.mostAnswers && fitsRecipe(sight, answer, recipe),
  );
  if (wrong === null) return null;
  return { hand, wrong, answers: answers.sort((a, b) => cardsOf(a).length - cardsOf(b).length) };
}

function redealt({ seats }: Round, hand: Card[], faceDown: Card[]): Position {
  return {
    stock: [],
    turn: SOLVER,
    seats: seats.map((port, seat) => ({
      hand: seat === SOLVER ? hand : port.hand,
      tolerance: port.tolerance,
      import: port.import,
      export: faceDown.splice(0, port.export.length),
    })),
  };
}
