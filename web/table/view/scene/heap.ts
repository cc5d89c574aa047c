import { type Box, crate, EXPORT_PAINT, PAINTS, type Point, scatter, TALL } from "./surface.ts";

const EXPORT_SHADE = "#37557e";
/** A heap of this many cards is about two thirds as large as one can be. */
const LARGE = 75;

/** A port's cards as one heap of crates: its Export in the middle, and its Import piled over that. */
export class Heap {
  readonly #box: Box;
  readonly #unit: number;
  /** From the middle of the floor outwards and upwards, so that any first few make a mound. */
  readonly #slots: Point[];
  readonly #picture: HTMLCanvasElement;
  readonly #scale: number;
  #pictured = "";

  /** `steepness` is how many crates it rises for each that it spreads. */
  constructor(box: Box, unit: number, scale: number, steepness: number) {
    const [columns, height] = [Math.floor(box.width / unit), Math.round(unit * TALL)];
    this.#slots = Array.from({ length: Math.max(1, Math.floor(box.height / height)) }, (_, row) =>
      Array.from({ length: Math.max(1, columns - (row % 2)) }, (_, column) => {
        const across = column - (columns - (row % 2) - 1) / 2;
        return {
          x: across * unit,
          y: -row * height,
          order: row / steepness + Math.abs(across) + 0.14 * scatter(row * 31 + column),
        };
      }),
    )
      .flat()
      .sort((a, b) => a.order - b.order);
    [this.#box, this.#unit, this.#scale] = [box, unit, scale];
    this.#picture = Object.assign(document.createElement("canvas"), {
      width: (box.width + unit) * scale,
      height: (box.height + unit) * scale,
    });
  }

  get room(): number {
    return this.#slots.length;
  }

  /** How far down the canvas the top of so many crates is. */
  heightOf(crates: number): number {
    return this.#box.y + Math.min(0, ...this.#slots.slice(0, crates).map(({ y }) => y));
  }

  /** `squash` presses it down, as a share of its height. */
  draw(pen: CanvasRenderingContext2D, crates: number, faceDown: number, squash = 0): void {
    const { x, y } = this.#box;
    const [width, height] = [this.#picture.width / this.#scale, this.#picture.height / this.#scale];
    if (this.#pictured !== `${crates} ${faceDown}`) this.#repaint(crates, faceDown, width, height);
    this.#pictured = `${crates} ${faceDown}`;
    pen.drawImage(
      this.#picture,
      Math.round(x - width / 2),
      Math.round(y) - height * (1 - squash),
      width,
      height * (1 - squash),
    );
  }

  #repaint(crates: number, faceDown: number, width: number, height: number): void {
    const pen = this.#picture.getContext("2d") as CanvasRenderingContext2D;
    pen.setTransform(this.#scale, 0, 0, this.#scale, 0, 0);
    pen.clearRect(0, 0, width, height);
    for (const [index, { x, y }] of this.#slots.slice(0, crates).entries()) {
      const isUp = index >= faceDown;
      const askew = isUp ? (scatter(index) - 0.5) * 0.2 * this.#unit : 0;
      crate(
        pen,
        { x: Math.round(width / 2 + x + askew), y: height + y },
        this.#unit,
        isUp ? paintOf(index) : scatter(index) < 0.5 ? EXPORT_PAINT : EXPORT_SHADE,
      );
    }
  }
}

export function paintOf(index: number): string {
  return PAINTS[Math.floor(scatter(7 * index) * PAINTS.length)] as string;
}

/** A crate for each card at first, and then fewer and fewer, so that no heap outgrows its `room`. */
export function cratesFor(cards: number, room: number): number {
  return Math.min(Math.ceil(cards), Math.ceil(room * (1 - Math.exp(-cards / LARGE))));
}
