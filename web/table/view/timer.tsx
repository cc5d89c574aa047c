import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import type { TableStore } from "../model/store.ts";

interface Props {
  store: TableStore;
  until: number;
}

export function secondsLeft(store: TableStore, until: number): number {
  return Math.max(0, until - store.now.value) / 1_000;
}

/** With `whole` it counts in whole seconds: tenths on seven ports at once would be a flicker. */
export function Seconds({ store, until, whole }: Props & { whole?: boolean }): JSX.Element | null {
  const { number, seconds, secondsUnit } = t();
  const left = secondsLeft(store, until);
  return until === Infinity ? null : (
    <span class="seconds">{(whole ? number(Math.ceil(left)) : seconds(left)) + secondsUnit}</span>
  );
}

/** A bar that is full when a deadline is first seen, and empty when it comes. The compositor runs it, not the page's tick. */
export function Drain({ store, until }: Props): JSX.Element | null {
  const ms = useMemo(() => until - store.now.peek(), [until]);
  const style = { animationDuration: `${ms}ms`, animationPlayState: store.paused.value ? "paused" : "running" };
  return until === Infinity ? null : <span key={until} class="drain" style={style} />;
}
