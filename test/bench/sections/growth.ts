/** Whether a move costs more at a busier server, later in a round, or before a crowd. */
import { openProduct } from "../load/ciq.ts";
import { counted, grow, measure, paced, warmUp } from "../load/drive.ts";
import { dawdle } from "../load/moves.ts";
import { figure } from "../report.ts";
import { SUBJECTS } from "../subjects.ts";
import { startMetered, withServer } from "../workerd.ts";

const WATCHERS = 100;

async function cpuPerMove(server, load) {
  return (await measure(server, load)).cpuPerMove;
}

function growthRow(what, from, to) {
  const measured = `${figure(to / from)}× (${figure(from)} to ${figure(to)} ms)`;
  return [what, measured];
}

export function crowding({ scale }) {
  return withServer(SUBJECTS.product.start(), async (server) => {
    const tables = await warmUp(server);
    const few = await cpuPerMove(server, () => paced(tables, Math.ceil(10 * scale)));
    await grow(tables, 250, server);
    const many = await cpuPerMove(server, () => paced(tables, Math.ceil(5 * scale)));
    return [growthRow("CPU a move, from 25 tables to 250", few, many)];
  });
}

/** Compares the twenty moves round the 10th with the twenty round the 1,000th. */
export function longRound({ scale }) {
  return withServer(SUBJECTS.product.start(), async (server) => {
    const warm = await grow([], 10, server);
    await counted(warm, 400, dawdle);
    for (const table of warm) table.close();

    const tables = await grow([], Math.ceil(20 * scale), server);
    const early = await cpuPerMove(server, () => counted(tables, 20, dawdle));
    await counted(tables, 970, dawdle);
    const late = await cpuPerMove(server, () => counted(tables, 20, dawdle));
    if (tables.some((table) => table.stateOf(0).round > 1)) throw new Error("A round ended before its 1,000th move");
    return [growthRow("CPU a move, from a round's 10th move to its 1,000th", early, late)];
  });
}

async function viewsBuilt(server, watchers) {
  const table = await openProduct(server.origin, { watchers });
  const { views } = await server.counts();
  const moves = await counted([table], 50, dawdle);
  return ((await server.counts()).views - views) / moves.length;
}

async function cpuOfWatchers(server, moves) {
  await warmUp(server);
  const cpuWith = async (watchers) => {
    const table = await server.open({ watchers });
    return cpuPerMove(server, () => counted([table], moves));
  };
  const alone = await cpuWith(0);
  return (await cpuWith(WATCHERS)) - alone;
}

export async function watchers({ scale }) {
  const views = await withServer(startMetered(), (server) => viewsBuilt(server, WATCHERS));
  const added = (name) => withServer(SUBJECTS[name].start(), (server) => cpuOfWatchers(server, Math.ceil(500 * scale)));
  const [product, floor] = [await added("product"), await added("floor")];
  return [
    [`views built a move, with ${WATCHERS} watchers`, figure(views)],
    ["CPU that they add to a move", `${figure(product)} ms; sending alone, on the floor, ${figure(floor)} ms`],
  ];
}
