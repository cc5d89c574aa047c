import { useMemo } from "preact/hooks";
import { stable } from "../model/stable.ts";

/** Just the part of the table that a component draws, so that it is drawn again only when that part changes. */
export function useStable<T>(select: () => T, inputs: unknown[]): T {
  return useMemo(() => stable(select), inputs).value;
}
