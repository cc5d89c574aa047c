/** Draws the flights that the model plans. They pass over a table that is up to date already, so they hold nothing up. */
import { type JSX, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Cards } from "../../ui/art/card.tsx";
import { afterPaint } from "../../ui/loading/in-slices.ts";
import { type Flight, finaleOf, flightsBetween, type Place } from "../model/plays.ts";
import type { TableStore } from "../model/store.ts";
import { WorkerFigure } from "./piles.tsx";
import { playKeyframes } from "./timer.tsx";
import "./sprites.css";

/** At a busy table, only cargo flies once this many sprites are in the air, and nothing at twice as many. */
const BUSY = 4;
const CONFETTI = 12;
const CARGO_A_CRATE = 8;
const MOST_CRATES = 4;

type Point = [x: number, y: number];

function at([x, y]: Point, more = ""): string {
  return `translate(${x}px,${y}px) translate(-50%,-50%) ${more}`;
}

function between([x0, y0]: Point, [x1, y1]: Point, lift: number): Point {
  return [(x0 + x1) / 2, (y0 + y1) / 2 - lift];
}

function keyframesOf(
  look: Flight["look"],
  [from = [0, 0], next = from, last = next]: Point[],
  piece: number,
): Keyframe[] {
  if (look === "cards" && next !== last) {
    // While they lie on the water, the table itself shows them.
    return [
      { transform: at(from, "scale(.5)"), opacity: 1, offset: 0 },
      { transform: at(next, "scale(1)"), opacity: 1, offset: 0.22 },
      { transform: at(next, "scale(1)"), opacity: 0, offset: 0.26 },
      { transform: at(next, "scale(1)"), opacity: 0, offset: 0.6 },
      { transform: at(next, "scale(.9)"), opacity: 1, offset: 0.62 },
      { transform: at(last, "scale(.35)"), opacity: 0.8, offset: 1 },
    ];
  }
  if (look === "confetti") {
    const [angle, reach] = [(piece / CONFETTI) * 2 * Math.PI, 70 + (piece % 3) * 45];
    const [x, y] = [from[0] + Math.cos(angle) * reach, from[1] + Math.sin(angle) * reach];
    return [from, [x, y] as Point, [x, y + 70] as Point].map((point, step) => ({
      transform: at(point, `rotate(${step * piece * 25}deg)`),
      opacity: step < 2 ? 1 : 0,
      offset: step / 2,
    }));
  }
  const turn = look === "worker" ? 360 : look === "turnOver" ? 180 : 0;
  const above = ([x, y]: Point): Point => (look === "backs" ? [x, y] : [x, y - 22]);
  return [above(from), between(above(from), above(last), turn ? 22 : 10), above(last)].map((point, step) => ({
    transform: at(point, `rotate(${(turn * step) / 2}deg) scale(${step === 1 ? 1.25 : 0.9})`),
    opacity: 1,
    offset: step / 2,
  }));
}

/** Fits a flight's keyframes into a longer time, in which it is otherwise unseen. */
function within(total: number, { delay, duration }: Flight, keyframes: Keyframe[]): Keyframe[] {
  const timed = keyframes.map((frame) => ({ ...frame, offset: (delay + (frame.offset ?? 0) * duration) / total }));
  const [first, last] = [timed[0], timed.at(-1)];
  return [
    { ...first, opacity: 0, offset: 0 },
    { ...first, opacity: 0 },
    ...timed,
    { ...last, opacity: 0 },
    { ...last, opacity: 0, offset: 1 },
  ];
}

/** The page draws a frame whenever a sprite comes or goes, so all the sprites of a move come and go together. */
function launch(layer: HTMLElement, flights: Flight[]): void {
  const corner = layer.getBoundingClientRect();
  const pointOf = (place: Place): Point => {
    // The player's own hand comes after its count on their port.
    const box =
      [...(layer.parentElement?.querySelectorAll(`[data-place="${place}"]`) ?? [])].at(-1)?.getBoundingClientRect() ??
      corner;
    return [box.x + box.width / 2 - corner.x, box.y + box.height / 2 - corner.y];
  };
  const total = Math.max(...flights.map(({ delay, duration }) => delay + duration));
  const sprites = flights.flatMap((flight) => {
    const { look, route, seat, cards, count = 1 } = flight;
    const points = route.map(pointOf);
    return Array.from({ length: look === "confetti" ? CONFETTI : 1 }, (_, piece) => {
      const sprite = document.createElement("span");
      Object.assign(sprite.dataset, { look, colour: look === "confetti" ? piece % 7 : seat });
      if (look === "crates") sprite.style.height = `${Math.min(MOST_CRATES, Math.ceil(count / CARGO_A_CRATE)) * 0.7}em`;
      if (cards || look === "worker") render(cards ? <Cards cards={cards} /> : <WorkerFigure />, sprite);
      return { sprite, keyframes: within(total, flight, keyframesOf(look, points, piece)) };
    });
  });
  // Only now, since measuring a place after adding a sprite would force a layout.
  const animations = sprites.map(({ sprite, keyframes }) => playKeyframes(layer.appendChild(sprite), keyframes, total));
  setTimeout(() => {
    for (const animation of animations) animation.cancel();
    for (const { sprite } of sprites) sprite.remove();
  }, total);
}

/** Follows a table's states. Gives the function that stops it. */
function animate(layer: HTMLElement, store: TableStore): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  // After the frame that shows the state, so as not to lengthen it.
  const soon = (flights: Flight[]): unknown => flights.length > 0 && afterPaint(() => launch(layer, flights));
  const stop = (): void => {
    clearTimeout(timer);
    store.finale.value = null;
  };

  const unsubscribe = store.state.subscribe((state) => {
    const { before } = store;
    store.before = null;
    if (!state.winners) stop();
    // A hidden tab would save every flight up.
    if (!before || document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const end = state.events.find((event) => event.type === "end");
    if (!end) {
      const aloft = layer.childElementCount;
      soon(flightsBetween(before, state).filter(({ look }) => aloft < (look === "crates" ? 2 * BUSY : BUSY)));
      return;
    }

    const play = store.lastPlay.peek();
    const steps = play && end.winners.includes(play.from) ? finaleOf(play) : [];
    // A short break has no time for it.
    if (steps.reduce((ms, step) => ms + step.duration, state.now) > (state.until ?? Infinity)) steps.length = 0;
    const next = (): void => {
      const step = steps.shift() ?? null;
      store.finale.value = step;
      if (step) timer = setTimeout(next, step.duration);
      soon(
        step?.flights ??
          end.winners.map((seat) => ({ look: "confetti", route: [`import ${seat}`], seat, delay: 0, duration: 1_500 })),
      );
    };
    next();
  });
  return () => {
    unsubscribe();
    stop();
  };
}

export function Sprites({ store }: { store: TableStore }): JSX.Element {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (layer.current ? animate(layer.current, store) : undefined), [store]);
  return <div ref={layer} class="sprites" aria-hidden="true" />;
}
