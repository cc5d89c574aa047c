/** Dragging cards to a port: it moves the model's drag, and draws the cards under the pointer. */

import { render } from "preact";
import type { Card } from "../../../worker/game/engine/index.ts";
import { Cards } from "../../ui/art/card.tsx";
import type { Point } from "../../ui/controls/gestures.ts";
import { isOver, offerDrag } from "../../ui/controls/gestures.ts";
import type { Drag } from "../model/drag.ts";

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
