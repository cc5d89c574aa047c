import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { subscriberOf } from "../../worker/api/context.ts";
import { LIMITS } from "../../worker/game/protocol/limits.ts";
import { EMOTES } from "../../worker/game/protocol/vocabulary.ts";
import { DRAW, keyOf } from "../support/site.ts";
import { elapse, pass, SECOND, site } from "./harness.ts";

async function times(count, make) {
  const made = [];
  for (let n = 0; n < count; n++) made.push(await make(n));
  return made;
}

describe("frames", () => {
  test("over the burst are refused by id, and allowed again at 30 a second", async () => {
    const { ann } = await site.duel();
    await pass(4 * SECOND);
    const tries = async (count) => (await times(count, () => ann.move({ type: "pass" }))).map(({ code }) => code);
    expect(await tries(121)).toEqual([...Array(120).fill("must-draw"), "rate-limited"]);
    await pass(SECOND);
    expect(await tries(31)).toEqual([...Array(30).fill("must-draw"), "rate-limited"]);
  });

  test("in a flood close the socket with 4429, and the others play on", async () => {
    const { ann, bob } = await site.duel();
    for (let n = 0; n < 250; n++) ann.send("{}");
    expect(await ann.closed()).toBe(4429);
    expect(await bob.move(DRAW)).toMatchObject({ stock: 99, seats: [{ away: true }, {}] });
  });
});

describe("one player, over all their sockets,", () => {
  const codes = (answers) => answers.map(({ code }) => code ?? "ok");

  test("shares one budget of frames", async () => {
    const { id, ann } = await site.duel();
    const tab = await site.join(id, "Ann");
    await pass(4 * SECOND);
    await times(120, () => ann.move({ type: "pass" }));
    expect((await tab.move({ type: "pass" })).code).toBe("rate-limited");
  });

  test("makes four emotes or renames at once, and then one a second", async () => {
    const { id, bob } = await site.pair();
    const tabs = await times(3, () => site.join(id, "Ann"));
    const remark = (n) =>
      tabs[n % 3].ask(n % 2 ? { type: "rename", name: `Ann ${n}` } : { type: "emote", emote: EMOTES[0] });
    expect(codes(await times(6, remark))).toEqual(["ok", "ok", "ok", "ok", "rate-limited", "rate-limited"]);
    await pass(SECOND);
    expect(codes(await times(2, remark))).toEqual(["ok", "rate-limited"]);
    expect((await bob.ask({ type: "rename", name: "Robert" })).type).toBe("state");
  });

  test("cannot rename faster by saying hello again", async () => {
    const { id } = await site.pair();
    const tabs = await times(8, (n) => site.join(id, "Ann", { name: `Ann ${n}` }));
    expect(tabs.at(-1).state.seats[0].name).toBe("Ann 3");
  });

  test("cannot come and go without end", async () => {
    const { id } = await site.pair();
    await times(19, async () => (await site.join(id, "Ann")).close());
    expect((await site.join(id, "Ann")).closeCode).toBe(4429);
    await pass(SECOND);
    expect((await site.join(id, "Ann")).state.you.seat).toBe(0);
  });
});

describe("sockets", () => {
  test("that never show that they read are closed, and those that do are not", async () => {
    vi.spyOn(LIMITS, "unreadFrames", "get").mockReturnValue(20);
    const { id, ann } = await site.pair();
    const [deaf, reader] = [await site.watch(id, "Deaf"), await site.watch(id, "Reader")];
    for (let restMs = 1; restMs <= 30; restMs++) {
      await ann.ask({ type: "configure", options: { pace: { restMs } } });
      for (const peer of [ann, reader]) peer.send({ type: "read" });
    }
    expect([await deaf.closed(), deaf.frames.length]).toEqual([4408, 21]);
    expect((await reader.latest()).seq).toBe(ann.state.seq);

    // At an ordinary pace a socket is taken to be reading.
    for (let restMs = 31; restMs <= 60; restMs++) {
      await pass(100);
      await ann.ask({ type: "configure", options: { pace: { restMs } } });
    }
    expect((await reader.latest()).seq).toBe(ann.state.seq);
  });

  test("a table with 200 watchers turns away a watcher, but not a player who returns or who has a free seat", async () => {
    const { id, bob } = await site.pair({ seats: 3 });
    await bob.close();
    const watchers = await times(200, (n) => site.watch(id, `Watcher ${n}`));
    expect(watchers.filter(({ closeCode }) => closeCode !== null)).toEqual([]);
    expect((await site.watch(id)).closeCode).toBe(4429);
    const [back, cy] = [await site.join(id, "Bob"), await site.join(id, "Cy")];
    expect([back.state.you.seat, cy.state.you.seat]).toEqual([1, 2]);
    expect((await site.join(id, "Di")).closeCode).toBe(4429);

    // Nor can a player become one watcher too many.
    back.send({ type: "leave" });
    cy.send({ type: "hello", key: keyOf("Cy"), watch: true });
    expect([await back.closed(), await cy.closed()]).toEqual([4429, 4429]);
  });

  test("a player's ninth closes their oldest", async () => {
    const id = await site.create();
    const [oldest, ...tabs] = await times(9, () => site.join(id, "Ann"));
    expect(await oldest.closed()).toBe(4429);
    for (const tab of tabs) expect((await tab.latest()).you.seat).toBe(0);
  });

  test("that never say hello keep nobody out, and go after 10 s", async () => {
    const id = await site.create();
    const [oldest, ...strangers] = await times(256, () => site.open(id));
    const ann = await site.join(id, "Ann");
    expect([ann.state.you.seat, await oldest.closed()]).toEqual([0, 4429]);
    await elapse(id, 10 * SECOND - 1, strangers[0]);
    await elapse(id, 1, ann);
    expect(new Set(await Promise.all(strangers.map((peer) => peer.closed())))).toEqual(new Set([4400]));
    expect(strangers[0].frames).toEqual([]);
  });
});

test("an address that has looked up too many tables gets 429, or 4429 on a socket", async () => {
  const id = await site.create();
  const limit = vi.spyOn(env.LOOKUPS, "limit").mockResolvedValue({ success: false });
  for (const path of ["", "/rounds/1", "/matches/1"]) {
    const { status, headers } = await site.call(`GET /tables/${id}${path}`, undefined, {
      "CF-Connecting-IP": "203.0.113.9",
    });
    expect([status, headers.get("Retry-After")]).toEqual([429, "60"]);
  }
  expect(limit).toHaveBeenLastCalledWith({ key: "203.0.113.9" });
  expect((await site.fetch(`/oembed?url=${site.origin}/t/${id}`)).status).toBe(429);
  expect(await (await site.open(id)).closed()).toBe(4429);
});

test.each([
  ["203.0.113.9", "203.0.113.9"],
  ["::ffff:203.0.113.9", "::ffff:203.0.113.9"],
  ["2001:db8:1:2:a:b:c:d", "2001:db8:1:2"],
  ["2001:db8::7", "2001:db8:0:0"],
])("the address %s is counted as %s", (address, subscriber) => {
  expect(subscriberOf(address)).toBe(subscriber);
});
