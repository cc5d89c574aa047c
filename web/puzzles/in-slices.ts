import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Steps } from "../../worker/game/puzzles/steps.ts";

const SLICE_MS = 8;

/** Does the work while letting the page draw and answer. A Web Worker cannot be started in a sandboxed frame. */
export async function inSlices<T>(steps: Steps<T>): Promise<T> {
  // Unlike a timer, a message is not held back by 4 ms, or by a second in a hidden tab.
  const { port1, port2 } = new MessageChannel();
  try {
    for (;;) {
      await new Promise((resolve) => {
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
      for (const end = performance.now() + SLICE_MS; performance.now() < end; ) {
        const step = steps.next();
        if (step.done) return step.value;
      }
    }
  } finally {
    port1.close();
  }
}

/** What `find` comes to, or null until it has for these inputs. */
export function useFound<T>(find: () => Promise<T>, inputs: unknown[]): T | null {
  const key = JSON.stringify(inputs);
  const found = useSignal<{ key: string; value: T } | null>(null);
  useLayoutEffect(() => {
    let isWanted = true;
    void find().then((value) => {
      if (isWanted) found.value = { key, value };
    });
    return () => {
      isWanted = false;
    };
  }, [key]);
  return found.value?.key === key ? found.value.value : null;
}
