import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { roomText } from "../live/room-text.ts";
import { minutesText } from "../table/view/timer.tsx";
import type { Visit } from "./visit.ts";

const TICK_MS = 250;

/** The seconds that a tournament has left. Before its start that is its whole length. */
export function useSecondsLeft(visit: Visit): number {
  const { endsAt, minutes = 0 } = visit.standings.value ?? {};
  const read = (): number => Math.max(0, Math.ceil(endsAt ? (endsAt - visit.now()) / 1_000 : minutes * 60));
  const seconds = useSignal(read());
  useEffect(() => {
    const tick = (): void => {
      seconds.value = read();
    };
    tick();
    const timer = setInterval(tick, TICK_MS);
    return () => clearInterval(timer);
  }, [endsAt, minutes]);
  return seconds.value;
}

export function Clock({ visit }: { visit: Visit }): JSX.Element {
  const seconds = useSecondsLeft(visit);
  return (
    <time class="room-clock" role="timer" dir="ltr" translate={false} aria-label={roomText().timeLeft}>
      {minutesText(seconds)}
    </time>
  );
}
