/**
 * One gesture does one thing. This guards every control against the second half of a double tap or a held key, and
 * gestures.css guards one that has only just appeared. Controls under `data-repeats` are meant to be tapped in a run.
 */
import "./gestures.css";

const GUARD_MS = 400;
const CONTROLS = "button, a, summary, .toggle";

const echoes = new WeakSet<KeyboardEvent>();
let lastKey = { code: "", at: -Infinity };
let echoAt = -Infinity;

/** Whether a key is being held, or was pressed twice in quick succession. */
export function isEcho(event: KeyboardEvent): boolean {
  return echoes.has(event);
}

/** Enter, unless it only ends a word that is being composed. Safari tells that by the old code 229 alone. */
export function isEnter({ key, isComposing, keyCode }: KeyboardEvent): boolean {
  return key === "Enter" && !isComposing && keyCode !== 229;
}

function isGuarded({ target }: Event): boolean {
  return target instanceof Element && target.closest(CONTROLS) !== null && target.closest("[data-repeats]") === null;
}

/** Covers the spot that was tapped, so that a second tap reaches neither the control nor what has taken its place. */
function shield({ clientX, clientY }: MouseEvent): void {
  const cover = Object.assign(document.createElement("div"), { className: "tap-shield" });
  Object.assign(cover.style, { left: `${clientX}px`, top: `${clientY}px` });
  cover.addEventListener("mousedown", (event) => event.preventDefault());
  cover.addEventListener("click", (event) => event.stopPropagation());
  (document.querySelector("dialog[open]") ?? document.body).append(cover);
  setTimeout(() => cover.remove(), GUARD_MS);
}

function onClick(event: MouseEvent): void {
  if (!isGuarded(event)) return;
  if (event.detail > 0) {
    // It waits for the page to be drawn, since the tap may close a dialog.
    setTimeout(() => shield(event));
  } else if (event.timeStamp - echoAt < GUARD_MS) {
    // A click with no `detail` comes from Enter or Space.
    event.preventDefault();
    event.stopPropagation();
  }
}

function onKey(event: KeyboardEvent): void {
  const { code, repeat, timeStamp } = event;
  if (repeat || (code === lastKey.code && timeStamp - lastKey.at < GUARD_MS)) echoes.add(event);
  else lastKey = { code, at: timeStamp };
  // Holding Space clicks only once, on letting go.
  if (!repeat || code !== "Space") echoAt = isEcho(event) ? timeStamp : -Infinity;
}

addEventListener("click", onClick, true);
addEventListener("keydown", onKey, true);
