import { useEffect, useState } from "preact/hooks";
import { type Reaction, reactionsTo } from "../model/reactions.ts";
import type { TableStore } from "../model/store.ts";

const SHOWN_MS = 1_800;
/** The bots at a table speak no more often than this between them. */
const QUIET_MS = 7_000;

const spokeAt = new WeakMap<TableStore, number>();

/** How a seat's player is taking what has just happened, and whether they say so. */
export function useReaction(store: TableStore, seat: number): { mood: Reaction["mood"]; speaks: boolean } | null {
  const [shown, show] = useState<ReturnType<typeof useReaction>>(null);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const react = ({ mood, isStrong }: Reaction): void => {
      const now = performance.now();
      const speaks =
        isStrong && Boolean(store.state.value.seats[seat]?.bot) && now > (spokeAt.get(store) ?? -Infinity) + QUIET_MS;
      if (speaks) spokeAt.set(store, now);
      show({ mood, speaks });
      timer = setTimeout(() => show(null), SHOWN_MS);
    };
    const unsubscribe = store.effects.subscribe((effects) => {
      const reaction = effects?.flatMap(reactionsTo).findLast((reaction) => reaction.seat === seat);
      if (!reaction) return;
      clearTimeout(timer);
      timer = setTimeout(() => react(reaction), reaction.at);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [store, seat]);
  return shown;
}
