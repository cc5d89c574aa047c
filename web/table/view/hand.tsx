import { type JSX, render } from "preact";
import { type Card, cardsOf, HAND_SIZE, isPicture, without } from "../../../worker/game/engine/index.ts";
import { cardName, t } from "../../i18n/index.ts";
import { CardFace, Cards } from "../../ui/art/card.tsx";
import { isOver, offerDrag, type Point } from "../../ui/controls/gestures.ts";
import type { SeatController } from "../model/controller.ts";
import { whyNotNext } from "../model/draft.ts";
import { copiesOf } from "../model/hand-order.ts";
import type { Drag } from "../model/move-builder.ts";
import { useStable } from "./use-stable.ts";
import "./hand.css";

/** The cards in a row of the fan, on a phone and on a desktop. Further cards make a row in front. */
const ROWS = { narrow: 8, wide: 16 };
/** A hand of more cards than this scrolls sideways. */
const MOST_FANNED = 3 * ROWS.narrow;

/** A style that gives each width of screen its own value of a variable. */
function byWidth(name: string, valueFor: (row: number) => number): Record<string, number> {
  return { [`--narrow-${name}`]: valueFor(ROWS.narrow), [`--wide-${name}`]: valueFor(ROWS.wide) };
}

/** Up to seven cards keep their places, so that one which arrives moves no other. */
function columnsOf(count: number, row: number): number {
  return Math.max(HAND_SIZE, Math.min(count, row));
}

/** A last row that is in front of others is centred on them. */
function columnOf(index: number, count: number, row: number): number {
  const inLast = index >= row && index >= count - (count % row) ? count % row : row;
  return (index % row) + Math.floor((row - inLast) / 2);
}

interface CardProps {
  controller: SeatController;
  card: Card;
  index: number;
  /** How many different cards the hand has. */
  count: number;
}

function HandCard({ controller, card, index, count }: CardProps): JSX.Element {
  const { copies, taken, lit, gone } = useStable(() => {
    const { store, sender, builder, answer } = controller;
    const [sight, made, window, draft] = [
      sender.sight.value,
      store.prediction.value && sender.sent.value,
      answer.window.value,
      builder.draft.value,
    ];
    const waiting = window ? null : sender.committed.value;
    const unseen = [...controller.heldBack.value, ...(made ? cardsOf(made) : [])];
    const copies = copiesOf(card, without(store.state.value.you.hand, unseen));
    return {
      copies,
      taken: copiesOf(card, controller.chosen.value),
      lit: window
        ? window.kind === "pick" || isPicture(card)
        : sight !== null && whyNotNext(draft, sight, card) === null,
      gone: !made && waiting !== null && copiesOf(card, cardsOf(waiting)) >= copies,
    };
  }, [controller, card]);
  const { card: words, number, list } = t();
  return (
    <button
      type="button"
      data-card={card}
      style={{
        ...byWidth("column", (row) => 1 + columnOf(index, count, row)),
        ...byWidth("place", (row) => (2 * columnOf(index, count, row)) / (columnsOf(count, row) - 1) - 1),
      }}
      data-gone={gone || undefined}
      data-played={copies === 0 || undefined}
      aria-label={copies > 1 ? list([cardName(card), words.copies(copies)]) : cardName(card)}
      aria-disabled={taken === 0 && !lit}
      onPointerDown={(event) => offerCards(event, controller.drag, card)}
      aria-pressed={taken > 0}
      onClick={() => controller.tapCard(card)}
    >
      <span>
        <CardFace card={card} withPower />
        {copies > 1 && (
          <span class="copies">{taken > 0 ? `${number(taken)}/${number(copies)}` : `×${number(copies)}`}</span>
        )}
      </span>
      {index < 10 && <kbd>{number((index + 1) % 10)}</kbd>}
    </button>
  );
}

export function Hand({ controller }: { controller: SeatController }): JSX.Element {
  const order = controller.order.value;
  const count = order.length;
  const shape = {
    ...byWidth("columns", (row) => columnsOf(count, row)),
    ...byWidth("rows", (row) => Math.max(1, Math.min(3, Math.ceil(count / row)))),
  };
  return (
    <fieldset class="hand" data-container data-repeats data-at-once aria-label={t().table.hand}>
      <div class="sealed" data-layout={count > MOST_FANNED ? "scroll" : "fan"} style={shape}>
        {order.map((card, index) => (
          <HandCard key={card} controller={controller} card={card} index={index} count={count} />
        ))}
      </div>
    </fieldset>
  );
}

function portAt(point: Point): number | null {
  const port = [...document.querySelectorAll<HTMLElement>(".ports .port")].find((port) => isOver(port, point));
  return port ? Number(port.dataset.seat) : null;
}

/** Call it as a pointer goes down on a card, or with null on the chain. */
export function offerCards(down: PointerEvent, drag: Drag, card: Card | null): void {
  offerDrag(down, () => {
    const cards = drag.start(card);
    if (!cards) return null;
    const ghost = Object.assign(document.createElement("span"), { className: "dragged", ariaHidden: "true" });
    render(<Cards cards={cards} />, ghost);
    document.querySelector(".board")?.append(ghost);
    let target: number | null = null;
    return {
      move(to) {
        ghost.style.transform = `translate(${to.clientX}px,${to.clientY}px) translate(-50%,-115%)`;
        const over = portAt(to);
        if (over !== target) drag.over(over);
        target = over;
      },
      drop(at) {
        ghost.remove();
        drag.drop(at && target);
      },
    };
  });
}
