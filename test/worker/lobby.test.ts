import { env } from "cloudflare:workers";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { Lobby } from "../../worker/lobby/lobby.ts";
import { DRAW } from "../support/site.ts";
import { elapse, HOUR, MINUTE, pass, reset, SECOND, site, watchLog } from "./harness.ts";

const DUEL = { seats: 2, pace: "blitz" };

async function listed() {
  await pass(SECOND);
  return (await site.get("/tables")).tables;
}
const listedIds = async () => (await listed()).map(({ id }) => id);

// The Lobby forgets the tables of the test before.
beforeEach(() => pass(HOUR));

describe("quick play", () => {
  test("starts a countdown for its first caller, with easy bots in the other seats and no host", async () => {
    const { state } = await site.join(await site.quick(), "Ann");
    expect(state).toMatchObject({
      phase: "countdown",
      host: null,
      options: { public: true, seats: 4, pace: "standard" },
    });
    expect(state.seats.map(({ bot }) => bot)).toEqual([null, "easy", "easy", "easy"]);
  });

  test("counts a bot's seat as room, and the newcomer is told that they are next", async () => {
    const id = await site.quick(DUEL);
    const ann = await site.join(id, "Ann");
    await elapse(id, 3 * SECOND, ann);
    expect(await site.quick(DUEL)).toBe(id);
    expect((await site.join(id, "Bob")).state).toMatchObject({
      phase: "playing",
      you: { seat: null, waiting: "next" },
    });
    expect(await site.quick(DUEL)).not.toBe(id);
  });

  test("matches only real-time public tables with the same seats and pace", async () => {
    const others = [{ seats: 2 }, { pace: "blitz" }, { ...DUEL, mode: "turns" }, { ...DUEL, public: false }];
    const ids = await Promise.all(others.map((options) => site.create({ public: true, ...options })));
    expect(ids).not.toContain(await site.quick(DUEL));
  });

  test("gives a place that is not taken up in 10 s to someone else", async () => {
    const id = await site.quick(DUEL);
    expect(await site.quick(DUEL)).toBe(id);
    const ann = await site.join(id, "Ann");
    await pass(10 * SECOND - 1, ann);
    expect(await site.quick(DUEL)).not.toBe(id);
    await site.quick(DUEL);
    await pass(1);
    expect(await site.quick(DUEL)).toBe(id);
  });

  test("passes over the table that the caller names", async () => {
    const id = await site.quick();
    expect(await site.quick({ not: id.toLowerCase() })).not.toBe(id);
  });

  test("prefers a table on the caller's continent to a fuller one, but takes any over none", async () => {
    const from = async (continent, body = {}) => {
      const answer = await site.fetch("/api/v1/quick", {
        method: "POST",
        body: JSON.stringify(body),
        cf: { continent },
      });
      return (await answer.json()).id;
    };
    const europe = await from("EU");
    expect(await from("AS")).toBe(europe);
    const asia = await from("AS", { not: europe });
    expect([await from("AS"), await from("EU")]).toEqual([asia, europe]);
  });

  test("prefers people of like rating to a fuller table, but takes any table over none", async () => {
    const novices = await site.quick();
    await site.join(novices, "Ann");
    expect(await site.quick({ rating: 1_900 })).toBe(novices);
    const experts = await site.quick({ rating: 1_900, not: novices });
    expect([await site.quick({ rating: 1_800 }), await site.quick()]).toEqual([experts, novices]);
    await site.create({ public: true });
    expect(await site.quick({ rating: 600, not: novices })).toBe(experts);
  });

  test("sends nobody to a table that its players have abandoned", async () => {
    const id = await site.quick();
    await (await site.join(id, "Ann")).close();
    await expect.poll(listedIds).toEqual([]);
    expect(await site.quick()).not.toBe(id);
  });
});

describe("the list", () => {
  test("has the public tables, busiest first, and outlives a reset of the Lobby", async () => {
    const [quiet, busy] = [await site.create({ public: true }), await site.create({ public: true })];
    await site.create();
    await site.join(busy, "Ann");
    await expect.poll(listedIds).toEqual([busy, quiet]);
    await reset("lobby", env.LOBBY);
    expect((await listed())[1]).toEqual(await site.get(`/tables/${quiet}`));
  });

  test("has tables with a free seat before full ones, and none that its people have left", async () => {
    const [full, open, emptied] = await Promise.all([2, 4, 4].map((seats) => site.create({ public: true, seats })));
    for (const name of ["Ann", "Bob"]) await site.join(full, name);
    await site.join(open, "Cy");
    await (await site.join(emptied, "Di")).ask({ type: "leave" });
    await expect.poll(listedIds).toEqual([open, full]);
  });

  test("forgets a table that died without a word", async () => {
    const id = await site.quick();
    await site.join(id, "Ann");
    await reset(id);
    expect(await listedIds()).toEqual([id]);
    await pass(10 * MINUTE);
    expect(await listedIds()).toEqual([]);
  });

  test("costs the Lobby one call for a whole crowd", async () => {
    const list = vi.spyOn(Lobby.prototype, "list");
    const answers = await Promise.all(Array.from({ length: 100 }, () => site.call("GET /tables")));
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200]));
    expect(list).toHaveBeenCalledTimes(1);
  });
});

test("a move makes no call to the Lobby", async () => {
  const id = await site.quick();
  const ann = await site.join(id, "Ann");
  await elapse(id, 3 * SECOND, ann);
  await expect.poll(async () => (await listed())[0].phase).toBe("playing");
  const report = vi.spyOn(Lobby.prototype, "report");
  expect(await ann.move(DRAW)).toHaveProperty("ack");
  await listed();
  expect(report).not.toHaveBeenCalled();
});

test("with the Lobby down, quick play still gives a game, and the table is listed once it is back", async () => {
  watchLog();
  const outage = ["list", "place", "report"].map((method) =>
    vi.spyOn(Lobby.prototype, method).mockImplementation(() => {
      throw new Error("The Lobby is down");
    }),
  );
  expect(await site.call("GET /tables")).toMatchObject({ status: 503, body: { error: { code: "unavailable" } } });
  const id = await site.quick();
  const ann = await site.join(id, "Ann");
  await elapse(id, 3 * SECOND, ann);
  expect(await ann.move(DRAW)).toHaveProperty("ack");

  for (const method of outage) method.mockRestore();
  await expect.poll(async () => (await ann.ask({ type: "here" })) && listedIds()).toEqual([id]);
});
