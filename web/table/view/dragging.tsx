/** Turns a pointer's movement into the model's drag, and draws the cards under it. */
import { render } from "preact";
import type { Card } from "../../../worker/game/engine/index.ts";
import { Cards } from "../../ui/card.tsx";
import type { Drag } from "../model/drag.ts";

/** A press that moves less than this is a tap. */
const SLOP_PX = 14;

function portAt({ clientX: x, clientY: y }: PointerEvent): number | null {
  const port = [...document.querySelectorAll<HTMLElement>(".ports .port")].find((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return x >= left && x <= right && y >= top && y <= bottom;
  });
  return port ? Number(port.dataset.seat) : null;
}

/** Call it as a pointer goes down on a card, or with null on the chain. */
export function watchForDrag(down: PointerEvent, drag: Drag, card: Card | null): void {
  if (!down.isPrimary || down.button !== 0) return;
  const source = down.currentTarget as HTMLElement;
  const listeners = new AbortController();
  const ghost = Object.assign(document.createElement("span"), { className: "dragged", ariaHidden: "true" });
  let target: number | null = null;

  const move = (event: PointerEvent): void => {
    if (!ghost.isConnected) {
      // Only upwards, and off the card: a thumb that slides as it taps has still tapped.
      const hasLeft = event.clientY < Math.min(down.clientY - SLOP_PX, source.getBoundingClientRect().top);
      const cards = hasLeft && drag.start(card);
      if (!cards) return;
      render(<Cards cards={cards} />, ghost);
      document.querySelector(".board")?.append(ghost);
    }
    ghost.style.transform = `translate(${event.clientX}px,${event.clientY}px) translate(-50%,-115%)`;
    const over = portAt(event);
    if (over !== target) drag.over(over);
    target = over;
  };
  const end = ({ type }: PointerEvent): void => {
    listeners.abort();
    if (!ghost.isConnected) return;
    ghost.remove();
    drag.drop(type === "pointerup" ? target : null);
    // A mouse that is let go where it was pressed also clicks.
    const swallow = (click: Event): void => click.stopPropagation();
    addEventListener("click", swallow, true);
    setTimeout(() => removeEventListener("click", swallow, true));
  };
  for (const [type, listener] of [
    ["pointermove", move],
    ["pointerup", end],
    ["pointercancel", end],
  ] as const) {
    addEventListener(type, (event) => event.pointerId === down.pointerId && listener(event), {
      signal: listeners.signal,
    });
  }
}
