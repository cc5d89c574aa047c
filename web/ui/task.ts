import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { explain } from "../app/api.ts";

export interface Task {
  /** Why the last run failed, in the player's words. */
  error: string | null;
  fail: (message: string) => void;
  /** Does nothing while an earlier run is under way, so a double tap makes one table. */
  run: (work: () => Promise<unknown>) => Promise<void>;
}

export function useTask(): Task {
  const busy = useSignal(false);
  const error = useSignal<string | null>(null);
  const fail = (message: string): void => {
    error.value = message;
  };
  const run: Task["run"] = async (work) => {
    if (busy.peek()) return;
    busy.value = true;
    error.value = null;
    await work().catch((cause: unknown) => fail(explain(cause)));
    busy.value = false;
  };
  return { error: error.value, fail, run };
}

const POLL_MS = 10_000;
/** A forgotten tab stops asking after this many times, until it is looked at again. */
const POLLS = 30;

/** Runs `refresh` now, and again every few seconds while the page can be seen. */
export function usePolling(refresh: () => void): void {
  useEffect(() => {
    let left = POLLS;
    const poll = (): void => {
      if (!document.hidden && left-- > 0) refresh();
    };
    const restart = (): void => {
      left = POLLS;
      poll();
    };
    const timer = setInterval(poll, POLL_MS);
    refresh();
    document.addEventListener("visibilitychange", restart);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", restart);
    };
  }, []);
}
