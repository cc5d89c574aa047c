/** The moments that are not shipments. Each is drawn `elapsed` milliseconds after it strikes. */

import { type Effect, type Shipment, SPLASH_MS, THROW_MS } from "../../model/effects.ts";
import {
  along,
  disc,
  drawAt,
  EXPORT_PAINT,
  GOLD,
  INK,
  PAINTS,
  type Point,
  type PortPlaces,
  progress,
  type Surface,
  scatter,
} from "./surface.ts";

export type Moment = Exclude<Effect, Shipment>;

export const MOMENT_MS: Record<Moment["kind"], number> = {
  sabotage: 600,
  fired: 1_200,
  ousted: 1_200,
  hired: 450,
  draw: 450,
  stockOut: 1_400,
  out: 2_800,
};

const BLAST = "M0-34 7-15 24-27 18-7 36-2 18 7 27 25 7 17 0 35-8 16-26 26-18 6-35-3-17-8-24-28-7-15z";

function workerAt({ unit, forward }: Surface, { yard }: PortPlaces): Point {
  return { x: yard.x - forward * (yard.width / 2 - 1.3 * unit), y: yard.y - 2.2 * unit };
}

/** Sparks that fly out from a point, fall a little and shrink. */
function burst({ pen, unit }: Surface, centre: Point, share: number, reach: number, colours: string[]): void {
  if (share <= 0 || share >= 1) return;
  for (let spark = 0; spark < 22; spark++) {
    const far = unit * reach * (1 - (1 - share) ** 3) * (0.55 + 0.45 * scatter(spark));
    const place = {
      x: centre.x + far * Math.cos(2.4 * spark),
      y: centre.y + far * Math.sin(2.4 * spark) + unit * share * share,
    };
    disc(pen, place, unit * 0.09 * reach * (1 - share), colours[spark % colours.length] as string);
  }
}

function ring({ pen, unit }: Surface, { x, y }: Point, share: number, reach: number): void {
  if (share <= 0 || share >= 1) return;
  Object.assign(pen, { strokeStyle: "#fff", lineWidth: 0.3 * unit * (1 - share) });
  pen.beginPath();
  pen.ellipse(x, y, unit * reach * share, 0.3 * unit * reach * share, 0, 0, 2 * Math.PI);
  pen.stroke();
}

function drawSabotage(surface: Surface, from: PortPlaces, to: PortPlaces, elapsed: number): void {
  const { pen, unit } = surface;
  const target = workerAt(surface, to);
  const share = progress(elapsed, 0, MOMENT_MS.sabotage);
  if (elapsed >= 0) {
    const size = (unit / 10) * Math.sin(Math.PI * Math.min(1, 2 * share));
    for (const [scale, colour] of [
      [1, "#e4632d"],
      [0.62, GOLD],
    ] as const) {
      pen.fillStyle = colour;
      drawAt(pen, target, scale * size, scale, () => pen.fill(new Path2D(BLAST)));
    }
    burst(surface, target, share, 4.5, [GOLD, "#fff"]);
    return;
  }
  drawAt(pen, along(from.yard, target, 1 + elapsed / THROW_MS, 5 * unit), unit / 10, elapsed / 60, () => {
    disc(pen, { x: 0, y: 0 }, 9.5, "#fff");
    disc(pen, { x: 0, y: 0 }, 8.5, INK);
    pen.fillRect(-2, -13, 4, 6);
    disc(pen, { x: 0, y: -15 }, 3 + 2 * scatter(elapsed), GOLD);
  });
}

/** The worker somersaults into the water. */
function drawDismissal(surface: Surface, port: PortPlaces, elapsed: number): void {
  const { pen, unit } = surface;
  const water = { x: port.dock.x + 2 * unit, y: port.dock.y };
  if (elapsed >= 0 && elapsed < SPLASH_MS) {
    drawAt(pen, along(workerAt(surface, port), water, elapsed / SPLASH_MS, 7 * unit), unit / 10, elapsed / 70, () => {
      pen.fillStyle = port.colour;
      pen.fill(new Path2D("M-13-2l7 3h12l7-3 1 4-8 4 3 12H4L0 11l-4 7h-5l3-12-8-4z"));
      disc(pen, { x: 0, y: -5 }, 6.5, "#e8b98c");
      pen.fillStyle = GOLD;
      pen.fill(new Path2D("M-7-9a7 7 0 0 1 14 0h3v2.5h-20V-9z"));
    });
  }
  const share = progress(elapsed, SPLASH_MS, 600);
  ring(surface, water, share, 4);
  burst(surface, water, share, 2.6, ["#fff", "#cfeaf2"]);
}

function drawFireworks(surface: Surface, { yard }: PortPlaces, elapsed: number): void {
  for (let rocket = 0; rocket < 7; rocket++) {
    const centre = {
      x: yard.x + (scatter(rocket) - 0.5) * yard.width,
      y: yard.y - yard.height * (0.3 + 0.6 * scatter(rocket + 3)),
    };
    const rising = progress(elapsed, 260 * rocket, 220);
    if (rising % 1 > 0) disc(surface.pen, along(yard, centre, rising), 0.25 * surface.unit, GOLD);
    burst(surface, centre, progress(elapsed, 260 * rocket + 220, 950), 4.5, [
      GOLD,
      PAINTS[rocket % PAINTS.length] as string,
    ]);
  }
}

export function drawMoment(surface: Surface, moment: Moment, elapsed: number): void {
  const { pen, ports, unit, stock } = surface;
  const share = progress(elapsed, 0, MOMENT_MS[moment.kind]);
  if (moment.kind === "stockOut") {
    for (const blast of [0, 200, 400]) ring(surface, stock, progress(elapsed, blast, 1_000), 30);
    return;
  }
  const port = ports[moment.kind === "sabotage" ? moment.to : moment.seat];
  if (!port) return;
  if (moment.kind === "sabotage") drawSabotage(surface, ports[moment.from] ?? port, port, elapsed);
  else if (moment.kind === "out") drawFireworks(surface, port, elapsed);
  else if (moment.kind === "hired") burst(surface, workerAt(surface, port), share, 3.2, ["#fff", GOLD]);
  else if (moment.kind !== "draw") drawDismissal(surface, port, elapsed);
  else {
    drawAt(
      pen,
      along(moment.source === "stock" ? stock : port.yard, port.yard, share, 4 * unit),
      unit / 10,
      6 * share,
      () => {
        pen.fillStyle = "#fff";
        pen.fillRect(-6, -8, 12, 16);
        pen.fillStyle = EXPORT_PAINT;
        pen.fillRect(-5, -7, 10, 14);
      },
    );
  }
}
