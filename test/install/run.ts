/** Installs the package in empty folders, from its tarball and from git, and uses it as the docs say. It needs the npm registry. */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { devDependencies, version } from "../../package.json";
import { createApi } from "../../web/client/node.ts";
import { exampleBot } from "../support/example-bot.ts";
import { addressPrinted, isListening } from "../support/server.ts";
import { NO_WAITS } from "../support/site.ts";

const PATIENCE_MS = 600_000;
const PLAIN_USE = `const table = document.createElement("ciq-table");
table.addEventListener("ciq:token-needed", ({ detail }) => { table.token = detail.reason; });
// @ts-expect-error
table.token = 7;`;
const JSX_USE = `export const right = [<ciq-table room="den" seats={2} />, <ciq-table token="a.b.c" />];
// @ts-expect-error
export const wrong = <ciq-table mode="blitz" />;`;
const scratch = mkdtempSync(join(tmpdir(), "ciq-install-"));

function run(cwd, command, ...args) {
  return execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe", timeout: PATIENCE_MS }).trim();
}

async function checkServing(cwd) {
  const npx = spawn("npx", ["--no", "--", "ciq-live", "--port", "0"], { cwd });
  const { origin } = await addressPrinted(npx);
  try {
    const [script] = /\/assets\/[^"]+\.js/.exec(await (await fetch(origin)).text());
    for (const path of [script, "/embed.js"]) assert.equal((await fetch(origin + path)).status, 200, path);

    const pace = { ...NO_WAITS, restMs: 100, fireMs: 200 };
    const { url } = await createApi(origin).createTable({ winsNeeded: 1, bots: ["easy"], pace });
    writeFileSync(join(cwd, "bot.mjs"), exampleBot());
    assert.match(run(cwd, process.execPath, "bot.mjs", url), / won$/);
  } finally {
    npx.kill();
  }
  for (let waited = 0; await isListening(origin); waited += 100) {
    assert.ok(waited < 30_000, "the server outlived npx");
    await sleep(100);
  }
}

function checkTypes(cwd) {
  writeFileSync(join(cwd, "measure.mjs"), exampleBot("measure"));
  assert.match(run(cwd, process.execPath, "measure.mjs"), /^won \d+ of 200/);
  const puzzle = 'console.log((await import("ciq-live/puzzles")).dailyPuzzle("2027-01-31").position.seats.length)';
  assert.equal(run(cwd, process.execPath, "--input-type=module", "--eval", puzzle), "3");

  copyFileSync("test/install/consumer.mts", join(cwd, "consumer.mts"));
  const tsc = resolve("node_modules/typescript/bin/tsc");
  for (const module of ["nodenext", "preserve"]) {
    run(cwd, process.execPath, tsc, "--noEmit", "--strict", "--module", module, "consumer.mts");
  }
  const compile = (file, text, ...flags) => {
    writeFileSync(join(cwd, file), `import "ciq-live/embed";\n${text}`);
    run(
      cwd,
      process.execPath,
      tsc,
      "--noEmit",
      "--strict",
      "--module",
      "preserve",
      "--jsx",
      "react-jsx",
      ...flags,
      file,
    );
  };
  compile("plain.ts", PLAIN_USE);
  run(cwd, "npm", "install", "--no-audit", "--no-fund", "@types/react@19", "preact@10");
  compile("react.tsx", JSX_USE);
  compile("preact.tsx", JSX_USE, "--jsxImportSource", "preact");
  run(cwd, "npm", "install", "--no-audit", "--no-fund", `preact@${devDependencies.preact}`);
  compile("preact.tsx", JSX_USE, "--jsxImportSource", "preact");
}

async function checkInstall(kind, source) {
  const cwd = join(scratch, kind);
  mkdirSync(cwd);
  run(cwd, "npm", "install", "--prefix", ".", "--no-audit", "--no-fund", source);
  for (const tool of ["wrangler", "vite", "typescript", "tsx"]) {
    assert.ok(!existsSync(join(cwd, "node_modules", tool)), `${tool} was installed`);
  }
  assert.equal(run(cwd, "npx", "--no", "--", "ciq-live", "--version"), version);
  assert.match(run(cwd, "npx", "--no", "--", "ciq-live", "--help"), /--port/);
  checkTypes(cwd);
  await checkServing(cwd);
  console.log(`Installed from ${kind}: the launcher, a match, the libraries and their types work`);
}

try {
  const tarball = run(".", "npm", "pack", "--silent", "--pack-destination", scratch).split("\n").at(-1);
  await checkInstall("tarball", join(scratch, tarball));
  await checkInstall("git", `git+${pathToFileURL(".")}#${run(".", "git", "rev-parse", "HEAD")}`);
} finally {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
}
