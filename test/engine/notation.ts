/** A compact notation for positions and moves: `ship("6H 2H")`, `game({ stock: 40, seats: [{ hand: "6H 2H" }, {}] })`. */
import { advance, PACES, play, startRound } from "../../worker/game/engine/index.ts";

/** `"6H 2H"`, bottom first, or a number of cards whose faces do not matter. */
export const cards = (pile = "") =>
  typeof pile === "number" ? Array(pile).fill("7C") : Array.isArray(pile) ? pile : pile.split(" ").filter(Boolean);

export const ship = (chain, target = 1) => ({ type: "attack", target, ship: cards(chain) });
export const sabotage = (pair, chain, target = 1) => ({
  type: "attack",
  target,
  sabotage: cards(pair),
  ...(chain && { ship: cards(chain) }),
});
export const hire = (card) => ({ type: "hire", card });
export const fire = (card) => ({ type: "fire", card });
export const pick = (chosen) => ({ type: "pick", cards: cards(chosen) });
export const [draw, pass, accept] = ["draw", "pass", "accept"].map((type) => ({ type }));

/** The named cards, made up to a hand of seven. */
export const seven = (named = "") => [...cards(named), ...cards(7 - cards(named).length)];

/** A seat holds seven cards unless its hand is given. */
export function position({ stock = 60, turn = 0, seats }) {
  return {
    stock: cards(stock),
    turn,
    seats: seats.map((piles) => ({
      hand: cards(piles.hand ?? 7),
      tolerance: cards(piles.tolerance),
      import: cards(piles.import),
      export: cards(piles.export),
    })),
  };
}

/**
 * A round to play by hand, from time 0. With `asIs`, the piles stay as written and the first top-up is left out.
 * `move` gives `"played"`, `"armed"` or the refusal's code.
 */
export function game({ mode = "realtime", pace = {}, asIs = false, ...layout }) {
  const opening = position(layout);
  const rules = { mode, pace: { ...PACES.standard, ...pace } };
  const full = position({ seats: opening.seats.map(() => ({})), turn: opening.turn });
  const { round, events } = startRound(asIs ? full : opening, rules, 0);
  if (asIs) {
    round.stock = opening.stock;
    round.seats = round.seats.map((port, seat) => ({ ...port, ...opening.seats[seat] }));
  }
  return new Game(round, events);
}

class Game {
  now = 0;
  happenings = [];

  constructor(round, events) {
    this.round = round;
    this.events = events;
  }

  at(now) {
    this.now = now;
    for (let next = advance(this.round, now); next; next = advance(this.round, now)) {
      this.happenings.push([next.cause, next.seat, next.round.at, next.code].filter((x) => x !== undefined).join(" "));
      this.#take(next);
    }
    return this;
  }

  move(seat, move, arm = false) {
    const verdict = play(this.round, seat, move, this.now, arm);
    if (verdict.status === "refused") return verdict.code;
    this.#take(verdict);
    this.at(this.now);
    return verdict.status;
  }

  /** Like `move`, for a step that only sets the scene. */
  play(seat, move, arm = false) {
    const status = this.move(seat, move, arm);
    if (status !== (arm ? "armed" : "played")) throw new Error(`${JSON.stringify(move)} was ${status}`);
    return this;
  }

  arm(seat, move) {
    return this.play(seat, move, true);
  }

  pile(seat, name) {
    return this.round.seats[seat][name].join(" ");
  }

  /** How many cards have been laid on a seat's Import or carried there. */
  received(seat) {
    return this.events
      .filter(({ type, to }) => to === seat && type !== "sabotage")
      .reduce((sum, event) => sum + (event.count ?? event.cards.length), 0);
  }

  #take({ round, events }) {
    this.round = round;
    this.events.push(...events);
  }
}
