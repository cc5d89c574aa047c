/** Choosing by rules of thumb, one move ahead. Each function takes one seat's Sight, so a bot cannot know a card that a person in its seat would not. */
import {
  type Action,
  type Answer,
  type Attack,
  type Card,
  canDraw,
  cardsShowing,
  fraction,
  freeAt,
  HAND_SIZE,
  highestFirst,
  isPicture,
  JOKER,
  limitOf,
  type Random,
  rankOf,
  rivalsOf,
  type Sight,
  seatAt,
  shuffled,
  stoppedByFiring,
  type Window,
  waysOut,
  whyNotCards,
} from "../engine/index.ts";
import { STRENGTHS } from "../protocol/vocabulary.ts";
import { type Ability, abilityOf } from "./abilities.ts";
import { plans } from "./search.ts";
import type { Manner } from "./styles.ts";
import { keepValue } from "./worth.ts";

/** What a second of waiting for a claim to lift is worth, in cards, and the longest wait to allow for. */
const WAIT_COST = 4;
const MAX_WAIT_MS = 4_000;
/** By how many ranks a hire must lower the limit to be worth a move. */
const STRICTER_BY = 3;
const NO_LIMIT = 16;
/** The largest hand in which the page points out a way out. */
const CUED_HAND = 10;

interface Candidate {
  move: Action;
  worth: number;
}

/** An action whose cards are valid. A lock may stop it for now, so send it armed. */
export function chooseAction(
  sight: Sight,
  ability: Ability,
  now: number,
  random: Random,
  likes?: Manner["likes"],
): Action {
  const noticed =
    ability.notices < Math.min(HAND_SIZE, sight.hand.length)
      ? shuffled(random, sight.hand).slice(0, ability.notices)
      : sight.hand;
  const shipments = ability.careless
    ? plans(sight, noticed, shuffled(random, rivalsOf(sight)), ability)
    : attacks(sight, noticed, ability, now);
  const hire = hires(sight);
  const usual = ability.careless
    ? shipments.slice(0, 1)
    : [...shipments, ...hire.filter(({ worth }) => worth >= STRICTER_BY)];
  const draw: Candidate[] = canDraw(sight) ? [{ move: { type: "draw" }, worth: 0 }] : [];
  const liked = [...shipments, ...hire, ...draw].filter(({ move }) => likes?.(move, sight));
  const [best] = (liked.length > 0 ? liked : usual)
    .map(({ move, worth }) => ({ move, worth: worth + ability.blur * fraction(random) }))
    .sort((a, b) => b.worth - a.worth);
  return best?.move ?? lastResort(sight);
}

/** Of the attacks that surely go out, the one that a lock holds up least. */
export function soonestWayOut(sight: Sight, now: number): Attack | undefined {
  const free = ({ target }: Attack): number => Math.min(Number.MAX_VALUE, freeAt(sight, sight.seat, target, now));
  return waysOut(sight).sort((a, b) => free(a) - free(b))[0];
}

/** The way out that the page points out. In a larger hand, finding one is the player's own work. */
export function cuedWayOut(sight: Sight, now: number): Attack | undefined {
  return sight.hand.length <= CUED_HAND ? soonestWayOut(sight, now) : undefined;
}

function attacks(sight: Sight, noticed: Card[], ability: Ability, now: number): Candidate[] {
  const ready = freeAt(sight, sight.seat, null, now);
  const drawback = (target: number): number => {
    const wait = ready === Infinity ? 0 : Math.min(MAX_WAIT_MS, freeAt(sight, sight.seat, target, now) - ready);
    // The fewer cards a rival has, the more it matters to load them.
    return (WAIT_COST * wait) / 1_000 + 4 * Math.log(cardsShowing(seatAt(sight, target)) + 1);
  };
  const targets = rivalsOf(sight)
    .map((target) => ({ target, drawback: drawback(target) }))
    .sort((a, b) => a.drawback - b.drawback)
    .slice(0, ability.targets);
  const least = targets[0]?.drawback ?? 0;
  return plans(
    sight,
    noticed,
    targets.map(({ target }) => target),
    ability,
  ).map(({ move, worth }) => ({ move, worth: worth - drawback(move.target) + least }));
}

/** Hiring the lowest card that may be hired, if it would be a stricter worker than the present one. */
function hires(sight: Sight): Candidate[] {
  const limit = limitOf(seatAt(sight, sight.seat).tolerance.top) ?? NO_LIMIT;
  const card = highestFirst([...new Set(sight.hand)]).findLast(
    (card) => card !== JOKER && !whyNotCards(sight, { type: "hire", card }),
  );
  if (card === undefined || rankOf(card) >= limit) return [];
  return [{ move: { type: "hire", card }, worth: limit - rankOf(card) }];
}

/** With no attack noticed on the likeliest targets: any other attack, else a draw, else a pass. */
function lastResort(sight: Sight): Action {
  const [plan] = plans(sight, sight.hand, rivalsOf(sight), abilityOf(STRENGTHS.easy));
  return plan?.move ?? { type: canDraw(sight) ? "draw" : "pass" };
}

export function chooseAnswer(sight: Sight, window: Window, ability: Ability): Answer {
  const spare = sparestFirst(sight);
  if (window.kind === "pick") return { type: "pick", cards: spare.slice(0, window.owed) };

  const card = spare.find(isPicture);
  if (card === undefined || ability.careless) return { type: "accept" };
  const { min, max } = stoppedByFiring(sight, window.from, window.cards);
  const emptiesShipper = sight.stock === 0 && max >= cardsShowing(seatAt(sight, window.from)) - 2;
  const worthIt = (min + max) / 2 >= ability.firesAt + ability.thrift * keepValue(card, sight);
  return worthIt || (emptiesShipper && max > 0) ? { type: "fire", card } : { type: "accept" };
}

/** High cards first, since low ones get past any limit, and last of all those worth keeping. */
function sparestFirst(sight: Sight): Card[] {
  return highestFirst(sight.hand).sort((a, b) => keepValue(a, sight) - keepValue(b, sight));
}
