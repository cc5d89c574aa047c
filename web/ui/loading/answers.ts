/** Answers that take time. On a slow connection the player may have moved on by then, and a late answer must do nothing. */

import { signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { explain } from "../../i18n/index.ts";

export interface Task {
  /** Why the last run failed, in the player's words. */
  error: string | null;
  busy: boolean;
  /** Null clears the error. */
  fail: (message: string | null) => void;
  /** Asks, and has `take` act on the answer unless the component has gone. It does nothing while busy, so a double tap makes one table. */
  run: <T>(ask: () => Promise<T>, take?: (answer: T) => void) => Promise<void>;
}

/** For what the player asks for. */
export function useTask(): Task {
  const busy = useSignal(false);
  const error = useSignal<string | null>(null);
  const shown = useMemo(() => new AbortController(), []);
  useLayoutEffect(() => () => shown.abort(), []);
  const fail = (message: string | null): void => {
    error.value = message;
  };
  const run: Task["run"] = async (ask, take) => {
    if (busy.peek()) return;
    busy.value = true;
    error.value = null;
    await ask().then(
      (answer) => shown.signal.aborted || take?.(answer),
      (cause: unknown) => fail(explain(cause)),
    );
    busy.value = false;
  };
  return { error: error.value, busy: busy.value, fail, run };
}

/** For what a component needs. It asks again whenever `inputs` change, and gives nothing until that question is answered. */
export function useAnswer<T>(
  ask: (signal: AbortSignal) => Promise<T> | null,
  inputs: unknown[],
): { answer?: T; error?: unknown } {
  const outcome = useMemo(() => signal<{ answer?: T; error?: unknown }>({}), inputs);
  useLayoutEffect(() => {
    const wanted = new AbortController();
    const settle = (settled: typeof outcome.value): void => {
      if (!wanted.signal.aborted) outcome.value = settled;
    };
    ask(wanted.signal)?.then(
      (answer) => settle({ answer }),
      (error: unknown) => settle({ error }),
    );
    return () => wanted.abort();
  }, [outcome]);
  return outcome.value;
}
