/** The move being built, as plain functions with no DOM. Taps, keys, drags and Suggest all go through these. */
import {
  type Action,
  type Card,
  cardsOf,
  endsSmuggled,
  holds,
  isNearlyOut,
  limitOf,
  type RuleCode,
  rivalsOf,
  type Sight,
  seatAt,
  whyNotHire,
  whyNotSabotage,
  whyNotShip,
  workerAfter,
} from "../../../worker/game/engine/index.ts";

export type Kind = "ship" | "sabotage" | "hire";

export const OTHER_MOVES = ["sabotage", "hire", "draw"] as const;
export type OtherMove = (typeof OTHER_MOVES)[number];

export interface Draft {
  kind: Kind;
  target: number;
  /** In a sabotage, the first two are the sabotage and the rest a shipment. */
  cards: Card[];
}

export function emptyDraft(target: number): Draft {
  return { kind: "ship", target, cards: [] };
}

/** Whether the draft could go to that port as it stands, or with no cards chosen, whether any card could start it there. */
export function fits(draft: Draft, sight: Sight, target: number): boolean {
  const aimed = { ...draft, target };
  return draft.cards.length > 0 ? isWhole(aimed, sight) : !isStuck(aimed, sight);
}

/** An opponent that a card can be shipped to, if any can. Then one in danger of going out, then one that nobody else has claimed, then the fewest cards. */
export function likelyTarget(sight: Sight, now: number): number {
  const appeal = (rival: number): number => {
    const { claim } = seatAt(sight, rival);
    const isUnclaimed = !claim || claim.by === sight.seat || (claim.until ?? Infinity) <= now;
    return (
      4 * Number(fits(emptyDraft(rival), sight, rival)) + 2 * Number(isNearlyOut(sight, rival)) + Number(isUnclaimed)
    );
  };
  return rivalsOf(sight).sort((a, b) => appeal(b) - appeal(a))[0] ?? 0;
}

export function partsOf({ kind, cards }: Draft): { sabotage: Card[]; ship: Card[] } {
  const split = kind === "sabotage" ? 2 : 0;
  return { sabotage: cards.slice(0, split), ship: kind === "hire" ? [] : cards.slice(split) };
}

/** The limit that the draft's next card must respect. */
export function limitFor(draft: Draft, sight: Sight): number | null {
  return limitOf(workerAfter(partsOf(draft).sabotage, seatAt(sight, draft.target).tolerance.top));
}

/** Why `card` may not come next, or null if it may. */
export function whyNotNext(draft: Draft, sight: Sight, card: Card): RuleCode | null {
  if (!holds(sight.hand, [...draft.cards, card])) return "not-in-hand";
  if (draft.kind === "hire") return whyNotHire(card, seatAt(sight, sight.seat).tolerance.top);
  if (draft.kind === "sabotage" && draft.cards.length < 2) {
    return whyNotSabotage(draft.cards, card, seatAt(sight, draft.target).tolerance.top);
  }
  return whyNotShip(partsOf(draft).ship, card, limitFor(draft, sight));
}

/** Whether no card in the hand could start the draft. */
export function isStuck(draft: Draft, sight: Sight): boolean {
  return draft.cards.length === 0 && sight.hand.every((card) => whyNotNext(draft, sight, card));
}

/** Adds a card if it may come next. A card that is in the draft already comes out, with all that follows it. */
export function tapped(draft: Draft, sight: Sight, card: Card): Draft | RuleCode {
  const index = draft.cards.lastIndexOf(card);
  const fault = whyNotNext(draft, sight, card);
  if (index >= 0 && (fault || draft.kind === "hire")) return { ...draft, cards: draft.cards.slice(0, index) };
  return fault ?? { ...draft, cards: draft.kind === "hire" ? [card] : [...draft.cards, card] };
}

/** As much of a draft as is valid now. If the worker to be sabotaged has gone, the shipment still stands. */
export function revised(draft: Draft, sight: Sight): Draft {
  if (draft.kind === "sabotage" && seatAt(sight, draft.target).tolerance.top === null) {
    return revised({ ...draft, kind: "ship", cards: partsOf(draft).ship }, sight);
  }
  const kept: Draft = { ...draft, cards: [] };
  for (const card of draft.kind === "hire" ? draft.cards.slice(0, 1) : draft.cards) {
    if (whyNotNext(kept, sight, card)) break;
    kept.cards.push(card);
  }
  return kept;
}

export function isSmuggle(draft: Draft, sight: Sight): boolean {
  return endsSmuggled(partsOf(draft).ship, limitFor(draft, sight));
}

/** Whether every card of a draft may be played as it says. */
export function isWhole(draft: Draft, sight: Sight): boolean {
  return revised(draft, sight).cards.length === draft.cards.length;
}

/**
 * What goes with a card that is dragged: the chain that it is in, the chain with it added, or else that card alone. Null if
 * it does not fit a sabotage, which must not turn into a shipment.
 */
export function dragged(draft: Draft, sight: Sight, card: Card): Draft | null {
  if (draft.cards.includes(card)) return draft;
  const longer = { ...draft, cards: [...draft.cards, card] };
  if (rivalsOf(sight).some((target) => fits(longer, sight, target))) return longer;
  return draft.kind === "sabotage" ? null : { ...draft, cards: [card] };
}

/** Null until the draft is a whole move. */
export function moveOf(draft: Draft): Action | null {
  const [card] = draft.cards;
  if (card === undefined) return null;
  if (draft.kind === "hire") return { type: "hire", card };
  const { sabotage, ship } = partsOf(draft);
  if (sabotage.length === 1) return null;
  return {
    type: "attack",
    target: draft.target,
    ...(sabotage.length > 0 && { sabotage }),
    ...(ship.length > 0 && { ship }),
  };
}

/** The draft that would make `move`. A draw or a pass has none, and gives an empty one. */
export function draftOf(move: Action, target: number): Draft {
  if (move.type === "attack")
    return { kind: move.sabotage ? "sabotage" : "ship", target: move.target, cards: cardsOf(move) };
  return { kind: move.type === "hire" ? "hire" : "ship", target, cards: cardsOf(move) };
}
