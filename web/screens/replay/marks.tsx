/** The moments of a round that are worth stopping at. */

import type { JSX } from "preact";
import type { Chance } from "../../../worker/game/puzzles/review.ts";
import { isolated, nameOf, t } from "../../i18n/index.ts";
import type { Moment } from "../../session/recorded-link.ts";
import { copiesOf, sortedHand } from "../../table/model/hand-order.ts";
import { headline } from "../../table/model/narration.ts";
import { Cards } from "../../ui/art/card.tsx";
import { Emblem } from "../../ui/art/harbour.tsx";

export type Mark = { step: number } & ({ kind: "stockOut" | "end" } | { kind: "chance"; chance: Chance });

/** In the order of play. */
export function marksOf(moments: Moment[], chances: Chance[]): Mark[] {
  const stockOut = moments.findIndex(({ state }) => state.events.some(({ type }) => type === "stockOut"));
  const marks: Mark[] = [
    ...(stockOut < 0 ? [] : [{ kind: "stockOut", step: stockOut } as const]),
    ...chances.map((chance): Mark => ({ kind: "chance", step: chance.step, chance })),
    { kind: "end", step: moments.length - 1 },
  ];
  return marks.sort((a, b) => a.step - b.step);
}

/** A longer hand may have to scroll, and the keyboard must be able to scroll it. */
const SNUG_HAND = 9;

export function Hands({ moment }: { moment: Moment }): JSX.Element {
  return (
    <ul class="open-hands" data-container aria-label={t("replay").hands} style={{ "--hands": moment.hands.length }}>
      {moment.hands.map((hand, seat) => (
        <li>
          <Emblem seat={seat} />
          <bdi>{nameOf(moment.state.seats[seat])}</bdi>
          <div tabIndex={hand.length > SNUG_HAND ? 0 : undefined}>
            <Cards cards={sortedHand(hand).flatMap((card) => Array(copiesOf(card, hand)).fill(card))} />
          </div>
        </li>
      ))}
    </ul>
  );
}

export function captionOf(mark: Mark, { state }: Moment): string {
  if (mark.kind === "chance") return t("replay").couldGoOut(isolated(nameOf(state.seats[mark.chance.seat])));
  return mark.kind === "end" ? headline(state) : t().table.stockOut;
}
