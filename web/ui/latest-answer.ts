import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { explain } from "../app/api.ts";

/**
 * Asks whenever `inputs` change, and drops the answer to any earlier question. `ask` gives null if there is nothing to
 * ask. Gives the reason that the last question failed, in the player's words.
 */
export function useLatestAnswer<T>(
  ask: () => Promise<T> | null,
  take: (answer: T) => void,
  inputs: unknown[],
): string | null {
  const error = useSignal<string | null>(null);
  useEffect(() => {
    let isLatest = true;
    error.value = null;
    ask()?.then(
      (answer) => {
        if (isLatest) take(answer);
      },
      (cause: unknown) => {
        if (isLatest) error.value = explain(cause);
      },
    );
    return () => {
      isLatest = false;
    };
  }, inputs);
  return error.value;
}
