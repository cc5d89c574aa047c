import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { afterPaint } from "../../ui/after-paint.ts";
import { stable } from "../model/stable.ts";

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
