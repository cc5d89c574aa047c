/** Clicks a button as the finger lifts. A browser's own click comes a frame or two later, once it has told the gesture from others. */

/** A finger that moves further, or rests for longer, is left to the browser. */
const SLOP_PX = 8;
const LONG_PRESS_MS = 500;

let down: PointerEvent | undefined;

function onPointerDown(event: PointerEvent): void {
  down = event;
}

function onTouchEnd(event: TouchEvent): void {
  const [touch] = event.changedTouches;
  const button = (event.target as Element).closest("button:enabled");
  // A touch that stops a scroll cannot be cancelled, and only the browser's own tap gives a frame the focus.
  if (!button || !touch || !down?.isPrimary || !event.cancelable || !document.hasFocus()) return;
  const { clientX, clientY } = touch;
  const hasMoved = Math.hypot(clientX - down.clientX, clientY - down.clientY) > SLOP_PX;
  if (hasMoved || event.timeStamp - down.timeStamp > LONG_PRESS_MS) return;
  // Since the finger landed, the button may have been covered, or have changed what it does.
  if (!button.contains(document.elementFromPoint(clientX, clientY))) return;
  event.preventDefault();
  button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
}

/** Spread it on the element round the buttons. */
export const quickTaps = { onPointerDown, onTouchEnd };
