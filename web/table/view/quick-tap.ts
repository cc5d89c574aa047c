/** Clicks a button as the finger lifts. A browser's own click comes a frame or two later, once it has told the gesture from others. */

/** A finger that moves further is left to the browser. */
const SLOP_PX = 8;

let down: PointerEvent | undefined;

function onPointerDown(event: PointerEvent): void {
  down = event;
}

function onTouchEnd(event: TouchEvent): void {
  const [touch] = event.changedTouches;
  const button = (event.target as Element).closest("button:enabled");
  // A touch that stops a scroll cannot be cancelled.
  if (!button || !touch || !down?.isPrimary || !event.cancelable) return;
  const { clientX, clientY } = touch;
  if (Math.hypot(clientX - down.clientX, clientY - down.clientY) > SLOP_PX) return;
  event.preventDefault();
  button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
}

/** Spread it on the element round the buttons. */
export const quickTaps = { onPointerDown, onTouchEnd };
