import { computed, type ReadonlySignal } from "@preact/signals";

/** Like `computed`, but a new value that is equal to the last, as JSON, is no change. Whatever reads it is then left alone. */
export function stable<T>(compute: () => T): ReadonlySignal<T> {
  let last: { value: T; json: string | undefined } | undefined;
  return computed(() => {
    const value = compute();
    const json = JSON.stringify(value);
    if (!last || last.json !== json) last = { value, json };
    return last.value;
  });
}
