/** A bot's style: the moves that it likes, and how that changes its ability. */
import {
  type Action,
  cardsOf,
  endsSmuggled,
  limitOf,
  rankOf,
  type Sight,
  seatAt,
  workerAfter,
} from "../engine/index.ts";
import type { Style } from "../protocol/vocabulary.ts";
import type { Ability } from "./abilities.ts";

const HOARD = 10;
const SPRINT = 2;

export interface Manner {
  likes(move: Action, sight: Sight): boolean;
  changes(ability: Ability): Partial<Ability>;
  /** Its time for a move, as a share of the usual. This makes up for what the style gains or loses. */
  time: number;
}

function smuggles(move: Action, sight: Sight): boolean {
  if (move.type !== "attack" || !move.ship) return false;
  return endsSmuggled(move.ship, limitOf(workerAfter(move.sabotage ?? [], seatAt(sight, move.target).tolerance.top)));
}

function lowersLimit(move: Action, sight: Sight): boolean {
  return move.type === "hire" && rankOf(move.card) < (limitOf(seatAt(sight, sight.seat).tolerance.top) ?? Infinity);
}

export const MANNERS: Record<Style, Manner> = {
  hoarder: {
    likes: ({ type }, { hand }) => type === "draw" && hand.length < HOARD,
    changes: ({ notices, chain }) => ({ notices: notices + 2, chain: chain + 2 }),
    time: 1,
  },
  smuggler: { likes: smuggles, changes: () => ({ daring: 2 }), time: 1 },
  saboteur: {
    likes: (move) => move.type === "attack" && move.sabotage !== undefined,
    changes: ({ sabotages }) => ({ sabotages: sabotages + 1 }),
    time: 1,
  },
  inspector: { likes: lowersLimit, changes: () => ({ firesAt: 1, thrift: 0 }), time: 1 },
  sprinter: {
    likes: (move) => move.type === "attack" && cardsOf(move).length <= SPRINT,
    changes: () => ({ chain: SPRINT }),
    time: 0.7,
  },
};
