/** Profiles, and the outbox that leads to them. */
import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test, vi } from "vitest";
import { playerIdOf } from "../../worker/game/protocol/ids.ts";
import { Player } from "../../worker/index.ts";
import { keyOf } from "../support/site.ts";
import {
  alarmOf,
  DAY,
  elapse,
  freeze,
  HOUR,
  holdsAnything,
  MINUTE,
  pass,
  reset,
  SECOND,
  site,
  stored,
  watchLog,
} from "./harness.ts";

const playerOf = async (name) => env.PLAYERS.getByName(await playerIdOf(keyOf(name)));
const roundsOf = async (name) => (await site.me(name)).body.rounds;
const isStored = async (name) =>
  runInDurableObject(await playerOf(name), async (_, { storage }) => {
    return (
      storage.sql.exec("SELECT name FROM sqlite_master").toArray().length > 0 || (await storage.getAlarm()) !== null
    );
  });

/** A rated round against a normal bot, just dealt. */
async function inRound(name) {
  const id = await site.create({ seats: 2, bots: ["normal"] });
  const peer = await site.join(id, name);
  await peer.ask({ type: "start" });
  await elapse(id, 3 * SECOND, peer);
  return { id, peer };
}

async function walkOut(name) {
  const table = await inRound(name);
  await table.peer.ask({ type: "leave" });
  return table;
}

test("an unknown key gets a new player's figures, and neither that nor a hello stores anything", async () => {
  const peer = await site.join(await site.create(), "Nobody");
  const { status, headers, body } = await site.me("Nobody");
  expect([status, headers.get("Cache-Control")]).toEqual([200, "no-store"]);
  expect(body).toEqual({
    player: peer.frames[0].player,
    name: null,
    rating: 1_250,
    provisional: true,
    rounds: 0,
    history: [],
    matches: [],
  });
  expect(await isStored("Nobody")).toBe(false);
});

test.each([
  [undefined, "no-key"],
  ["Basic abcdefghijklmnopqrstuvwxyz", "no-key"],
  ["Bearer short", "bad-key"],
])("with the authorization %s, both routes give 401", async (Authorization, code) => {
  for (const route of ["GET /me", "DELETE /me"]) {
    const { status, body } = await site.call(route, undefined, Authorization && { Authorization });
    expect([status, body.error.code]).toEqual([401, code]);
  }
});

test("a rating reaches the profile and the next table, and can be erased", async () => {
  await walkOut("Dot");
  await expect.poll(() => roundsOf("Dot")).toBe(1);
  const { rating } = (await site.me("Dot")).body;
  expect(rating).toBeLessThan(1_250);
  const peer = await site.join(await site.create(), "Dot");
  expect((await peer.until(({ seats }) => seats[0].rating)).seats[0]).toMatchObject({ rating, provisional: true });

  expect((await site.me("Dot", "DELETE")).status).toBe(204);
  expect((await site.me("Dot")).body).toMatchObject({ name: null, rounds: 0, history: [], erasedAt: Date.now() });
});

test("a round that was left open does not bring back an erased profile", async () => {
  const { id, peer } = await inRound("Ida");
  await peer.close();
  await site.me("Ida", "DELETE");
  await elapse(id, 11 * MINUTE);
  await expect.poll(() => stored(id)).toMatchObject({ outbox: [], lastReportId: expect.toSatisfy((id) => id > 0) });
  expect((await site.me("Ida")).body).toMatchObject({ name: null, rounds: 0 });
});

test("a name that is set outlasts the one at a table, and a blank one is refused", async () => {
  const name = (body) => site.call("PUT /me", body, { Authorization: `Bearer ${keyOf("Jo")}` });
  expect((await name({ name: " Josie\u202e " })).body).toMatchObject({ name: "Josie", namedAt: Date.now() });
  await walkOut("Jo");
  await expect.poll(async () => (await site.me("Jo")).body).toMatchObject({ name: "Josie", rounds: 1 });
  expect((await name({ name: "\u200b" })).body.error.message).toMatch(/^name: must have/);
});

test.each([
  ["never arrives", "Eve", false],
  ["is taken, but its answer is lost", "Fay", true],
])("a report that %s is tried again within 10 s, through a restart, and counts once", async (_, name, taken) => {
  const lines = watchLog();
  const { id, peer } = await inRound(name);
  const { report } = Player.prototype;
  const broken = vi.spyOn(Player.prototype, "report").mockImplementation(function (...args) {
    if (taken) report.apply(this, args);
    throw new Error("broken by a test");
  });
  expect((await peer.ask({ type: "leave" })).you.seat).toBeNull();
  await expect.poll(() => lines.length).toBe(1);
  expect((await alarmOf(id)) - Date.now()).toBeLessThanOrEqual(10 * SECOND);

  await reset(id);
  broken.mockRestore();
  await freeze(id, 10 * SECOND);
  expect([await roundsOf(name), (await stored(id)).outbox]).toEqual([1, []]);
});

test("a report that cannot be delivered is tried ever less often, and does not keep its table for ever", async () => {
  watchLog();
  const { id, peer } = await inRound("Gus");
  vi.spyOn(Player.prototype, "report").mockImplementation(() => {
    throw new Error("broken by a test");
  });
  await peer.ask({ type: "leave" });
  await peer.close();
  await reset(id);
  await freeze(id, DAY);
  expect(await alarmOf(id)).toBe(Date.now() + HOUR);
  await freeze(id, 7 * DAY);
  expect(await holdsAnything(id)).toBe(false);
});

test("a profile goes a year after its last use", async () => {
  await (await walkOut("Hal")).peer.close();
  await expect.poll(() => roundsOf("Hal")).toBe(1);
  const storedAfter = async (days) => {
    await pass(days * DAY);
    await runDurableObjectAlarm(await playerOf("Hal"));
    return isStored("Hal");
  };
  expect(await storedAfter(300)).toBe(true);
  await site.me("Hal");
  expect([await storedAfter(300), await storedAfter(67)]).toEqual([true, false]);
});
