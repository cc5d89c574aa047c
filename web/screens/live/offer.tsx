import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { secondsLeft } from "../../table/view/timer.tsx";
import { useStable } from "../../table/view/use-stable.ts";
import { Button } from "../../ui/controls/words.tsx";
import type { TableContext } from "./context.ts";
import { Strip } from "./strip.tsx";

/** The page moves this long before the break ends, and while the other table still keeps the place. */
const AHEAD_MS = 500;
const LONGEST_WAIT_MS = 6_000;

/** The offer of a table with people, to someone who is alone with bots. */
export function Offer({ context, table }: { context: TableContext; table: string }): JSX.Element {
  const { stay, controller } = context;
  const { store } = controller;
  const { phase, until } = store.state.peek();
  const isMoving = useSignal(phase === "matchOver" && !stay.isStaying);
  const movesAt = useMemo(() => Math.min((until ?? 0) - AHEAD_MS, store.exactNow() + LONGEST_WAIT_MS), []);
  const seconds = useStable(() => Math.max(1, secondsLeft(store, movesAt)), [store]);
  const move = (): void => void context.visit.moveTo(stay, table);
  useEffect(() => {
    const timer = isMoving.value ? setTimeout(move, movesAt - store.exactNow()) : undefined;
    return () => clearTimeout(timer);
  }, [isMoving.value]);

  const text = t().offer;
  const remain = (): void => {
    stay.isStaying = true;
    isMoving.value = false;
  };
  return (
    <Strip text={isMoving.value ? text.moving(seconds) : text.company}>
      <Button
        key={isMoving.value}
        kind="primary"
        text={isMoving.value ? text.stay : text.take}
        onClick={isMoving.value ? remain : move}
      />
    </Strip>
  );
}
