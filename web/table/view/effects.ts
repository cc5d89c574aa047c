/** Animation of what has just happened. It is drawn over a table that is up to date already, so it holds nothing up. */
import type { GameEvent, State } from "../../client/index.ts";
import { cardText, t } from "../../i18n/index.ts";
import { cargoIn } from "../model/narration.ts";

const FLIGHT_MS = 1_050;
const CONFETTI = 18;

const SHAKE = { transform: [0, -14, 11, -7, 0].map((angle) => `rotate(${angle}deg) scale(${angle ? 1.2 : 1})`) };
const BUMP = { transform: ["scale(1)", "scale(1.35)", "scale(1)"] };
const FLIP = { transform: ["rotateX(0)", "rotateX(360deg)"] };

export function animate(board: HTMLElement, { events }: State): void {
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const port = (seat: number, part = ""): Element | null => board.querySelector(`.port[data-seat="${seat}"] ${part}`);
  const stock = board.querySelector(".stock");
  const firstLoad = events.find(({ type }) => type === "cargo");

  const show = (event: GameEvent): void => {
    if (event.type === "sabotage") {
      fly(board, "flying-cards", event.cards.map(cardText).join(" "), event.from, [
        port(event.from),
        port(event.to, ".worker"),
      ]);
      port(event.to, ".worker")?.animate(SHAKE, 450);
    } else if (event.type === "ship" && !firstLoad) {
      fly(board, "flying-cards", event.cards.map(cardText).join(" "), event.from, [port(event.from), port(event.to)]);
    } else if (event.type === "cargo" && event === firstLoad && event.count > 0) {
      const laid = events.find((other) => other.type === "ship")?.cards.length ?? 0;
      const route = [port(event.from), ...(event.source === "stock" ? [stock] : []), port(event.to, ".port-total")];
      fly(board, "crate", `+${t().number(laid + cargoIn(events))}`, event.from, route);
    } else if (event.type === "hire" || event.type === "fire") {
      port(event.seat, ".worker")?.animate(event.type === "fire" ? SHAKE : BUMP, 450);
    } else if (event.type === "turnOver") {
      port(event.seat, ".port-piles")?.animate(FLIP, 700);
    } else if (event.type === "stockOut") {
      stock?.animate(BUMP, 700);
    } else if (event.type === "end") {
      for (const seat of event.winners) celebrate(board, port(seat));
    }
  };
  for (const event of events) show(event);
}

/** From the board's corner, since a short window scrolls it. */
function centreOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [scrollX + x + width / 2, scrollY + y + height / 2];
}

function launch(
  board: HTMLElement,
  className: string,
  colour: number,
  frames: PropertyIndexedKeyframes,
  duration: number,
): HTMLElement {
  const sprite = Object.assign(document.createElement("span"), { className: `sprite ${className}` });
  sprite.dataset.colour = String(colour);
  board.querySelector(".sprites")?.append(sprite);
  sprite.animate(frames, { duration, easing: "ease-in-out" }).onfinish = () => sprite.remove();
  return sprite;
}

function fly(board: HTMLElement, className: string, label: string, colour: number, route: (Element | null)[]): void {
  const stops = route.flatMap((stop) => (stop ? `translate(${centreOf(stop).join("px, ")}px)` : []));
  const frames = {
    transform: [
      ...stops.map((stop, index) => `${stop} scale(${index === 0 ? 0.6 : 1.15})`),
      `${stops.at(-1)} scale(0.9)`,
    ],
    opacity: [0.6, 1, 1, 1, 1, 1, 0],
  };
  launch(board, className, colour, frames, FLIGHT_MS).textContent = label;
}

function celebrate(board: HTMLElement, port: Element | null): void {
  if (!port) return;
  const [x, y] = centreOf(port);
  for (let piece = 0; piece < CONFETTI; piece++) {
    const angle = (piece / CONFETTI) * 2 * Math.PI;
    const reach = 70 + (piece % 3) * 45;
    const [toX, toY] = [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach];
    const path = [`${x}px, ${y}px`, `${toX}px, ${toY}px`, `${toX}px, ${toY + 70}px`];
    const transform = path.map((place, step) => `translate(${place}) rotate(${step * piece * 25}deg)`);
    launch(board, "confetti", piece % 7, { transform, opacity: [1, 1, 0] }, 1_500);
  }
}
