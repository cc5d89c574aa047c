import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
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

/** A deadline that moves by less than this has only been corrected. */
const NUDGE_MS = 250;

/** A deadline as it was first seen, so that what counts down to it does not start again for a little jitter. */
export function useSteady(until: number): number {
  const kept = useRef(until);
  if (Math.abs(until - kept.current) >= NUDGE_MS) kept.current = until;
  return kept.current;
}

/** A bar that is full when a deadline is first seen, and empty when it comes. The compositor runs it, not the page's tick. */
export function Drain({ store, shortest = 0, ...props }: Props & { shortest?: number }): JSX.Element | null {
  const until = useSteady(props.until);
  const ms = useMemo(() => until - store.exactNow(), [until]);
  const bar = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!bar.current) return;
    const animation = playDrain(bar.current, ms);
    const unsubscribe = store.paused.subscribe((paused) => (paused ? animation.pause() : animation.play()));
    return () => {
      unsubscribe();
      animation.cancel();
    };
  }, [store, until]);
  return until === Infinity || ms <= shortest ? null : <span key={until} ref={bar} class="drain" />;
}

/** How many times as long as the draining its animation lasts. */
const STRETCH = 16;

/**
 * Chromium wakes the page for several frames while an animation waits for its start time, and again as it ends. This one is
 * given its start, and is cancelled long before its end.
 */
function playDrain(bar: Element, ms: number): Animation {
  const keyframes = { transform: ["none", "scaleX(0)", "scaleX(0)"], offset: [0, 1 / STRETCH, 1] };
  const animation = bar.animate(keyframes, { duration: ms * STRETCH, fill: "both" });
  // The timeline may not have moved since the last frame.
  animation.startTime = Math.max(Number(document.timeline.currentTime), performance.now() - 50);
  return animation;
}

export function isMotionReduced(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
