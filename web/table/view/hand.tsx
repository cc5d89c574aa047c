import type { JSX } from "preact";
import { type Card, cardsOf, isPicture, rankOf, suitOf } from "../../../worker/engine/index.ts";
import { cardName, t } from "../../i18n/index.ts";
import { CardFace } from "../../ui/card.tsx";
import type { SeatController } from "../model/controller.ts";
import { whyNotNext } from "../model/draft.ts";
import { copiesOf, SUIT_ORDER } from "../model/hand-order.ts";
import "./hand.css";

const ROW = 7;
/** Past two rows, every card has a fixed place in a grid of suits by ranks. */
const JOKER_COLUMN = 14;

function cellOf(card: Card): string {
  const suit = suitOf(card);
  return suit ? `${SUIT_ORDER.indexOf(suit) + 1} / ${rankOf(card) - 1}` : `1 / ${JOKER_COLUMN}`;
}

export function Hand({ controller }: { controller: SeatController }): JSX.Element {
  const { hand } = controller.store.state.value.you;
  const order = controller.order.value;
  const sight = controller.sender.sight.value;
  const draft = controller.builder.draft.value;
  const window = controller.answer.window.value;
  const committed = controller.sender.committed.value;
  const chosen = window ? controller.answer.chosen.value : draft.cards;
  const layout = order.length <= ROW ? "row" : order.length <= 2 * ROW ? "rows" : "suits";
  const { table, card: words, number, list } = t();

  const isLit = (card: Card): boolean => {
    if (window) return window.kind === "pick" || isPicture(card);
    return sight !== null && whyNotNext(draft, sight, card) === null;
  };

  return (
    <fieldset class="hand" data-container data-repeats data-layout={layout} aria-label={table.hand}>
      {order.map((card, index) => {
        const copies = copiesOf(card, hand);
        const taken = copiesOf(card, chosen);
        const gone = !window && committed !== null && copiesOf(card, cardsOf(committed)) >= copies;
        return (
          <button
            key={card}
            type="button"
            data-card={card}
            data-gone={gone || undefined}
            aria-label={copies > 1 ? list([cardName(card), words.copies(copies)]) : cardName(card)}
            aria-pressed={taken > 0}
            aria-disabled={taken === 0 && !isLit(card)}
            style={{ gridArea: layout === "suits" ? cellOf(card) : undefined }}
            onClick={() => controller.tapCard(card)}
          >
            <CardFace card={card} />
            {copies > 1 && (
              <span class="copies">{taken > 0 ? `${number(taken)}/${number(copies)}` : `×${number(copies)}`}</span>
            )}
            {index < 10 && layout !== "suits" && <kbd>{number((index + 1) % 10)}</kbd>}
          </button>
        );
      })}
    </fieldset>
  );
}
