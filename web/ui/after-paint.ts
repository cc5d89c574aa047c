import { options } from "preact";

export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

/** Makes a change at once, but leaves drawing what follows from it until the next frame has been painted. */
export function drawLater(change: () => void): void {
  const usual = options.debounceRendering;
  options.debounceRendering = afterPaint;
  try {
    change();
  } finally {
    options.debounceRendering = usual;
  }
}
