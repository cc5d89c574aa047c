/** The servers that are compared. Starting one gives its `pid`, `open()` for a table in play, and `stop()`. */
import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "../support/server.ts";
import { openFloor, openProduct } from "./load/ciq.ts";
import { mean } from "./report.ts";
import { workerdUnder } from "./usage.ts";
import { FLOOR, startMetered, startWorker, withServer } from "./workerd.ts";

const PEERS = join(import.meta.dirname, "peers");
/** Enough for every player's list of remembered moves to fill, after which a table grows no more. */
const SAMPLED_MOVES = 500;

export const SUBJECTS = {
  product: { title: "ciq-live", durable: true, start: startProduct },
  floor: { title: "floor", durable: true, start: startFloor },
  memory: { title: "boardgame.io, memory", durable: false, start: () => startPeer("boardgame") },
  flatfile: { title: "boardgame.io, FlatFile", durable: false, start: () => startPeer("boardgame", "flatfile") },
  colyseus: { title: "Colyseus", durable: false, start: () => startPeer("colyseus") },
  patch: { title: "Colyseus, `broadcastPatch()`", durable: false, start: () => startPeer("colyseus", "patch") },
};

async function startProduct() {
  const server = await startServer({ seed: null });
  return {
    pid: workerdUnder(server.pid),
    open: (options) => openProduct(server.origin, options),
    stop: () => server.stop(),
  };
}

let sample = null;

async function startFloor() {
  sample ??= await withServer(startMetered(), sampleProduct);
  const server = await startWorker([FLOOR], { bindings: { SAMPLE: sample } });
  return { ...server, open: (options) => openFloor(server.origin, options) };
}

/** What the floor imitates: the size of the product's row move by move, and the real frame nearest to the mean size. */
async function sampleProduct(server) {
  const table = await openProduct(server.origin);
  const setUp = (await server.counts()).stateSizes.length;
  const frames = [];
  for (let move = 0; move < SAMPLED_MOVES; move++) {
    await table.move();
    frames.push(table.clients[0].frame);
  }
  table.close();

  const size = mean(frames.map((frame) => frame.length));
  const { seq, ...rest } = frames
    .sort((a, b) => Math.abs(a.length - size) - Math.abs(b.length - size))
    .map((frame) => JSON.parse(frame))
    .find((state) => state.phase === "playing" && state.windows.length === 0);
  const stateSizes = (await server.counts()).stateSizes.slice(setUp);
  if (stateSizes.length < SAMPLED_MOVES) throw new Error("The meter did not see the state written for every move");
  return { stateSizes, restOfFrame: JSON.stringify(rest).slice(1) };
}

let peersBuilt = false;

function buildPeers() {
  const changedAt = (file) => statSync(join(PEERS, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const run = (command) => execSync(command, { cwd: PEERS, stdio: ["ignore", "ignore", "inherit"] });
  if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
    console.error("Installing the peers…");
    run("npm ci --ignore-scripts --no-audit --no-fund");
  }
  run("npm run build");
  peersBuilt = true;
}

async function startPeer(name, variant = "") {
  if (!peersBuilt) buildPeers();
  const { open } = await import(`./peers/${name}-client.ts`);
  const cwd = mkdtempSync(join(tmpdir(), "ciq-"));
  const child = spawn(process.execPath, [join(PEERS, `dist/${name}.js`), variant], {
    cwd,
    env: { ...process.env, NODE_ENV: "production" },
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  const exited = once(child, "exit");
  const [port] = await Promise.race([once(child, "message"), exited.then(() => [])]);
  if (!port) throw new Error(`${name} did not start`);
  return {
    pid: child.pid,
    open: () => open(`http://127.0.0.1:${port}`),
    async stop() {
      child.kill("SIGKILL");
      await exited;
      rmSync(cwd, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
