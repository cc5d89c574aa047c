import { DECK } from "../../../../worker/game/engine/index.ts";
import { type Effect, pilesShown, type Running, unlifted, vesselFor } from "../../model/effects.ts";
import { cargoOfPlay } from "../../model/plays.ts";
import type { TableStore } from "../../model/store.ts";
import { isMotionReduced } from "../timer.tsx";
import { cratesFor, Heap } from "./heap.ts";
import { drawMoment, MOMENT_MS } from "./moments.ts";
import { measure, type Point, progress, type Surface } from "./surface.ts";
import { drawMoored, drawShipment, shipmentEnd } from "./vessels.ts";

/** The share of all the cards that is in the Stock after the deal. */
const FULL_STOCK = 0.85;
/** More pixels than this to a CSS pixel cost much, and add little. */
const MOST_SCALE = 2;
const BOUNCE_MS = 450;
/** A frame is followed by a rest of so many times its cost, so a slow device drops frames and not taps. */
const REST = 8;
/** A finger that comes down starts a longer rest, in which its tap is painted. */
const TAP_REST = 40;
const LONGEST_REST_MS = 150;
const SHAKE = [0, 1, -0.7, 0.4, 0];

function endOf(effect: Effect): number {
  return effect.kind === "shipment" ? shipmentEnd(effect) : effect.at + MOMENT_MS[effect.kind];
}

/** Keeps a canvas in step with a table. It draws frames only while something moves. */
export class Painter {
  readonly #canvas: HTMLCanvasElement;
  readonly #store: TableStore;
  readonly #resizes: ResizeObserver;
  readonly #subscriptions: (() => void)[];
  readonly #listeners = new AbortController();
  #view: { surface: Surface; heaps: Heap[]; stock: Heap; room: number } | null = null;
  #running: Running[] = [];
  #frame = 0;
  #rest: ReturnType<typeof setTimeout> | undefined;
  /** What recent frames have cost. */
  #frameMs = 0;

  constructor(canvas: HTMLCanvasElement, store: TableStore) {
    this.#canvas = canvas;
    this.#store = store;
    this.#resizes = new ResizeObserver(() => this.#measure());
    this.#resizes.observe(canvas);
    addEventListener("pointerdown", () => this.#running.length > 0 && this.#restFor(TAP_REST), {
      capture: true,
      signal: this.#listeners.signal,
    });
    const past = store.effects.peek();
    const redraw = (): void => {
      if (!this.#rest) this.#frame ||= requestAnimationFrame(() => this.#step());
    };
    const follow = (effects: Effect[] | null): void => {
      const { events } = store.shown.peek();
      if (!effects || events.some(({ type }) => type === "deal" || type === "countdown")) this.#running = [];
      // A hidden tab would save every effect up.
      if (effects && effects !== past && !document.hidden && !isMotionReduced()) this.#start(effects);
      redraw();
    };
    this.#subscriptions = [store.effects.subscribe(follow), store.prediction.subscribe(redraw)];
  }

  stop(): void {
    this.#resizes.disconnect();
    for (const unsubscribe of this.#subscriptions) unsubscribe();
    this.#listeners.abort();
    this.#cancel();
  }

  #cancel(): void {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#rest);
    [this.#frame, this.#rest] = [0, undefined];
  }

  #restFor(frames: number): void {
    this.#cancel();
    this.#rest = setTimeout(
      () => {
        this.#rest = undefined;
        this.#frame = requestAnimationFrame(() => this.#step());
      },
      Math.min(LONGEST_REST_MS, frames * this.#frameMs),
    );
  }

  #step(): void {
    const now = performance.now();
    this.#cancel();
    this.#running = this.#running.flatMap(({ effect: begun, since }) => {
      const effect = this.#store.corrected(begun);
      return effect && now - since < endOf(effect) ? { effect, since } : [];
    });
    this.#draw(now);
    this.#frameMs += (performance.now() - now - this.#frameMs) / 8;
    if (this.#running.length > 0) this.#restFor(REST);
  }

  #start(effects: Effect[]): void {
    const since = performance.now();
    this.#running.push(...effects.map((effect) => ({ effect, since })));
    const hit = effects.find((effect) => effect.kind === "shipment");
    if (!hit?.vessel || hit.to !== this.#store.state.peek().you.seat) return;
    const jolts = SHAKE.map((jolt) => ({ transform: `translateY(${jolt * Math.min(9, hit.size / 6)}px)` }));
    this.#canvas.parentElement
      ?.querySelector(".own")
      ?.animate(jolts, { delay: hit.at, duration: hit.landedAt - hit.at + 150 });
  }

  #measure(): void {
    const canvas = this.#canvas;
    const scale = Math.min(MOST_SCALE, devicePixelRatio);
    Object.assign(canvas, { width: canvas.clientWidth * scale, height: canvas.clientHeight * scale });
    const pen = canvas.getContext("2d");
    const surface = pen && measure(canvas, pen);
    pen?.scale(scale, scale);
    if (!surface) return;
    const heaps = surface.ports.map(({ yard }) => new Heap(yard, surface.unit, scale, 1.3));
    const stock = new Heap(surface.stock, Math.floor(surface.stock.width / 8), scale, 0.1);
    // Every heap is on one scale, so that they can be compared.
    this.#view = { surface, heaps, stock, room: Math.min(...heaps.flat().map(({ room }) => room)) };
    this.#step();
  }

  #draw(now: number): void {
    if (!this.#view) return;
    const { surface, heaps, stock, room } = this.#view;
    const { pen } = surface;
    const state = this.#store.shown.peek();
    pen.clearRect(0, 0, this.#canvas.width, this.#canvas.height);

    const shipments = this.#running.flatMap(({ effect, since }) =>
      effect.kind === "shipment" ? { ...effect, now: now - since } : [],
    );
    const cards = shipments.reduce((sum, shipment) => sum + unlifted(shipment, "stock", shipment.now), state.stock);
    const load = state.phase === "countdown" ? 1 : cards / (state.seats.length * DECK.length * FULL_STOCK);
    stock.draw(pen, Math.ceil(Math.min(1, load) * stock.room), 0);

    const tops = state.seats.map((port, seat): Point => {
      const { all, faceDown } = pilesShown(port, seat, this.#running, now);
      const crates = cratesFor(all, room);
      const hit = shipments.findLast(({ to, at, now }) => to === seat && now > at);
      const settled = hit ? progress(hit.now, hit.at, hit.landedAt - hit.at + BOUNCE_MS) : 1;
      const squash = Math.min(0.22, (hit?.size ?? 0) / 220) * (1 - settled) * Math.abs(Math.sin(3 * Math.PI * settled));
      heaps[seat]?.draw(pen, crates, faceDown > 0 ? Math.ceil((crates * faceDown) / all) : 0, squash);
      return { x: surface.ports[seat]?.yard.x ?? 0, y: heaps[seat]?.heightOf(crates) ?? 0 };
    });

    const [latest] = this.#store.shownPlays.peek().filter(({ ship }) => ship.length > 0);
    const underWay = shipments.findLast(({ from }) => from === latest?.from);
    if (latest && !underWay)
      drawMoored(
        surface,
        { ...latest, vessel: vesselFor(latest.ship.length + cargoOfPlay(latest)) },
        latest.smuggled === "open",
      );
    for (const shipment of shipments)
      drawShipment(surface, shipment, shipment.now, (seat) => tops[seat] ?? surface.stock, shipment === underWay);
    for (const { effect, since } of this.#running)
      if (effect.kind !== "shipment") drawMoment(surface, effect, now - since - effect.at);
  }
}
