import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { startSite } from "../support/remote.ts";
import { restartServer } from "../support/server.ts";

test("rounds that end as the server is killed are each rated once, with no visit to their tables", async () => {
  const data = mkdtempSync(join(tmpdir(), "ciq-"));
  let site = await startSite({ data });
  onTestFinished(() => site.stop().then(() => rmSync(data, { recursive: true, maxRetries: 5 })));
  const peers = [];
  for (let table = 0; table < 12; table++) {
    peers.push(await site.join(await site.create({ seats: 2, bots: ["easy"] }), "Ann"));
    peers.at(-1).send({ type: "start" });
  }
  await Promise.all(peers.map((peer) => peer.until(({ phase }) => phase === "playing")));

  for (const peer of peers) peer.send({ type: "leave" });
  await Promise.all(peers.map((peer) => peer.until(({ you }) => you.seat === null)));
  site = await restartServer(site, startSite);
  await expect.poll(async () => (await site.me("Ann")).body.rounds).toBe(12);
});
