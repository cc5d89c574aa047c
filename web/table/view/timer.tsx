import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import type { TableStore } from "../model/store.ts";
import { useStable } from "./use-stable.ts";

interface Props {
  store: TableStore;
  until: number;
}

/** Rounded up, so that whatever shows it changes once a second. */
export function secondsLeft(store: TableStore, until: number): number {
  return Math.ceil(Math.max(0, until - store.now.value) / 1_000);
}

export function Seconds({ store, until }: Props): JSX.Element | null {
  const { number, secondsUnit } = t();
  const left = useStable(() => secondsLeft(store, until), [store, until]);
  return until === Infinity ? null : <span class="seconds">{number(left) + secondsUnit}</span>;
}

/** A bar that is full when a deadline is first seen, and empty when it comes. The compositor runs it, not the page's tick. */
export function Drain({ store, until, shortest = 0 }: Props & { shortest?: number }): JSX.Element | null {
  const ms = useMemo(() => until - store.now.peek(), [until]);
  const style = { animationDuration: `${ms}ms`, animationPlayState: store.paused.value ? "paused" : "running" };
  return until === Infinity || ms <= shortest ? null : <span key={until} class="drain" style={style} />;
}

/** "4:05". */
export function minutesText(seconds: number): string {
  const { number } = t();
  return `${number(Math.floor(seconds / 60))}:${number(seconds % 60).padStart(2, number(0))}`;
}
