/** The launcher. It is built to dist/cli.js, beside the Worker and the pages that it serves. */
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { version } from "../../package.json";
import { HELP, readFlags } from "./flags.ts";
import { describeNewSite } from "./new-site.ts";
import { exitWithNpm, exitWithWorkerd } from "./processes.ts";
import { banner, serve, type WorkerConfig } from "./serve.ts";

/** Ctrl-C reaches workerd too, and may end it first. That is no failure, so wait for our own signal. */
const SIGNAL_GRACE_MS = 200;

function fail(message: string): never {
  console.error(`ciq-live: ${message.split("\n")[0]}`);
  process.exit(1);
}

async function launch(args: string[]): Promise<void> {
  const dist = dirname(fileURLToPath(import.meta.url));
  const workerConfig: WorkerConfig = JSON.parse(readFileSync(join(dist, "worker-config.json"), "utf8"));
  const flags = readFlags(args, workerConfig.bindings, process.env);
  if (flags.help || flags.version) {
    console.log(flags.help ? HELP : version);
  } else {
    exitWithNpm();
    exitWithWorkerd(() => setTimeout(() => fail("the Workers runtime has stopped"), SIGNAL_GRACE_MS));
    console.log(banner(flags, await serve(dist, workerConfig, flags)));
  }
}

try {
  const args = process.argv.slice(2);
  if (args[0] === "site") console.log(describeNewSite(args.slice(1)));
  else await launch(args);
} catch (error) {
  fail((error as Error).message);
}
