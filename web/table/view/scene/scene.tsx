import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TableStore } from "../../model/store.ts";
import { Painter } from "./painter.ts";

/**
 * The crates, the boats and all else that moves, on one canvas. It lies behind every figure and takes no tap, and the
 * table in front of it is up to date already. `layout` changes whenever the ports move without the canvas changing size.
 */
export function Scene({ store, layout }: { store: TableStore; layout: string }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const painter = canvas.current && new Painter(canvas.current, store);
    return () => painter?.stop();
  }, [store, layout]);
  return <canvas ref={canvas} />;
}
