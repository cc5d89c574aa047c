import { limitOf } from "./cards.ts";
import { endsSmuggled, targetOf, whyNotCards, whyNotStart, workerAfter } from "./judge.ts";
import { holdsOn } from "./locks.ts";
import { type Action, type Attack, type Attempt, isAction, isAnswer, type Move, type RuleCode } from "./moves.ts";
import { type Rules, restAfterDraw } from "./pace.ts";
import { type Position, seatAt } from "./position.ts";
import { type Round, windowAnswered } from "./round.ts";
import { answer, ship } from "./shipment.ts";
import { sightOf } from "./sight.ts";
import { beginTurn, beginWork, complete, emit, endUnfinished, readyToDraw, topUp, type Work } from "./work.ts";

export const MAX_ACTIONS = 2_000;

export type Verdict = ({ status: "played" | "armed"; move: Move } & Work) | { status: "refused"; code: RuleCode };

/**
 * Starts a round from a position, with the first top-up.
 *
 * @example
 * const { round } = startRound(deal(4, "one-six", seeded(1)), { mode: "realtime", pace: PACES.standard }, 0);
 */
export function startRound(position: Position, rules: Rules, now: number): Work {
  const work = beginWork(
    {
      rules,
      at: now,
      stock: position.stock,
      seats: position.seats.map((piles) => ({ ...piles, readyAt: 0, lockedUntil: 0, claim: null })),
      windows: [],
      armed: [],
      turn: null,
      turnUntil: null,
      endsAt: rules.mode === "realtime" ? now + rules.pace.roundMs : null,
      actions: 0,
      shipped: false,
      passed: [],
      outcome: null,
    },
    now,
  );
  if (rules.mode === "turns") beginTurn(work, position.turn);
  else for (const seat of position.seats.keys()) topUp(work, seat);
  return work;
}

/**
 * Judges a move at `now`. Whatever falls due by then comes first: call `advance` until it gives null.
 * With `arm`, an action that only a real-time lock stops is kept, and `advance` tries it when the lock lifts.
 *
 * @example
 * const verdict = play(round, 0, { type: "attack", target: 1, ship: ["6H", "2H"] }, 500);
 * if (verdict.status === "refused") console.log(verdict.code);
 */
export function play(round: Round, seat: number, move: Attempt, now: number, arm = false): Verdict {
  if (round.outcome) return refuse("game-over");
  if (!isAction(move) && !isAnswer(move)) return refuse("bad-move");

  const sight = sightOf(round, seat);
  if (isAction(move)) {
    const early = whyNotStart(sight, move);
    if (early) return refuse(early);

    const [hold] = holdsOn(round, seat, targetOf(move), now);
    if (hold) {
      const code = arm && round.rules.mode === "realtime" ? whyNotCards(sight, move) : hold.lock;
      if (code) return refuse(code);
      const rest = disarm(round, seat, now);
      return { status: "armed", move, round: { ...rest, armed: [...rest.armed, { seat, move }] }, events: [] };
    }
  }
  const code = whyNotCards(sight, move);
  return code ? refuse(code) : { status: "played", move, ...perform(round, seat, move, now) };
}

export function disarm(round: Round, seat: number, now: number): Round {
  return { ...round, at: now, armed: round.armed.filter((armed) => armed.seat !== seat) };
}

/** Carries out a move that is known to be valid. */
export function perform(round: Round, seat: number, move: Move, now: number): Work {
  if (isAction(move)) {
    const work = beginWork(disarm(round, seat, now), now);
    act(work, seat, move);
    return work;
  }
  const work = beginWork(round, now);
  const window = windowAnswered(round.windows, seat, move);
  if (window) answer(work, window, move);
  return work;
}

function refuse(code: RuleCode): Verdict {
  return { status: "refused", code };
}

function act(work: Work, seat: number, move: Action): void {
  const { round } = work;
  for (const port of round.seats) if (port.claim?.by === seat) port.claim = null;
  round.actions++;
  round.passed = move.type === "pass" ? [...new Set([...round.passed, seat])] : [];

  if (move.type === "attack") {
    attack(work, seat, move);
  } else {
    if (move.type === "hire") emit(work, { type: "hire", seat, card: move.card });
    else if (move.type === "draw") emit(work, { type: "draw", seat, source: readyToDraw(work, seat) });
    else emit(work, { type: "pass", seat });
    const { hand } = seatAt(work.round, seat);
    complete(work, seat, move.type === "draw" ? { restMs: restAfterDraw(work.round.rules, hand.length) } : {});
  }

  if (round.outcome) return;
  if (round.passed.length === round.seats.length) endUnfinished(work, "passed");
  else if (round.actions >= MAX_ACTIONS) endUnfinished(work, "actions");
}

function attack(work: Work, from: number, { target: to, sabotage, ship: cards = [] }: Attack): void {
  const worker = workerAfter(sabotage ?? [], seatAt(work.round, to).tolerance.at(-1) ?? null);
  if (sabotage) emit(work, { type: "sabotage", from, to, cards: sabotage, ...(worker === null && { ousted: true }) });
  if (cards.length > 0) ship(work, from, to, cards, endsSmuggled(cards, limitOf(worker)));
  else complete(work, from, { target: to, shipped: false });
}
