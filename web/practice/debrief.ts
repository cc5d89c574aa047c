/** What a round's Record shows that one player did well, and what they might try. */

import { ACE, type RoundEvent, rankOf } from "../../worker/game/engine/index.ts";
import type { RoundRecord } from "../client/index.ts";
import { t } from "../i18n/index.ts";

export function debriefOf(
  { log }: RoundRecord,
  seat: number,
  missedWayOut: boolean,
): { wentWell: string; toTry: string } {
  const text = t("puzzles").debrief;
  const moves = log.map(({ events }) => events as RoundEvent[]);
  const isOwn = (event: RoundEvent): boolean => ("from" in event ? event.from : "seat" in event && event.seat) === seat;
  const own = moves.flat().filter(isOwn);
  const chains = own.flatMap((event) => (event.type === "ship" ? [event.cards] : []));
  const cargoIn = (events: RoundEvent[]): number =>
    events.filter(isOwn).reduce((sum, event) => sum + (event.type === "cargo" ? event.count : 0), 0);
  const mostCargo = Math.max(0, ...moves.map(cargoIn));
  const longest = Math.max(0, ...chains.map(({ length }) => length));
  const stockOut = moves.findIndex((events) => events.some(({ type }) => type === "stockOut"));
  const spentAce = moves
    .slice(0, stockOut < 0 ? undefined : stockOut + 1)
    .flat()
    .some((event) => event.type === "ship" && isOwn(event) && event.cards.some((card) => rankOf(card) === ACE));

  const wentWell: [boolean, string][] = [
    [own.some((event) => event.type === "sabotage" && event.ousted), text.ousted],
    [longest >= 4 && mostCargo < 20, text.chained(longest)],
    [mostCargo > 0, text.shipped(mostCargo)],
    [chains.length > 0, text.chained(longest)],
  ];
  const toTry: [boolean, string][] = [
    [missedWayOut, text.wayOut],
    [longest < 2, text.longer],
    [spentAce, text.keepAce],
    [!own.some(({ type }) => type === "hire"), text.hire],
    [!own.some(({ type }) => type === "sabotage"), text.sabotage],
  ];
  const first = (options: [boolean, string][]): string | undefined => options.find(([isSo]) => isSo)?.[1];
  return { wentWell: first(wentWell) ?? text.watched, toTry: first(toTry) ?? text.kingAndAce };
}
