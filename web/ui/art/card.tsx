import type { JSX } from "preact";
import { ACE, type Card, isPicture, JACK, KING, QUEEN, rankOf, suitOf } from "../../../worker/game/engine/index.ts";
import { cardName, rankText } from "../../i18n/index.ts";
import { Icon, type IconName } from "./icon.tsx";

export const PIPS = {
  S: "M12 1C6 7 2 10 2 14a4.6 4.6 0 0 0 8.7 2c-.2 3-1 5-2.7 7h8c-1.7-2-2.5-4-2.7-7A4.6 4.6 0 0 0 22 14c0-4-4-7-10-13z",
  H: "M12 22C5 16 2 12.5 2 8.2 2 5 4.4 3 7 3c2.2 0 4 1.3 5 3.3C13 4.3 14.8 3 17 3c2.6 0 5 2 5 5.2 0 4.3-3 7.8-10 13.8z",
  D: "m12 1 9 11-9 11-9-11z",
  C: "M12 1.5a5 5 0 0 0-4 8 5 5 0 1 0 2.8 7.3C10.5 19.5 9.7 21.3 8 23h8c-1.7-1.7-2.5-3.5-2.8-6.2A5 5 0 1 0 16 9.5a5 5 0 0 0-4-8z",
  joker: "M4 21h16l-1-4c0-3 1-5 5-5-2-5-7-4-9 0 0-4-1-7-3-10-2 3-3 6-3 10-2-4-7-5-9 0 4 0 5 2 5 5z",
};

/** A picture wears a reminder of what it carries. */
const POWERS: Record<number, IconName> = { [JACK]: "gamble", [QUEEN]: "repeat", [KING]: "import", [ACE]: "export" };

/** A card, as wide as the CSS variable `--card`. */
export function CardFace({ card, withPower }: { card: Card; withPower?: boolean }): JSX.Element {
  const suit = suitOf(card) ?? "joker";
  const rank = rankOf(card);
  const power = POWERS[rank];
  return (
    <span
      class="card"
      role="img"
      aria-label={cardName(card)}
      data-suit={suit}
      data-picture={isPicture(card) || undefined}
    >
      <b>{rank > 0 ? rankText(rank) : "★"}</b>
      <svg class="pip" viewBox="0 0 24 24" aria-hidden="true">
        <path d={PIPS[suit]} />
      </svg>
      {power && withPower && <Icon name={power} />}
    </span>
  );
}

export function Cards({ cards }: { cards: readonly Card[] }): JSX.Element {
  return (
    <span class="cards">
      {cards.map((card) => (
        <span>
          <CardFace card={card} />
        </span>
      ))}
    </span>
  );
}
