/** Latency, throughput and memory, beside the floor and the peers. */
import { flatOut, grow, measure, paced, warmUp } from "../load/drive.ts";
import { figure, markdown, median, percentile } from "../report.ts";
import { SUBJECTS } from "../subjects.ts";
import { residentMb } from "../usage.ts";
import { withServer } from "../workerd.ts";

/** In order of size, since each adds to the tables of the one before. */
export const LOADS = {
  one: {
    tables: 1,
    drive: (tables, scale) => flatOut(tables, 10 * scale),
    figures: { latency: "median, one table (ms)" },
    read: ({ latencies }) => ({ latency: median(latencies) }),
  },
  flat: {
    tables: 100,
    drive: (tables, scale) => flatOut(tables, 3 * scale),
    figures: {
      perSecond: "moves/s, 100 tables flat out",
      cpu: "… CPU a move (ms)",
      serverShare: "… the server's share of a core (%)",
      loadShare: "… the load's share of a core (%)",
    },
    read: ({ perSecond, cpuPerMove, serverShare, loadShare }) => ({
      perSecond,
      cpu: cpuPerMove,
      serverShare: 100 * serverShare,
      loadShare: 100 * loadShare,
    }),
  },
  paced: {
    tables: 250,
    drive: (tables, scale) => paced(tables, Math.ceil(15 * scale)),
    figures: { p50: "median, 250 tables at a move a second (ms)", p99: "… p99 (ms)", memory: "… resident memory (MB)" },
    read: ({ latencies }, { pid }) => ({
      p50: median(latencies),
      p99: percentile(latencies, 99),
      memory: residentMb(pid),
    }),
  },
};

/** The figures that are also given as the product's over another subject's. */
const RATIOS = [
  ["median latency, one table", "latency", "floor"],
  ["median latency, one table", "latency", "memory"],
  ["moves/s, 100 tables", "perSecond", "floor"],
  ["moves/s, 100 tables", "perSecond", "memory"],
  ["moves/s, 100 tables", "perSecond", "flatfile"],
  ["p99 latency, 250 tables", "p99", "floor"],
  ["memory, 250 tables", "memory", "floor"],
];

async function batchOn(server, loads, scale) {
  const tables = await warmUp(server);
  const figures = {};
  for (const { tables: count, drive, read } of loads) {
    const used = await grow(tables, count, server);
    Object.assign(figures, read(await measure(server, () => drive(used, scale)), server));
  }
  for (const table of tables) table.close();
  return figures;
}

export async function speed({ subjects, loads: names, batches, scale }) {
  const loads = names.map((name) => LOADS[name]);
  const results = Object.fromEntries(subjects.map((name) => [name, []]));
  for (let batch = 1; batch <= batches; batch++) {
    // Back and forth, so that a drift in the machine favours nobody.
    for (const name of batch % 2 ? subjects : subjects.toReversed()) {
      const figures = await withServer(SUBJECTS[name].start(), (server) => batchOn(server, loads, scale));
      results[name].push(figures);
      console.error(
        `  ${batch}/${batches} ${name}:`,
        ...Object.entries(figures).map(([key, value]) => `${key} ${figure(value)}`),
      );
    }
  }

  const middle = (name, key) => median(results[name].map((figures) => figures[key]));
  const labels = Object.assign({}, ...loads.map((load) => load.figures));
  const comparison = markdown(
    ["", ...subjects.map((name) => SUBJECTS[name].title)],
    [
      ["on disk before players hear", ...subjects.map((name) => (SUBJECTS[name].durable ? "yes" : "no"))],
      ...Object.entries(labels).map(([key, label]) => [label, ...subjects.map((name) => figure(middle(name, key)))]),
    ],
  );
  console.log(`${comparison}\n`);

  const measured = RATIOS.filter(([, key, other]) => labels[key] && results.product && results[other]);
  return measured.map(([what, key, other]) => [
    `${what}, against ${SUBJECTS[other].title}`,
    `${figure(middle("product", key) / middle(other, key))}×`,
  ]);
}
