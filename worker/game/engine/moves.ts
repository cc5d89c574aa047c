import type { Card } from "./cards.ts";

export interface Attack {
  type: "attack";
  target: number;
  sabotage?: Card[];
  ship?: Card[];
}

export type Action = Attack | { type: "hire"; card: Card } | { type: "draw" } | { type: "pass" };

/** A reply to a firing or pick window. It is not an action. */
export type Answer = { type: "fire"; card: Card } | { type: "accept" } | { type: "pick"; cards: Card[] };

export type Move = Action | Answer;

/** A move as it arrives. One of an unknown type still gets its refusal in the rules' order. */
export type Attempt = Move | { type: "unknown" };

export const LOCKS = ["busy", "resting", "locked", "claimed"] as const;
export type Lock = (typeof LOCKS)[number];

export const RULE_CODES = [
  "game-over",
  "bad-move",
  "bad-target",
  "not-your-turn",
  ...LOCKS,
  "no-window",
  "not-in-hand",
  "wrong-suit",
  "nothing-to-draw",
  "must-draw",
  "no-worker",
  "illegal-lead",
  "no-match",
  "smuggle-not-last",
  "not-a-picture",
  "too-many",
  "last-card-must-ship",
] as const;
export type RuleCode = (typeof RULE_CODES)[number];

export function isAnswer(move: Attempt): move is Answer {
  return move.type === "fire" || move.type === "accept" || move.type === "pick";
}

export function isAction(move: Attempt): move is Action {
  return move.type === "attack" || move.type === "hire" || move.type === "draw" || move.type === "pass";
}

/** The cards that a move takes from the hand. */
export function cardsOf(move: Move): Card[] {
  switch (move.type) {
    case "attack":
      return [...(move.sabotage ?? []), ...(move.ship ?? [])];
    case "hire":
    case "fire":
      return [move.card];
    case "pick":
      return move.cards;
    default:
      return [];
  }
}
