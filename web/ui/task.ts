import { useSignal } from "@preact/signals";
import { explain } from "../app/api.ts";

export interface Task {
  /** Why the last run failed, in the player's words. */
  error: string | null;
  busy: boolean;
  /** Null clears the error. */
  fail: (message: string | null) => void;
  /** Does nothing while an earlier run is under way, so a double tap makes one table. */
  run: (work: () => Promise<unknown>) => Promise<void>;
}

export function useTask(): Task {
  const busy = useSignal(false);
  const error = useSignal<string | null>(null);
  const fail = (message: string | null): void => {
    error.value = message;
  };
  const run: Task["run"] = async (work) => {
    if (busy.peek()) return;
    busy.value = true;
    error.value = null;
    await work().catch((cause: unknown) => fail(explain(cause)));
    busy.value = false;
  };
  return { error: error.value, busy: busy.value, fail, run };
}
