/** What the preview of a replay's link says. */

import { type Card, cardsOf, suitOf } from "../game/engine/index.ts";
import { cardsDumped } from "../game/puzzles/highlights.ts";
import type { Moment } from "../table/table-object.ts";

const SIGNS = { S: "♠", H: "♥", D: "♦", C: "♣" };

function cardText(card: Card): string {
  const suit = suitOf(card);
  return suit ? card.charAt(0).replace("T", "10") + SIGNS[suit] : "Joker";
}

export function replayPreview({ names, winners, attack }: Moment): { title: string; description: string } {
  const who = (seat: number): string => names?.[seat] ?? `Port ${seat + 1}`;
  const [winner, other] = winners ?? [];
  const title =
    winner === undefined
      ? "A round of CIQ, move by move"
      : `${winners?.map(who).join(" and ")} ${other === undefined ? "wins" : "share"} a round of CIQ`;
  if (!attack) return { title, description: "Watch the replay, with every hand on show." };
  const { from, move } = attack;
  const [chain, size] = [cardsOf(move).map(cardText).join(" "), cardsDumped(attack)];
  const dumped = `${size} ${size === 1 ? "card" : "cards"} on ${who(move.target)}`;
  return {
    title,
    description: `${who(from)} plays ${chain} and dumps ${dumped}${winners ? " to go out" : ""}. Watch the replay.`,
  };
}
