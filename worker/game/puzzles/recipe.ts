/** What kind of puzzle is wanted, and whether a move fits it. */
import {
  ACE,
  type Attack,
  cardsOf,
  cargoOf,
  carry,
  endsSmuggled,
  haulOf,
  JACK,
  JOKER,
  KING,
  limitOf,
  QUEEN,
  rankOf,
  type Sight,
  seatAt,
  workerAfter,
} from "../engine/index.ts";

export const THEMES = ["bribe", "sabotage", "smuggle", "jack", "queen", "king", "ace"] as const;
export type Theme = (typeof THEMES)[number];

export interface Recipe {
  seats: number;
  /** The cards in its shortest answer. */
  cards: number;
  /** Another order of the same cards is another answer. */
  mostAnswers: number;
  /** So that the answer is not simply all that can be played. */
  leastWrong: number;
  /** Every answer has one of these, if any are listed. */
  themes: readonly Theme[];
  /** No shortest answer has one of these. */
  avoids: readonly Theme[];
}

const PICTURES = { jack: JACK, queen: QUEEN, king: KING, ace: ACE };

/** A picture is a theme only where it surely carries cargo. */
export function hasTheme(sight: Sight, attack: Attack, theme: Theme): boolean {
  const { target, sabotage, ship = [] } = attack;
  if (theme === "sabotage") return sabotage !== undefined;
  if (theme === "smuggle")
    return endsSmuggled(ship, limitOf(workerAfter(sabotage ?? [], seatAt(sight, target).tolerance.top)));
  if (theme === "bribe") return ship.slice(0, -1).includes(JOKER);
  let haul = haulOf(sight, sight.seat);
  const sure = hasTheme(sight, attack, "smuggle") ? ship.slice(0, -1) : ship;
  return sure.some((card) => {
    const before = haul;
    haul = carry(before, card, 0);
    return rankOf(card) === PICTURES[theme] && cargoOf(before, { ...haul, owed: haul.owed - before.owed }, 1) > 0;
  });
}

export function fitsRecipe(sight: Sight, answer: Attack, { cards, themes, avoids }: Recipe): boolean {
  const has = (theme: Theme): boolean => hasTheme(sight, answer, theme);
  const extra = cardsOf(answer).length - cards;
  if (extra < 0 || (extra === 0 && avoids.some(has))) return false;
  return themes.length === 0 || themes.some(has);
}
