/** What takes real time, so it all runs at once, each test on a server of its own. */
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, test, vi } from "vitest";
import { soak } from "../soak/soak.ts";
import { startSite } from "../support/remote.ts";
import { restartServer } from "../support/server.ts";
import { DRAW, ship } from "../support/site.ts";

vi.setConfig({ maxConcurrency: 6 });

/** No deadline is near, so the table may sleep. */
const LEISURELY = { mode: "turns", pace: { turnMs: 600_000 } };

async function ownSite(onTestFinished, variables) {
  const data = mkdtempSync(join(tmpdir(), "ciq-"));
  let current = await startSite({ data, variables });
  onTestFinished(() => current.stop().then(() => rmSync(data, { recursive: true, maxRetries: 5 })));
  const files = () => readdirSync(join(data, "ciq-live-Table")).filter((file) => !file.startsWith("metadata"));
  return {
    ...current,
    files,
    /** An object's database has a write-ahead log for just as long as the object is in memory. */
    isAwake: () => files().some((file) => file.endsWith("-wal")),
    crash: async () => (current = await restartServer(current, startSite)),
  };
}

describe.concurrent("in real time", () => {
  test("nothing is gone after the object has slept, and no player can tell", async ({ expect, onTestFinished }) => {
    const site = await ownSite(onTestFinished);
    const { ann, bob } = await site.duel(LEISURELY);
    const { now, ack, ...before } = await ann.move(ship(1, "6H TH"), { id: "shipped" });
    await bob.latest();
    const heard = bob.frames.length;
    expect(site.isAwake()).toBe(true);
    await expect.poll(site.isAwake).toBe(false);

    bob.send("ping");
    await bob.when(() => bob.pongs === 1);
    expect(site.isAwake()).toBe(false);
    expect(await ann.move(DRAW, { id: "shipped" })).toMatchObject({ ...before, ack: "shipped", events: [] });
    await bob.latest();
    expect(bob.frames).toHaveLength(heard);
    expect(await bob.move({ type: "fire", card: "KC" })).toMatchObject({ seq: before.seq + 1, turn: 1 });
  });

  test("a close that wakes a table pauses it as of then, and a sleeping table is kept", async ({
    expect,
    onTestFinished,
  }) => {
    const site = await ownSite(onTestFinished);
    const { id, ann, bob } = await site.duel(LEISURELY);
    const untouched = await site.create();
    await bob.close();
    await expect.poll(site.isAwake).toBe(false);
    const closedAt = Date.now();
    await ann.close();
    // Leaving ends the round, and so shows its Record.
    for (const name of ["Bob", "Ann"]) await (await site.join(id, name)).ask({ type: "leave" });
    const { log } = await site.get(`/tables/${id}/rounds/1`);
    expect(log[0].move.type).toBe("pause");
    expect(log[0].at).toBeGreaterThanOrEqual(closedAt);

    // The smallest table that has slept is still too large to be cleared away as an empty file.
    await site.crash();
    expect((await site.call(`GET /tables/${untouched}`)).status).toBe(200);
  });

  test("a socket that only pings is closed with 4400", async ({ expect, onTestFinished }) => {
    const site = await ownSite(onTestFinished);
    const peer = await site.open(await site.create());
    const pinger = setInterval(() => peer.send("ping"), 1_000);
    expect(await peer.closed().finally(() => clearInterval(pinger))).toBe(4400);
    expect(peer.pongs).toBeGreaterThan(0);
  });

  test("a table goes after KEEP_DAYS, and its empty file at the next start", async ({ expect, onTestFinished }) => {
    const site = await ownSite(onTestFinished, { KEEP_DAYS: 2 / 86_400 });
    const id = await site.create();
    await expect.poll(async () => (await site.call(`GET /tables/${id}`)).status).toBe(404);
    await site.call("GET /tables/M1STYPED");
    await expect.poll(site.isAwake).toBe(false);
    await site.crash();
    expect(site.files()).toEqual([]);
  });

  test("after kill -9 a table comes back whole, and paused", async ({ expect, onTestFinished }) => {
    const site = await ownSite(onTestFinished);
    const { id, ann } = await site.duel();
    await ann.move(ship(1, "6H TH"), { id: "shipped" });
    const before = await ann.move(DRAW, { arm: true });
    await site.crash();

    expect((await site.watch(id)).state).toMatchObject({ paused: true, windows: before.windows });
    const back = await site.join(id, "Ann");
    expect(back.state).toMatchObject({ you: before.you, windows: [{ until: back.state.now + 600_000 }] });
    expect(await back.move(DRAW, { id: "shipped" })).toMatchObject({ ack: "shipped", you: before.you });
  });

  test("a short soak loses no move and doubles none", async ({ expect }) => {
    const tally = await soak({ tables: 3, crowd: 5, kills: 1, killEveryMs: 2_000, roundMs: 10_000 });
    expect(tally).toMatchObject({
      kills: 1,
      lost: 0,
      doubled: 0,
      matchesLost: 0,
      miscounted: 0,
      twoSeats: 0,
      errors: 0,
    });
    expect(Math.min(tally.acknowledged, tally.cuts, tally.roomResults)).toBeGreaterThan(0);
  });
});
