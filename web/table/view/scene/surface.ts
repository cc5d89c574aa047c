/** Where things are on the canvas, in CSS pixels, and the shapes that all its drawings share. */

export interface Point {
  x: number;
  y: number;
}

/** Its point is the middle of its bottom edge. */
export interface Box extends Point {
  width: number;
  height: number;
}

export interface PortPlaces {
  yard: Box;
  dock: Point;
  colour: string;
}

export interface Surface {
  pen: CanvasRenderingContext2D;
  width: number;
  ports: PortPlaces[];
  /** The deck of the Stock's freighter. */
  stock: Box;
  /** The width of a crate, in which everything else is measured. */
  unit: number;
  /** -1 where the page runs from right to left. */
  forward: number;
}

/** A crate's height, as a share of its width. */
export const TALL = 0.72;
export const GOLD = "#f6c744";
export const INK = "#14283c";
/** Cargo lands face up, in every colour. An Export is face down. */
export const PAINTS = ["#e4632d", "#2fa872", "#f0b429", "#3586dc", "#d6455d"];
export const EXPORT_PAINT = "#5379ab";

/** How many crates would fill the smallest yard. */
const YARDFUL = 92;

export function measure(canvas: HTMLCanvasElement, pen: CanvasRenderingContext2D): Surface | null {
  const harbour = canvas.parentElement as HTMLElement;
  const corner = canvas.getBoundingClientRect();
  const boxOf = (element: Element | null): Box => {
    const { left, bottom, width, height } = element?.getBoundingClientRect() ?? corner;
    return { x: left + width / 2 - corner.x, y: bottom - corner.y, width, height };
  };
  const ports: PortPlaces[] = [];
  for (const port of harbour.querySelectorAll<HTMLElement>(".port")) {
    ports[Number(port.dataset.seat)] = {
      yard: boxOf(port.querySelector(".port-yard")),
      dock: boxOf(port.querySelector(".port-dock")),
      colour: getComputedStyle(port).getPropertyValue("--port"),
    };
  }
  const area = Math.min(...ports.flat().map(({ yard }) => yard.width * yard.height));
  if (!(area > 0 && area < Infinity)) return null;
  const unit = Math.max(8, Math.round(Math.sqrt(area / YARDFUL / TALL)));
  return {
    pen,
    width: corner.width,
    ports,
    stock: boxOf(harbour.querySelector(".stock i")),
    unit,
    forward: document.dir === "rtl" ? -1 : 1,
  };
}

/** From 0 to 1, the same each time for one `index`. */
export function scatter(index: number): number {
  const wave = 43_758.545 * Math.sin(12.9898 * index + 1);
  return wave - Math.floor(wave);
}

/** How far `now` is through a span of time: 0 before it, and 1 after. */
export function progress(now: number, start: number, lasts: number): number {
  return Math.max(0, Math.min(1, (now - start) / lasts));
}

/** The point so far along a throw that rises by `lift`. */
export function along(from: Point, to: Point, share: number, lift = 0): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share - 4 * lift * share * (1 - share) };
}

/** Draws with the pen moved to a point, and puts it back. */
export function drawAt(
  pen: CanvasRenderingContext2D,
  { x, y }: Point,
  scale: number,
  turn: number,
  draw: () => void,
): void {
  pen.save();
  pen.translate(x, y);
  pen.rotate(turn);
  pen.scale(scale, scale);
  draw();
  pen.restore();
}

export function disc(pen: CanvasRenderingContext2D, { x, y }: Point, radius: number, colour: string): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fill();
}

export function crate(pen: CanvasRenderingContext2D, { x, y }: Point, width: number, paint: string): void {
  const height = Math.round(width * TALL);
  const [left, top, line] = [x - width / 2, y - height, Math.max(1, width / 16)];
  pen.fillStyle = paint;
  pen.fillRect(left, top, width, height);
  pen.fillStyle = "#ffffff4d";
  pen.fillRect(left, top, width, line);
  pen.fillStyle = "#0a14204d";
  pen.fillRect(left, y - line, width, line);
  pen.fillRect(left + width - line, top, line, height - line);
  for (const rib of [0.22, 0.44, 0.66])
    pen.fillRect(left + rib * width, top + 0.28 * height, 0.8 * line, 0.46 * height);
}

export function caption(
  pen: CanvasRenderingContext2D,
  text: string,
  { x, y }: Point,
  size: number,
  colour: string,
): void {
  Object.assign(pen, {
    font: `900 ${size}px system-ui,sans-serif`,
    textAlign: "center",
    direction: "ltr",
    lineJoin: "round",
  });
  Object.assign(pen, { lineWidth: size / 4.5, strokeStyle: INK, fillStyle: colour });
  pen.strokeText(text, x, y);
  pen.fillText(text, x, y);
}
