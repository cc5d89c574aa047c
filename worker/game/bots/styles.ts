/** A bot's style: the moves that it likes, and how that changes its ability. */
import { type Action, cardsOf, endsSmuggled, limitOf, type Sight, seatAt, workerAfter } from "../engine/index.ts";
import { STRENGTHS, type Style } from "../protocol/vocabulary.ts";
import { type Ability, abilityOf, interpolate } from "./abilities.ts";

const HOARD = 10;
const SPRINT = 2;
/** An inspector is content with this limit. Below it, weak players could hardly ship at all. */
const STRICT = 4;

export interface Manner {
  likes(move: Action, sight: Sight): boolean;
  changes(ability: Ability): Partial<Ability>;
  /** The strength that a normal bot needs besides, to be as good in this style as without it. */
  allowance: number;
}

function smuggles(move: Action, sight: Sight): boolean {
  if (move.type !== "attack" || !move.ship) return false;
  return endsSmuggled(move.ship, limitOf(workerAfter(move.sabotage ?? [], seatAt(sight, move.target).tolerance.top)));
}

function lowersLimit(move: Action, sight: Sight): boolean {
  const limit = limitOf(seatAt(sight, sight.seat).tolerance.top) ?? Infinity;
  return move.type === "hire" && limit > STRICT && (limitOf(move.card) ?? Infinity) < limit;
}

export const MANNERS: Record<Style, Manner> = {
  hoarder: {
    likes: ({ type }, { hand }) => type === "draw" && hand.length < HOARD,
    changes: ({ notices, chain, searches }) => ({
      notices: notices + 2,
      chain: chain + 2,
      searches: Math.max(searches, 0.2),
    }),
    allowance: 10,
  },
  smuggler: { likes: smuggles, changes: () => ({ daring: 2 }), allowance: 5 },
  saboteur: {
    likes: (move) => move.type === "attack" && move.sabotage !== undefined,
    changes: ({ sabotages }) => ({ sabotages: sabotages + 1 }),
    allowance: 3,
  },
  inspector: {
    likes: lowersLimit,
    changes: ({ firesAt }) => ({ firesAt: firesAt / 2, thrift: 0 }),
    allowance: 0,
  },
  sprinter: {
    likes: (move) => move.type === "attack" && cardsOf(move).length <= SPRINT,
    changes: ({ chain, moveMs }) => ({ chain: Math.min(SPRINT, chain - 1), moveMs: 0.7 * moveMs }),
    allowance: 4,
  },
};

/** A style costs the weakest bots nothing, and one that plans keeps to its style only where that costs little. */
export function styledAbility(strength: number, { changes, allowance }: Manner): Ability {
  const more = interpolate(
    [
      [15, 0],
      [STRENGTHS.normal, allowance],
      [STRENGTHS.hard, 0],
    ],
    strength,
  );
  const ability = abilityOf(strength + more);
  return { ...ability, ...changes(ability) };
}
