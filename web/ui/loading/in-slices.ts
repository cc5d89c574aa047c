import type { Steps } from "../../../worker/game/puzzles/steps.ts";

const SLICE_MS = 8;

/** Does the work while letting the page draw and answer. A Web Worker cannot be started in a sandboxed frame. */
export async function inSlices<T>(steps: Steps<T>, wanted?: AbortSignal): Promise<T> {
  // Unlike a timer, a message is not held back by 4 ms, or by a second in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  try {
    for (;;) {
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
      wanted?.throwIfAborted();
      for (const end = performance.now() + SLICE_MS; performance.now() < end; ) {
        const step = steps.next();
        if (step.done) return step.value;
      }
    }
  } finally {
    port1.close();
  }
}

export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
