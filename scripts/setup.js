// Installs what is missing and builds what is stale. Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { requireNode } from "../worker/launcher/node-version.js";

const INSTALLED = "node_modules/.ciq-installed";
const BUILT = "dist/.built";
const SOURCES = ["package.json", "wrangler.toml", "vite.config.ts", "scripts", "worker", "web"];

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesIn(join(path, name)));
}

/**
 * Runs `work` unless `stamp` shows that it was done for these very files.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void} work
 * @returns {void}
 */
function unlessDone(stamp, inputs, work) {
  const hash = createHash("sha256").update(`${process.platform} ${process.arch}`);
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  work();
  writeFileSync(stamp, digest);
}

/**
 * Says nothing but `what` unless it fails.
 * @param {string} what
 * @param {string} command
 * @returns {void}
 */
function run(what, command) {
  console.error(`${what}…`);
  const { status, stdout, stderr } = spawnSync(command, { shell: true, encoding: "utf8" });
  if (status === 0) return;
  console.error(`${stdout}${stderr}\nciq-live: "${command}" failed`);
  process.exit(1);
}

// Vite, which builds the pages, needs these.
requireNode([
  [20, 19],
  [22, 12],
]);
// PowerShell drops the `--` of `npm run deploy -- --dry-run`. npm then keeps the flag for itself, and would really deploy.
if (process.env.npm_lifecycle_event === "predeploy" && process.env.npm_config_dry_run === "true") {
  console.error('ciq-live: nothing was deployed. For a dry run, use "npm run deploy:check"');
  process.exit(1);
}
process.chdir(fileURLToPath(new URL("..", import.meta.url)));

unlessDone(INSTALLED, ["package-lock.json"], () => {
  // As `prepare`, this script is run by an npm that has just done the installing.
  const installed = process.env.npm_lifecycle_event === "prepare" && existsSync("node_modules/vite");
  if (!installed) run("Installing", "npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run");
});
unlessDone(BUILT, SOURCES, () => run("Building", "node --import tsx scripts/build.ts"));
