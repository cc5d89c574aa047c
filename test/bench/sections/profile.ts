/** A CPU profile of the product's Worker with 100 tables flat out, through workerd's inspector. */
import { writeFileSync } from "node:fs";
import { openProduct } from "../load/ciq.ts";
import { flatOut, grow, measure, warmUp } from "../load/drive.ts";
import { profiled } from "../profiler.ts";
import { figure, markdown, sum } from "../report.ts";
import { BUILT, startWorker, withServer } from "../workerd.ts";

const FILE = "bench.cpuprofile";
const SHOWN = 25;

/** Each function's share of the samples, alone and with what it calls, the largest first. */
function topFunctions({ nodes }) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const totals = new Map();
  const visit = ({ callFrame: { functionName, lineNumber }, hitCount = 0, children = [] }) => {
    const name = `${functionName || "(anonymous)"}${lineNumber < 0 ? "" : `:${lineNumber + 1}`}`;
    const all = hitCount + sum(children.map((child) => visit(byId.get(child))));
    const before = totals.get(name) ?? { self: 0, all: 0 };
    totals.set(name, { self: before.self + hitCount, all: before.all + all });
    return all;
  };
  const samples = visit(nodes[0]);
  return [...totals]
    .sort(([, a], [, b]) => b.self - a.self)
    .slice(0, SHOWN)
    .map(([name, { self, all }]) => [`\`${name}\``, ...[self, all].map((hits) => ((100 * hits) / samples).toFixed(1))]);
}

export function profile({ scale }) {
  return withServer(startWorker([BUILT], { inspectorPort: 0 }), async (worker) => {
    const server = { ...worker, open: () => openProduct(worker.origin) };
    const tables = await grow(await warmUp(server), 100, server);
    const { result, profile } = await profiled(server, () => measure(server, () => flatOut(tables, 5 * scale)));

    writeFileSync(FILE, JSON.stringify(profile));
    console.log(markdown(["function:line of dist/worker/index.js", "self %", "with callees %"], topFunctions(profile)));
    console.log(`\n${figure(result.cpuPerMove)} ms of CPU a move while profiled. Open ${FILE} in Chrome's DevTools.\n`);
    return [];
  });
}
