/** What a draft would do, in words, or what to do next. */

import {
  canDraw,
  cardsAfter,
  cardsOf,
  cardsShowing,
  forecast,
  rivalsOf,
  type Sight,
  seatAt,
  whyNotCards,
  workerAfter,
} from "../../../worker/game/engine/index.ts";
import { joined, t } from "../../i18n/index.ts";
import type { OtherMove } from "./draft.ts";
import { type Draft, fits, type Kind, moveOf, whyNotNext } from "./draft.ts";
import { limitText } from "./narration.ts";

export interface Preview {
  text: string;
  smuggled?: boolean;
  wins?: boolean;
}

/** What is left to do when the draft is no move yet and no card is lit. Null if one is. */
export function wayOn(draft: Draft, sight: Sight, offered: readonly OtherMove[]): string | null {
  const { move: text } = t();
  if (sight.hand.some((card) => !whyNotNext(draft, sight, card))) return null;
  if (draft.kind === "hire") return text.noHire;
  if (draft.cards.length > 0) return text.noSecond;
  const fitsSomewhere = (kind: Kind): boolean =>
    rivalsOf(sight).some((target) => fits({ ...draft, kind }, sight, target));
  if (fitsSomewhere(draft.kind)) return text.otherPort;
  if (fitsSomewhere("ship")) return text.noSabotage;
  if (!offered.includes("draw")) return text.nothingFits(text.sabotage, null);
  const mayHire = offered.includes("hire") && sight.hand.some((card) => !whyNotCards(sight, { type: "hire", card }));
  return text.nothingFits(canDraw(sight) ? text.draw : text.pass, mayHire ? text.hire : null);
}

export function previewOf(
  draft: Draft,
  sight: Sight,
  targetName: string,
  { hidesWins, offered }: { hidesWins: boolean; offered: readonly OtherMove[] },
): Preview {
  const { move: text, range, refusals } = t();
  const move = moveOf(draft);
  if (!move) {
    const hint =
      draft.kind === "hire" ? text.hireHint : (draft.kind === "ship" ? text.shipHint : text.sabotageHint)(targetName);
    return { text: wayOn(draft, sight, offered) ?? hint };
  }
  if (move.type !== "attack") {
    const fault = whyNotCards(sight, move);
    const limit = limitText(draft.cards[0] ?? null);
    return {
      text: fault
        ? refusals[fault]
        : text.hiring(limit, cardsShowing(seatAt(sight, sight.seat)), cardsAfter(sight, "hire").max),
    };
  }
  if (!move.ship) {
    return {
      text: text.newLimit(limitText(workerAfter(move.sabotage ?? [], seatAt(sight, move.target).tolerance.top))),
    };
  }
  const { cargo, smuggled, ...rest } = forecast(sight, move);
  const wins = hidesWins ? "no" : rest.wins;
  const notes = [smuggled && text.smuggled, wins !== "no" && (wins === "yes" ? text.wins : text.mayWin)];
  const carried = text.carries(cardsOf(move).length, range(cargo.min, cargo.max));
  return { text: joined(carried, ...notes), smuggled, wins: wins !== "no" };
}
