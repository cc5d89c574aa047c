/** How a bot values cards and shipments. Every value is in cards of advantage. */
import {
  ACE,
  type Card,
  cardsShowing,
  cargoOf,
  goesOut,
  HAND_SIZE,
  type Haul,
  JOKER,
  KING,
  rankOf,
  type Sight,
  seatAt,
} from "../engine/index.ts";

const WIN = 1_000;
/** The mean worth of a Jack's card: 36 of the 54 are numbers, and those average 6. */
export const MEAN_TURN_UP = 4;

/** What it costs to part with a card that could later move a whole pile, or get one past a limit. */
export function keepValue(card: Card, sight: Sight): number {
  const rank = rankOf(card);
  if (sight.stock === 0) return rank === KING || rank === ACE || card === JOKER ? 5 : 0;
  if (rank === ACE) return 22;
  return rank === KING || card === JOKER ? 10 : 0;
}

/**
 * A target who is short of cards draws the lead at once, so an Ace would bring the whole Export straight back. Two bots
 * blind to this would trade it for ever.
 */
export function leadCost(card: Card, sight: Sight, target: number): number {
  const comesBack = rankOf(card) === ACE && sight.stock === 0 && cardsShowing(seatAt(sight, target)) < HAND_SIZE;
  return comesBack ? 2 * seatAt(sight, sight.seat).export : 0;
}

/** A shipment of `laid` cards whose cargo goes from `start` to `end`, leaving `hand` cards. */
export function shipmentWorth(sight: Sight, start: Haul, end: Haul, laid: number, hand: number): number {
  if (goesOut(end, hand)) return WIN;
  const dealt = laid + cargoOf(start, end, hand);
  // What comes off the Stock burdens the target and does not lighten the shipper, whose hand fills up again.
  const shed = sight.stock > 0 ? start.import - end.import : dealt;
  return shed + dealt / Math.sqrt(sight.seats.length - 1);
}
