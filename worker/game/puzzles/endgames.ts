/**
 * Positions that have really arisen, in rounds that are played through the engine from a fair deal.
 *
 * Every past puzzle follows from this file, so how it plays must never change. That is why it does not use the bots.
 */
import {
  type Action,
  below,
  type Card,
  canDraw,
  cardsLeft,
  cardsShowing,
  deal,
  isLegal,
  isPicture,
  limitOf,
  matches,
  oneOf,
  play,
  type Random,
  type Round,
  type Rules,
  type Sight,
  seatAt,
  shuffled,
  sightOf,
  silentAnswer,
  startRound,
  whyNotHire,
} from "../engine/index.ts";

export const SOLVER = 0;

const NO_LOCKS: Rules = {
  mode: "realtime",
  pace: { transitMs: 0, restMs: 0, claimMs: 0, fireMs: 1, pickMs: 1, roundMs: 1, turnMs: 1 },
};
const MOVES_A_ROUND = 120;

/** Plays round after round, and gives the position after each move: null while the Stock lasts. */
export function* endgames(seats: number, random: Random): Generator<Round | null, never> {
  for (;;) {
    let { round } = startRound(deal(seats, "one-six", random), NO_LOCKS, 0);
    for (let moves = 0; moves < MOVES_A_ROUND; moves++) {
      const seat = nextToMove(round, random);
      const next = played(round, seat, simpleMove(sightOf(round, seat), random));
      // A move that would end the round is one that its player did not see.
      if (next.outcome) continue;
      round = next;
      yield round.stock.length === 0 ? round : null;
    }
  }
}

/** The solver is the quickest at the table while they have much to be rid of, which keeps them near to going out. */
function nextToMove(round: Round, random: Random): number {
  return below(random, 60) < cardsLeft(seatAt(round, SOLVER)) + 20 ? SOLVER : below(random, round.seats.length);
}

function played(round: Round, seat: number, move: Action): Round {
  const verdict = play(round, seat, move, 0);
  if (verdict.status !== "played") return round;
  const [window] = verdict.round.windows;
  const answered = window && play(verdict.round, seat, silentAnswer(window, seatAt(verdict.round, seat).hand), 0);
  return answered?.status === "played" ? answered.round : verdict.round;
}

/** Mostly a short shipment that smuggles nothing. Now and then a hire or a sabotage, so that the limits vary. */
function simpleMove(sight: Sight, random: Random): Action {
  const hand = shuffled(random, sight.hand);
  const others = [...sight.seats.keys()].filter((seat) => seat !== sight.seat);
  const fewest = others.reduce((a, b) => (cardsShowing(seatAt(sight, b)) < cardsShowing(seatAt(sight, a)) ? b : a));
  const target = sight.seat === SOLVER ? fewest : oneOf(random, others);
  const whim = below(random, 8);

  const [own, worker] = [sight.seat, target].map((seat) => seatAt(sight, seat).tolerance.top);
  const hired = hand.find((card) => !whyNotHire(card, own ?? null));
  if (hired && !isPicture(hired) && (whim === 0 || !own)) return { type: "hire", card: hired };
  const [first, second] = hand;
  if (whim < 2 && first && second && worker && isLegal(first, limitOf(worker)) && matches(first, second)) {
    return { type: "attack", target, sabotage: [first, second] };
  }

  const ship = chainOf(hand, limitOf(worker ?? null), 1 + below(random, 4));
  if (ship.length > 0) return { type: "attack", target, ship };
  return hired ? { type: "hire", card: hired } : { type: canDraw(sight) ? "draw" : "pass" };
}

function chainOf(hand: Card[], limit: number | null, most: number): Card[] {
  const chain: Card[] = [];
  for (const card of hand) {
    const last = chain.at(-1);
    if (chain.length < most && isLegal(card, limit) && (!last || matches(last, card))) chain.push(card);
  }
  return chain;
}
