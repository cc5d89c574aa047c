/** A shipment: crates are tossed aboard as its cards count up, the vessel crosses, and they are tossed ashore. */

import { ACE, KING, QUEEN, rankOf } from "../../../../worker/game/engine/index.ts";
import { t } from "../../../i18n/index.ts";
import { landedShare, type Shipment, TOSS_MS } from "../../model/effects.ts";
import { paintOf } from "./heap.ts";
import {
  along,
  caption,
  crate,
  disc,
  drawAt,
  EXPORT_PAINT,
  GOLD,
  INK,
  type Point,
  progress,
  type Surface,
  scatter,
} from "./surface.ts";

/** A boat, a barge and a freighter. Each floats at the origin, heads right, and is drawn in tenths of a crate. */
const VESSELS = [
  { hull: "M-16-6h28l6-3-6 11h-25z", cabin: "M-14-6v-7h3v-4h3v4h2v7z", deck: -5, bays: 2, tiers: 2, stern: -16 },
  { hull: "M-28-6h56l-3 8h-50z", cabin: "M-26-6v-11h9v11z", deck: -15, bays: 5, tiers: 2, stern: -28 },
  { hull: "M-38-8h66l3-3h10l-9 14h-66z", cabin: "M-35-8v-16h3v-7h5v7h4v16z", deck: -21, bays: 6, tiers: 3, stern: -38 },
] as const;
const BAY = 8;
/** No more crates than this are in the air for one card, or for one landing. */
const MOST_TOSSED = 30;
const LINGER_MS = 900;

export interface Voyage {
  from: number;
  to: number;
  vessel: number;
}

/** Where a voyage starts and ends, and whether it heads left or right. */
function routeOf({ ports, unit }: Surface, { from, to }: Voyage): { start: Point; end: Point; heading: number } | null {
  const [start, end] = [ports[from]?.dock, ports[to]?.dock];
  if (!start || !end) return null;
  const heading = Math.sign(end.x - start.x) || 1;
  return { start: { x: start.x + heading * unit, y: start.y }, end: { x: end.x - heading * unit, y: end.y }, heading };
}

/** `load` runs from 0 to 1. */
function drawVessel(surface: Surface, voyage: Voyage, place: Point, heading: number, load: number, roll = 0): void {
  const { pen, unit, ports } = surface;
  const { hull, cabin, deck, bays, tiers, stern } = VESSELS[voyage.vessel] ?? VESSELS[0];
  drawAt(pen, place, unit / 10, roll, () => {
    pen.scale(heading, 1);
    const floor = voyage.vessel === 2 ? -8 : -6;
    for (let index = 0; index < Math.ceil(load * bays * tiers); index++)
      crate(
        pen,
        { x: deck + BAY * ((index % bays) + 0.5), y: floor - 6 * Math.floor(index / bays) },
        BAY,
        paintOf(index),
      );
    Object.assign(pen, { fillStyle: "#fff", strokeStyle: "#fff", lineWidth: 1.2, lineJoin: "round" });
    pen.fill(new Path2D(cabin));
    pen.fillStyle = ports[voyage.from]?.colour ?? INK;
    pen.fill(new Path2D(hull));
    pen.stroke(new Path2D(hull));
    pen.fillRect(stern + 4, voyage.vessel === 2 ? -21 : -11 - 4 * voyage.vessel, 4 + voyage.vessel, 2.5);
    pen.fillStyle = "#fffc";
    pen.fillRect(stern - 2, 2, -2 * stern + 2, 1.6);
  });
}

function drawWake({ pen, unit }: Surface, start: Point, end: Point): void {
  const count = Math.floor(Math.hypot(end.x - start.x, end.y - start.y) / unit);
  pen.fillStyle = "#fffa";
  pen.beginPath();
  for (let index = 0; index < count; index++) {
    const { x, y } = along(start, end, index / count);
    pen.moveTo(x, y);
    pen.arc(x, y, unit * (0.08 + (0.16 * index) / count), 0, 2 * Math.PI);
  }
  pen.fill();
}

/** The vessel of the latest shipment stays where it landed, with its wake. A smuggler's waits to set out. */
export function drawMoored(surface: Surface, voyage: Voyage, isWaiting: boolean): void {
  const route = routeOf(surface, voyage);
  if (!route) return;
  const place = isWaiting ? route.start : route.end;
  drawWake(surface, route.start, route.end);
  drawVessel(surface, voyage, place, route.heading, isWaiting ? 0.5 : 0);
}

export function shipmentEnd({ landedAt }: Shipment): number {
  return landedAt + LINGER_MS;
}

/** `topOf` gives the top of a port's heap. With `stays`, the vessel does not fade at the end. */
export function drawShipment(
  surface: Surface,
  shipment: Shipment,
  now: number,
  topOf: (seat: number) => Point,
  stays: boolean,
): void {
  const route = routeOf(surface, shipment);
  if (!route) return;
  const { pen, unit } = surface;
  const { from, to, lifts, size, sailsAt, docksAt, at, landedAt } = shipment;
  const { start, end, heading } = route;
  const sailed = progress(now, sailsAt, docksAt - sailsAt);
  const place = along(start, end, sailed * sailed * (3 - 2 * sailed));
  const aboard = lifts.reduce(
    (sum, lift) => sum + lift.count * progress(now, lift.at + TOSS_MS / 2, TOSS_MS),
    size - shipment.cargo,
  );

  pen.globalAlpha = stays ? 1 : 1 - progress(now, landedAt, LINGER_MS / 2);
  drawWake(surface, start, place);
  drawVessel(
    surface,
    shipment,
    place,
    heading,
    aboard / size - landedShare(shipment, now + TOSS_MS),
    -0.09 * heading * Math.sin(Math.PI * sailed),
  );
  pen.globalAlpha = 1;

  const deck = { x: place.x, y: place.y - unit };
  for (const { at, source, count } of lifts) {
    const pile = source === "stock" ? surface.stock : topOf(from);
    toss(surface, pile, deck, count, now - at, TOSS_MS / 2, source === "export" ? EXPORT_PAINT : null);
  }
  toss(surface, deck, topOf(to), size, now - docksAt, landedAt - at, null);
  const side = start.x < surface.width / 2 ? 1 : -1;
  if (now < (sailsAt + docksAt) / 2)
    drawCount(surface, shipment, now, side, { x: place.x + side * (3.4 + shipment.vessel * 1.2) * unit, y: place.y });
  drawLanding(surface, shipment, now);
}

/** Crates leave one after another for `spreadMs`, and `elapsed` is the time since the first did. */
function toss(
  { pen, unit }: Surface,
  from: Point,
  to: Point,
  count: number,
  elapsed: number,
  spreadMs: number,
  paint: string | null,
): void {
  const tossed = Math.min(count, MOST_TOSSED);
  const width = unit * Math.min(6, Math.sqrt(count));
  for (let index = 0; index < tossed; index++) {
    const share = (elapsed - (spreadMs * index) / tossed) / TOSS_MS;
    if (share <= 0 || share >= 1) continue;
    const aside = scatter(index) - 0.5;
    const place = along(
      { x: from.x + (aside * width) / 2, y: from.y },
      { x: to.x + aside * width, y: to.y },
      share,
      unit * (2.5 + 2 * scatter(index + 9)),
    );
    drawAt(pen, place, 1, 5 * aside * (1 - share), () => crate(pen, { x: 0, y: 0 }, unit, paint ?? paintOf(index)));
  }
}

/** The cargo so far, which swells at each card. A Queen says that she doubles, and a King or an Ace that all goes. */
function drawCount({ pen, unit }: Surface, { counts }: Shipment, now: number, side: number, place: Point): void {
  const { number, play } = t();
  for (const [index, { at, card, cargo }] of counts.entries()) {
    const rank = rankOf(card);
    const word = rank === QUEEN ? `×${number(2)}` : (rank === KING || rank === ACE) && play.all;
    const risen = progress(now, at, 600);
    if (!word || cargo === (counts[index - 1]?.cargo ?? 0) || risen % 1 === 0) continue;
    pen.globalAlpha = Math.min(1, 3 * (1 - risen));
    caption(pen, word, { x: place.x + side * (3.2 + risen) * unit, y: place.y - risen * unit }, 1.5 * unit, "#fff");
    pen.globalAlpha = 1;
  }
  const latest = counts.findLast(({ at }) => at <= now);
  if (!latest?.cargo) return;
  const swell = 1 + 0.5 * (1 - progress(now, latest.at, 160));
  drawAt(pen, place, swell, 0, () =>
    caption(pen, number(latest.cargo), { x: 0, y: 0 }, unit * (1.3 + Math.min(1, latest.cargo / 50)), GOLD),
  );
}

/** Dust, and the size of the hit. */
function drawLanding({ pen, unit, ports }: Surface, { to, size, cargo, at, landedAt }: Shipment, now: number): void {
  const yard = ports[to]?.yard;
  const share = progress(now, at, landedAt + LINGER_MS - at);
  if (!yard || share === 0) return;
  const weight = Math.min(1, size / 60);
  const blown = progress(now, at, landedAt + 300 - at);
  pen.globalAlpha = 0.7 * (1 - blown);
  for (let puff = 0; puff < 4 + 10 * weight; puff++) {
    const x =
      yard.x + (puff % 2 ? 1 : -1) * yard.width * (0.1 + (0.15 + 0.4 * weight) * scatter(puff) * Math.sqrt(blown));
    disc(
      pen,
      { x, y: yard.y - unit * (0.3 + 2 * blown * scatter(puff + 5)) },
      unit * (0.3 + blown * (0.4 + weight)),
      "#fff",
    );
  }
  pen.globalAlpha = Math.min(1, 4 * (1 - share));
  const height = Math.min(0.8 * yard.height, unit * (1.5 + 2.6 * weight));
  const place = { x: yard.x, y: Math.max(height, yard.y - yard.height * (0.45 + 0.15 * share)) };
  const swell = 1 + 0.6 * (1 - progress(now, at, 140));
  if (cargo > 0)
    drawAt(pen, place, swell, -0.08, () =>
      caption(pen, `+${t().number(cargo)}`, { x: 0, y: 0 }, height, weight < 0.5 ? "#fff" : GOLD),
    );
  pen.globalAlpha = 1;
}
