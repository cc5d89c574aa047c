/** Whether the rules allow a move, judged from what one seat can see. */
import { type Card, holds, isLegal, isPicture, JOKER, limitOf, matches, suitOf } from "./cards.ts";
import { type Action, type Answer, type Attack, cardsOf, isAnswer, type Move, type RuleCode } from "./moves.ts";
import { seatAt } from "./position.ts";
import { windowAnswered } from "./round.ts";
import { canDraw, type Sight } from "./sight.ts";

export function targetOf(move: Action): number | null {
  return move.type === "attack" ? move.target : null;
}

/** The refusals that come before the locks. */
export function whyNotStart(sight: Sight, move: Action): RuleCode | null {
  if (move.type === "attack") {
    if (cardsOf(move).length === 0 || (move.sabotage && move.sabotage.length !== 2)) return "bad-move";
    if (move.target === sight.seat || sight.seats[move.target] === undefined) return "bad-target";
  }
  return sight.turn === null || sight.turn === sight.seat ? null : "not-your-turn";
}

/** The refusals that come after the locks: windows and the cards themselves. */
export function whyNotCards(sight: Sight, move: Move): RuleCode | null {
  if (isAnswer(move)) return whyNotAnswer(sight, move);
  if (!holds(sight.hand, cardsOf(move))) return "not-in-hand";

  switch (move.type) {
    case "attack":
      return whyNotAttack(sight, move);
    case "hire": {
      // A worker who is replaced goes under the Export, so only a first hire can leave a player with nothing.
      const worker = seatAt(sight, sight.seat).tolerance.top;
      return whyNotHire(move.card, worker) ?? (worker === null ? whyNotLast(sight, 1) : null);
    }
    case "draw":
      return canDraw(sight) ? null : "nothing-to-draw";
    case "pass":
      return canDraw(sight) ? "must-draw" : null;
  }
}

function whyNotAttack(sight: Sight, { target, sabotage = [], ship = [] }: Attack): RuleCode | null {
  const worker = seatAt(sight, target).tolerance.top;
  const limit = limitOf(workerAfter(sabotage, worker));
  return (
    firstFault(sabotage, (laid, card) => whyNotSabotage(laid, card, worker)) ??
    firstFault(ship, (laid, card) => whyNotShip(laid, card, limit)) ??
    (ship.length === 0 ? whyNotLast(sight, sabotage.length) : null)
  );
}

function whyNotLast(sight: Sight, played: number): RuleCode | null {
  return sight.hand.length === played && !canDraw(sight) ? "last-card-must-ship" : null;
}

function whyNotAnswer(sight: Sight, move: Answer): RuleCode | null {
  const window = windowAnswered(sight.windows, sight.seat, move);
  if (!window) return "no-window";
  if (!holds(sight.hand, cardsOf(move))) return "not-in-hand";
  if (move.type === "fire" && !isPicture(move.card)) return "not-a-picture";
  return window.kind === "pick" && cardsOf(move).length > window.owed ? "too-many" : null;
}

/** Whether the last card of a valid chain is smuggled. */
export function endsSmuggled(chain: readonly Card[], limit: number | null): boolean {
  const { length } = chain;
  return length > 1 && chain[length - 2] !== JOKER && !isLegal(chain[length - 1] as Card, limit);
}

/** Why `card` may not follow the valid `chain` in a shipment, or null if it may. */
export function whyNotShip(chain: readonly Card[], card: Card, limit: number | null): RuleCode | null {
  const last = chain.at(-1);
  if (last === undefined) return isLegal(card, limit) ? null : "illegal-lead";
  if (endsSmuggled(chain, limit)) return "smuggle-not-last";
  return matches(last, card) ? null : "no-match";
}

/** Why `card` may not come next in a sabotage of `worker` that has `laid` so far, or null if it may. */
export function whyNotSabotage(laid: readonly Card[], card: Card, worker: Card | null): RuleCode | null {
  if (worker === null) return "no-worker";
  return whyNotShip(laid, card, limitOf(worker));
}

export function whyNotHire(card: Card, worker: Card | null): RuleCode | null {
  const anyWillDo = worker === null || worker === JOKER || card === JOKER;
  return anyWillDo || suitOf(card) === suitOf(worker) ? null : "wrong-suit";
}

/** The top of a Tolerance pile after a valid sabotage, or after none; null if the whole pile is ousted. */
export function workerAfter(sabotage: readonly Card[], worker: Card | null): Card | null {
  const second = sabotage[1];
  if (second === undefined) return worker;
  return isPicture(second) && !isLegal(second, limitOf(worker)) ? null : second;
}

/** Checks cards in the order laid, and gives the first refusal. */
function firstFault(
  cards: readonly Card[],
  whyNot: (laid: readonly Card[], card: Card) => RuleCode | null,
): RuleCode | null {
  for (const [index, card] of cards.entries()) {
    const fault = whyNot(cards.slice(0, index), card);
    if (fault) return fault;
  }
  return null;
}
