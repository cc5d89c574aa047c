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
      const isOwn = (reaction: Reaction): boolean => reaction.seat === seat;
      const effect = effects?.findLast((effect) => reactionsTo(effect).some(isOwn));
      const reaction = effect && reactionsTo(effect).findLast(isOwn);
      if (!reaction) return;
      clearTimeout(timer);
      timer = setTimeout(() => store.corrected(effect) && react(reaction), reaction.at);
    });
    return () => {
      unsubscribe();
      clearTimeout(timer);
    };
  }, [store, seat]);
  return shown;
}
