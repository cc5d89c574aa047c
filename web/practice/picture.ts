/** A picture of how a round was won, to send to other people. It is always in daylight colours, whatever the page's theme. */

import { type Card, rankOf, suitOf } from "../../worker/game/engine/index.ts";
import { rankText, t } from "../i18n/index.ts";
import { Heap } from "../table/view/scene/heap.ts";
import { caption, disc, drawAt, GOLD, INK } from "../table/view/scene/surface.ts";
import { PIPS } from "../ui/art/card.tsx";

export const [WIDTH, HEIGHT] = [1_200, 630];
const HORIZON = 400;
const QUAY = 500;
const CARD = { width: 124, height: 174 };
const FAN_WIDTH = 480;
const INKS = { S: "#16202c", C: "#16202c", H: "#c81e1e", D: "#c81e1e", joker: "#7444b0" };

interface Party {
  name: string;
  colour: string;
}

export interface Subject {
  headline: string;
  detail: string;
  winner: Party;
  /** Null if the round was not won by a shipment. */
  move: { target: Party; cards: Card[]; size: number } | null;
  /** Where the game is played. */
  address: string;
}

type Pen = CanvasRenderingContext2D;

function write(pen: Pen, text: string, x: number, y: number, size: number, colour: string, room: number): void {
  const font = (size: number): string => `800 ${size}px ${getComputedStyle(pen.canvas).fontFamily}`;
  Object.assign(pen, { font: font(size), fillStyle: colour, textAlign: "center", direction: t().direction });
  pen.font = font(size * Math.max(0.6, Math.min(1, room / pen.measureText(text).width)));
  pen.fillText(text, x, y, room);
}

/** Older browsers have no `roundRect`, but a thick line has round corners. */
function slab(pen: Pen, x: number, y: number, width: number, height: number, colour: string): void {
  Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: 24, lineJoin: "round" });
  for (const paint of ["strokeRect", "fillRect"] as const) pen[paint](x + 12, y + 12, width - 24, height - 24);
}

function drawHarbour(pen: Pen): void {
  const [sky, sea] = [pen.createLinearGradient(0, 0, 0, HORIZON), pen.createLinearGradient(0, HORIZON, 0, HEIGHT)];
  sky.addColorStop(0, "#fdeccb");
  sky.addColorStop(1, "#f9b98a");
  sea.addColorStop(0, "#6cc0d6");
  sea.addColorStop(1, "#2b86ad");
  pen.fillStyle = sky;
  pen.fillRect(0, 0, WIDTH, HORIZON);
  disc(pen, { x: WIDTH / 2, y: HORIZON }, 215, "#ffe9a899");
  pen.fillStyle = sea;
  pen.fillRect(0, HORIZON, WIDTH, HEIGHT - HORIZON);
}

function drawPort(pen: Pen, { name, colour }: Party, x: number): void {
  pen.fillStyle = "#5b3f26";
  for (const leg of [-120, -45, 30, 105]) pen.fillRect(x + leg, QUAY + 60, 16, 44);
  slab(pen, x - 150, QUAY, 300, 70, colour);
  write(pen, name, x, QUAY + 48, 38, "#fff", 270);
}

function drawCrown(pen: Pen, x: number): void {
  drawAt(pen, { x: x - 96, y: QUAY - 162 }, 8, 0, () => {
    const crown = new Path2D("m3 7 5 5 4-8 4 8 5-5-2 12H5z");
    Object.assign(pen, { fillStyle: GOLD, strokeStyle: INK, lineWidth: 0.8, lineJoin: "round" });
    pen.fill(crown);
    pen.stroke(crown);
  });
}

/** `side` is 1 where the page runs from left to right, and else -1. */
function drawCard(pen: Pen, card: Card, side: number): void {
  const { width, height } = CARD;
  const suit = suitOf(card) ?? "joker";
  slab(pen, -width / 2 - 3, -3, width + 6, height + 6, INK);
  slab(pen, -width / 2, 0, width, height, "#fff");
  write(pen, rankOf(card) > 0 ? rankText(rankOf(card)) : "★", -30 * side, 54, 50, INKS[suit], 52);
  const pip = (): void => pen.fill(new Path2D(PIPS[suit]));
  drawAt(pen, { x: -30 * side - 16, y: 64 }, 1.3, 0, pip);
  drawAt(pen, { x: 17 * side - 34, y: 96 }, 2.8, 0, pip);
}

export function drawPicture(pen: Pen, { headline, detail, winner, move, address }: Subject): void {
  const side = t().direction === "rtl" ? -1 : 1;
  const across = (offset: number): number => WIDTH / 2 + side * offset;
  const home = move ? across(-425) : across(0);
  drawHarbour(pen);
  write(pen, headline, WIDTH / 2, 92, 66, INK, WIDTH - 80);
  write(pen, detail, WIDTH / 2, 150, 34, "#5b3f26", WIDTH - 80);
  drawCrown(pen, home);
  drawPort(pen, winner, home);
  if (move) {
    const { target, cards, size } = move;
    const unit = size > 60 ? 28 : size > 24 ? 40 : 54;
    const heap = new Heap({ x: across(425), y: QUAY, width: 290, height: 260 }, unit, 1, 1.3);
    heap.draw(pen, size, 0);
    drawPort(pen, target, across(425));
    caption(pen, `+${t().number(size)}`, { x: across(425), y: heap.heightOf(size) - unit }, 76, GOLD);
    const gap = Math.min(CARD.width * 0.85, (FAN_WIDTH - CARD.width) / Math.max(1, cards.length - 1));
    for (const [index, card] of cards.entries()) {
      const offset = (index - (cards.length - 1) / 2) * gap;
      drawAt(pen, { x: across(offset), y: 255 + offset ** 2 / 1_500 }, 1, (side * offset) / 1_100, () =>
        drawCard(pen, card, side),
      );
    }
  }
  write(pen, `\u2066CIQ · ${address}\u2069`, WIDTH / 2, HEIGHT - (move ? 36 : 18), 26, "#fff", 500);
}
