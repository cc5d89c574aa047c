import { computed, type ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { afterPaint } from "../../ui/loading/in-slices.ts";

/** Like `computed`, but a new value that is equal to the last, as JSON, is no change. Whatever reads it is then left alone. */
function stable<T>(compute: () => T): ReadonlySignal<T> {
  let last: { value: T; json: string | undefined } | undefined;
  return computed(() => {
    const value = compute();
    const json = JSON.stringify(value);
    if (!last || last.json !== json) last = { value, json };
    return last.value;
  });
}

/** Just the part of the table that a component draws, so that it is drawn again only when that part changes. */
export function useStable<T>(select: () => T, inputs: unknown[]): T {
  return useMemo(() => stable(select), inputs).value;
}

/** The same, a frame late. A move's drawing is then shared between two frames, and a tap waits for only one. */
export function useStableLater<T>(select: () => T, inputs: unknown[]): T {
  const source = useMemo(() => stable(select), inputs);
  const [shown, show] = useState(source.peek());
  useLayoutEffect(() => source.subscribe(() => afterPaint(() => show(source.peek()))), [source]);
  return shown;
}
