/** The offer of a table with people, to someone who is alone with bots. It loads on demand. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { secondsLeft } from "../table/view/timer.tsx";
import { useStable } from "../table/view/use-stable.ts";
import type { TableContext } from "./context.ts";
import { roomText } from "./room-text.ts";
import type { Session } from "./session.ts";
import { Action, Strip } from "./strip.tsx";

/** The page moves this long before the break ends, and while the other table still keeps the place. */
const AHEAD_MS = 500;
const LONGEST_WAIT_MS = 6_000;

/** Whoever has said that they will stay is not moved from that table again, only asked. */
const staying = new WeakSet<Session>();

export function Offer({ context, table }: { context: TableContext; table: string }): JSX.Element {
  const { session, controller } = context;
  const { store } = controller;
  const { phase, until } = store.state.peek();
  const isMoving = useSignal(phase === "matchOver" && !staying.has(session));
  const movesAt = useMemo(() => Math.min((until ?? 0) - AHEAD_MS, store.exactNow() + LONGEST_WAIT_MS), []);
  const seconds = useStable(() => Math.max(1, secondsLeft(store, movesAt)), [store]);
  const move = (): void => context.moveTo(table);
  useEffect(() => {
    const timer = isMoving.value ? setTimeout(move, movesAt - store.exactNow()) : undefined;
    return () => clearTimeout(timer);
  }, [isMoving.value]);

  const text = roomText();
  const stay = (): void => {
    staying.add(session);
    isMoving.value = false;
  };
  return (
    <Strip text={isMoving.value ? text.offerMoving(seconds) : text.offer}>
      <Action text={isMoving.value ? text.stay : text.takeOffer} onClick={isMoving.value ? stay : move} />
    </Strip>
  );
}
