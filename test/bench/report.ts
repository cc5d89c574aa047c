export const sum = (values) => values.reduce((total, value) => total + value, 0);
export const mean = (values) => sum(values) / values.length;
export const median = (values) => percentile(values, 50);

/** By nearest rank. NaN with no values, so that a section that measured nothing shows it. */
export function percentile(values, percent) {
  return values.toSorted((a, b) => a - b)[Math.ceil((values.length * percent) / 100) - 1] ?? Number.NaN;
}

/** Three significant figures, or the whole number if that has more. */
export function figure(value) {
  return (value >= 100 ? Math.round(value) : Number(value.toPrecision(3))).toLocaleString("en", {
    maximumFractionDigits: 6,
  });
}

export function markdown(header, rows) {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
