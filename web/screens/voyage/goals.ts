/** What a stage asks for, and whether a round's log shows it done. The player is always in the first seat. */

import { isAction, type Move, rankOf } from "../../../worker/game/engine/index.ts";
import type { RoundRecord } from "../../client/index.ts";

type Counted = "moves" | "seconds" | "cargo" | "chain" | "ousts" | "hires" | "fires" | "smuggles" | "draws" | "hints";

/** What the player has done. `cargo` and `chain` are the most in one shipment. */
export interface Tally extends Record<Counted, number> {
  /** The ranks in their latest shipment. A Joker's is 0. */
  lastRanks: number[];
}

const AT_MOST = { moves: "moves", seconds: "seconds", noFire: "fires", noDraw: "draws", unaided: "hints" } as const;

/** Each is besides winning. */
export type Goal = [
  kind: "win" | "outWith" | keyof typeof AT_MOST | "cargo" | "chain" | "ousts" | "hires" | "fires" | "smuggles",
  figure?: number,
];

/** A round that is still on has no end yet. */
export type Played = Pick<RoundRecord, "log" | "startedAt"> & Partial<Pick<RoundRecord, "endedAt">>;

/** Less any time for which it was paused. */
function msPlayed({ log, startedAt, endedAt = log.at(-1)?.at ?? startedAt }: Played): number {
  const pauses = log.map(({ move, at }, index) => (move.type === "pause" ? (log[index + 1]?.at ?? endedAt) - at : 0));
  return pauses.reduce((ms, paused) => ms - paused, endedAt - startedAt);
}

export function tallyOf(played: Played): Tally {
  const own = played.log.filter(({ seat }) => seat === 0);
  const count = (type: Move["type"]): number => own.filter(({ move }) => move.type === type).length;
  const shipments: { ranks: number[]; cargo: number }[] = [];
  let [ousts, smuggles, smugglingTo] = [0, 0, -1];
  for (const event of played.log.flatMap(({ events }) => events)) {
    // Another player may smuggle to another port meanwhile.
    if ((event.type === "accept" || event.type === "fire") && event.seat === smugglingTo) {
      if (event.type === "accept") smuggles++;
      smugglingTo = -1;
    }
    if (!("from" in event) || event.from !== 0) continue;
    if (event.type === "sabotage" && event.ousted) ousts++;
    if (event.type === "ship") shipments.push({ ranks: event.cards.map(rankOf), cargo: 0 });
    if (event.type === "ship" && event.smuggled) smugglingTo = event.to;
    const latest = shipments.at(-1);
    if (latest && event.type === "cargo") latest.cargo += event.count;
    if (latest && event.type === "unload") latest.cargo += event.cards.length;
  }
  return {
    moves: own.filter(({ move }) => isAction(move as Move)).length,
    seconds: msPlayed(played) / 1_000,
    cargo: Math.max(0, ...shipments.map(({ cargo }) => cargo)),
    chain: Math.max(0, ...shipments.map(({ ranks }) => ranks.length)),
    ousts,
    smuggles,
    hires: count("hire"),
    fires: count("fire"),
    draws: count("draw"),
    hints: own.filter(({ hint }) => hint).length,
    lastRanks: shipments.at(-1)?.ranks ?? [],
  };
}

function isLimit(kind: Goal[0]): kind is keyof typeof AT_MOST {
  return kind in AT_MOST;
}

export function isMet([kind, figure = 0]: Goal, tally: Tally): boolean {
  if (kind === "win") return true;
  if (kind === "outWith") return tally.lastRanks.includes(figure);
  return isLimit(kind) ? tally[AT_MOST[kind]] <= figure : tally[kind] >= figure;
}

/** One bit for each goal that was met. There is none without a win that meets the first. */
export function starsFor(goals: Goal[], record: RoundRecord): number {
  const tally = tallyOf(record);
  const stars = goals.reduce((bits, goal, index) => bits | (Number(isMet(goal, tally)) << index), 0);
  return record.winners.includes(0) && stars & 1 ? stars : 0;
}
