import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import type { TableStore } from "../model/store.ts";
import { playKeyframes } from "./motion.ts";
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

const DRAIN = [1, 0].map((left) => ({ transform: `scaleX(${left})`, offset: 1 - left }));

/** A bar that is full when a deadline is first seen, and empty when it comes. The compositor runs it, not the page's tick. */
export function Drain({ store, until, shortest = 0 }: Props & { shortest?: number }): JSX.Element | null {
  const ms = useMemo(() => until - store.now.peek(), [until]);
  const bar = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!bar.current) return;
    const animation = playKeyframes(bar.current, DRAIN, ms);
    const unsubscribe = store.paused.subscribe((paused) => (paused ? animation.pause() : animation.play()));
    return () => {
      unsubscribe();
      animation.cancel();
    };
  }, [store, until]);
  return until === Infinity || ms <= shortest ? null : <span key={until} ref={bar} class="drain" />;
}

/** "4:05". */
export function minutesText(seconds: number): string {
  const { number } = t();
  return `${number(Math.floor(seconds / 60))}:${number(seconds % 60).padStart(2, number(0))}`;
}
