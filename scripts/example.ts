/** `npm run example -- [--port N] [--options JSON]`: the site of docs/example-site, and a game of its own for it to use. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { getRequestListener } from "@hono/node-server";
import { createSite } from "../docs/example-site/site.ts";
import { newSite } from "../worker/launcher/new-site.ts";

const NAME = "club.example";

const { values } = parseArgs({
  options: {
    port: { type: "string", default: "3000" },
    options: { type: "string", default: '{"seats":2,"winsNeeded":1}' },
  },
});

const server = createServer();
await once(server.listen(Number(values.port), "127.0.0.1"), "listening");
const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
const { secret, webhook } = newSite(`${origin}/webhook`);

const data = mkdtempSync(join(tmpdir(), "ciq-example-"));
const launcher = spawn(process.execPath, ["worker/launcher/bin.js", "--port", "0", "--data", data], {
  env: { ...process.env, SITES: JSON.stringify({ [NAME]: { secret, webhook } }) },
  stdio: ["ignore", "pipe", "inherit"],
});
launcher.on("exit", () => {
  rmSync(data, { recursive: true, force: true, maxRetries: 5 });
  process.exit();
});
for (const event of ["SIGINT", "SIGTERM", "exit"]) process.on(event, () => launcher.kill());

const game = /http:\S+/.exec(String(await once(launcher.stdout, "data")))?.[0] ?? "";
const site = await createSite({
  game,
  name: NAME,
  secret,
  webhookSecret: webhook?.secret ?? "",
  options: JSON.parse(values.options),
});
server.on("request", getRequestListener(site.fetch));
console.log(
  `The example site is running at ${origin}\nIts game is at ${game}. Ctrl-C stops both, and forgets everything.`,
);
