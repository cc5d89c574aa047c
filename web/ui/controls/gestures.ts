/**
 * The one recogniser of gestures. It follows each press, and makes a tap or a drag of it, or nothing if it is the second half
 * of a double tap. A control that should not take a tap just now is marked `data-guarded`, and presses pass through it.
 *
 * - `data-repeats`: the controls inside are meant to be tapped in a run.
 * - `data-at-once`: they may be tapped as soon as they appear.
 * - `data-guard="MS"`: this element is guarded for so long when it appears, or is given the attribute.
 * - `data-quick`: the buttons inside are clicked as the finger lifts. A browser's own click comes a frame or two later.
 */

export const GUARD_MS = 400;
const CONTROLS = "button, a, summary, .toggle";
/** A second press this near to a tap, and within the guard's time, is half of a double tap. */
const DOUBLE_TAP_PX = 28;
/** A thumb that slides no further than this has still tapped. */
const SLOP_PX = 24;
/** A press this soon after something scrolled is meant to stop it. */
const SCROLLING_MS = 100;

export interface Point {
  clientX: number;
  clientY: number;
}

export interface Dragging {
  move(to: Point): void;
  /** With null, it was called off. */
  drop(at: Point | null): void;
}

type Press = { down: PointerEvent } & (
  | { is: "down"; drag?: { source: Element; start: () => Dragging | null } }
  | { is: "dragging"; dragging: Dragging }
  /** It has had its effect, or is to have none. The browser's own click must not follow. */
  | { is: "spent" }
);

/** By pointer, since two thumbs may be down at once. */
const presses = new Map<number, Press>();
const guards = new WeakMap<Element, unknown>();
const echoes = new WeakSet<KeyboardEvent>();
let lastTap: Point | null = null;
/** When a spent press was lifted, until the browser's own click for it has been stopped. */
let spentAt = -Infinity;
let scrolledAt = -Infinity;
let lastKey = { code: "", at: -Infinity };
let echoAt = -Infinity;

/** Call it as a pointer goes down on something that can be dragged. `start` gives null if it cannot be just now. */
export function offerDrag(down: PointerEvent, start: () => Dragging | null): void {
  const press = presses.get(down.pointerId);
  if (press?.is === "down" && down.isPrimary) press.drag = { source: down.currentTarget as Element, start };
}

/** Whether a key is being held, or was pressed twice in quick succession. */
export function isEcho(event: KeyboardEvent): boolean {
  return echoes.has(event);
}

/** Enter, unless it only ends a word that is being composed. Safari tells that by the old code 229 alone. */
export function isEnter({ key, isComposing, keyCode }: KeyboardEvent): boolean {
  return key === "Enter" && !isComposing && keyCode !== 229;
}

export function isOver(element: Element, { clientX: x, clientY: y }: Point): boolean {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

/** A press has left what it began on once it is both outside that, and beyond a slip of the thumb. */
function hasLeft(element: Element, down: Point, now: Point): boolean {
  return distance(down, now) > SLOP_PX && !isOver(element, now);
}

function guard(element: Element, ms = GUARD_MS): void {
  const timer = setTimeout(() => guards.get(element) === timer && element.removeAttribute("data-guarded"), ms);
  guards.set(element, timer);
  element.setAttribute("data-guarded", "");
}

/** What has just appeared under a moving finger must not catch its tap. */
function guardNew(records: MutationRecord[]): void {
  const guarded = `${CONTROLS}, [data-guard]`;
  for (const { type, target, addedNodes } of records) {
    const changed = type === "attributes" ? [target] : [...addedNodes];
    for (const root of changed.filter((node) => node instanceof Element)) {
      for (const element of type === "attributes" ? [root] : [root, ...root.querySelectorAll(guarded)]) {
        // Even these wait if they come with a new screen that a tap has brought.
        const atOnce = element.closest("[data-at-once]");
        if (element.matches(guarded) && (!atOnce || (lastTap && root.contains(atOnce))))
          guard(element, Number(element.getAttribute("data-guard") ?? GUARD_MS));
      }
    }
  }
}

function onDown(down: PointerEvent): void {
  if (down.button !== 0) return;
  const isSecond = lastTap !== null && distance(lastTap, down) <= DOUBLE_TAP_PX;
  presses.set(down.pointerId, { is: isSecond ? "spent" : "down", down });
  spentAt = -Infinity;
}

function onMove(event: PointerEvent): void {
  const press = presses.get(event.pointerId);
  if (press?.is === "dragging") press.dragging.move(event);
  if (press?.is !== "down" || !press.drag || !hasLeft(press.drag.source, press.down, event)) return;
  const dragging = press.drag.start();
  if (dragging) presses.set(event.pointerId, { is: "dragging", down: press.down, dragging });
  dragging?.move(event);
}

function onUp(event: PointerEvent): void {
  const press = presses.get(event.pointerId);
  const isLifted = event.type === "pointerup";
  presses.delete(event.pointerId);
  if (press?.is === "dragging") press.dragging.drop(isLifted ? event : null);
  if (press && isLifted && (press.is !== "down" || tapQuickly(press.down, event))) spentAt = event.timeStamp;
}

/** Tells whether the press was a tap on a quick button. */
function tapQuickly(down: PointerEvent, up: PointerEvent): boolean {
  const { clientX, clientY, timeStamp } = down;
  const button = (down.target as Element).closest("[data-quick] button:enabled");
  if (!button || hasLeft(button, down, up) || timeStamp - scrolledAt < SCROLLING_MS) return false;
  // Since the finger landed, the button may have been covered, or have changed what it does.
  if (!button.contains(document.elementFromPoint(clientX, clientY))) return false;
  button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, clientX, clientY }));
  return true;
}

/** Only the browser's own tap gives a frame the focus, so until then it is left to make one. */
function onTouchEnd(event: TouchEvent): void {
  if (event.timeStamp - spentAt > GUARD_MS || !event.cancelable || !document.hasFocus()) return;
  event.preventDefault();
  spentAt = -Infinity;
}

function onClick(event: MouseEvent): void {
  const target = event.target instanceof Element ? event.target : null;
  const control = target?.closest("[data-repeats]") ? null : target?.closest(CONTROLS);
  // A click with no `detail` comes from Enter or Space.
  const isKey = event.detail === 0;
  if (isKey ? control && event.timeStamp - echoAt < GUARD_MS : event.timeStamp - spentAt < GUARD_MS) {
    event.preventDefault();
    event.stopPropagation();
    spentAt = -Infinity;
  } else if (control && !isKey) {
    guard(control);
    lastTap = event;
    setTimeout(() => {
      if (lastTap === event) lastTap = null;
    }, GUARD_MS);
  }
}

function onKey(event: KeyboardEvent): void {
  const { code, repeat, timeStamp } = event;
  if (repeat || (code === lastKey.code && timeStamp - lastKey.at < GUARD_MS)) echoes.add(event);
  else lastKey = { code, at: timeStamp };
  // Holding Space clicks only once, on letting go.
  if (!repeat || code !== "Space") echoAt = isEcho(event) ? timeStamp : -Infinity;
}

export function recogniseGestures(): void {
  document.addEventListener("pointerdown", onDown, true);
  document.addEventListener("pointermove", onMove, true);
  document.addEventListener("pointerup", onUp, true);
  document.addEventListener("pointercancel", onUp, true);
  document.addEventListener("touchend", onTouchEnd, true);
  document.addEventListener("click", onClick, true);
  document.addEventListener("keydown", onKey, true);
  // Or the second half of a double click would take the focus, and select a word.
  document.addEventListener(
    "mousedown",
    (event) => [...presses.values()].some(({ is }) => is === "spent") && event.preventDefault(),
    true,
  );
  document.addEventListener(
    "scroll",
    ({ timeStamp }) => {
      scrolledAt = timeStamp;
    },
    true,
  );
  new MutationObserver(guardNew).observe(document.body, {
    childList: true,
    subtree: true,
    attributeFilter: ["data-guard"],
  });
}
