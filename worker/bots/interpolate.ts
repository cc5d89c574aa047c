/** The `y` at `x` on the line through these points, which are in order of `x`. Beyond either end it is level. */
export function interpolate(points: readonly (readonly [x: number, y: number])[], x: number): number {
  const [x0, y0] = points.findLast(([at]) => at <= x) ?? points[0] ?? [0, 0];
  const [x1, y1] = points.find(([at]) => at > x) ?? [x0, y0];
  return x1 === x0 ? y0 : y0 + ((y1 - y0) * (x - x0)) / (x1 - x0);
}
