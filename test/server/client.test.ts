import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { ApiError, connect, createApi } from "../../web/client/node.ts";
import { until } from "../support/autoplay.ts";
import { startProxy } from "../support/proxy.ts";
import { sharedSite } from "../support/remote.ts";
import { DRAW, keyOf, LAST_CARD, ship } from "../support/site.ts";

const site = await sharedSite();

/** A duel in which Bob is the typed client, behind a proxy. His timers stand still until a test moves them. */
async function behindProxy(options) {
  const table = await site.duel(options);
  await table.bob.close();
  const proxy = await startProxy(site.origin);
  const page = new EventTarget();
  for (const method of ["addEventListener", "removeEventListener"]) vi.stubGlobal(method, page[method].bind(page));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  const bob = connect(`${proxy.origin}/t/${table.id}`, { key: keyOf("Bob") });
  onTestFinished(() => [bob.close(), proxy.stop()]);
  await becomes(bob, "open");
  // Its first three pings follow each other at once.
  for (let ping = 0; ping < 3; ping++) await roundTrip(bob);
  return { ...table, bob, proxy, page };
}

function becomes(connection, wanted) {
  return new Promise((resolve) => connection.on("status", (event) => event.status === wanted && resolve(event)));
}

/** Whatever was on its way, a pong too, has come once this has. */
function roundTrip(connection) {
  const before = connection.state;
  connection.send({ type: "here" });
  return until(connection, (state) => state !== before);
}

async function reconnect(proxy, connection) {
  proxy.cut();
  await becomes(connection, "reconnecting");
  vi.advanceTimersByTime(0);
  await becomes(connection, "open");
}

/** Lets the next try fail, and gives how long the client waited before it. */
async function failedTry(proxy) {
  const [{ attempts }, from] = [proxy, Date.now()];
  vi.advanceTimersToNextTimer();
  const waited = Date.now() - from;
  const timeouts = vi.spyOn(globalThis, "setTimeout");
  while (proxy.attempts === attempts || timeouts.mock.calls.length === 0) await new Promise(setImmediate);
  timeouts.mockRestore();
  return waited;
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a dead connection is noticed within 7 s, and tried again at once", async () => {
  const { bob, proxy } = await behindProxy();
  proxy.lose("up", "down");
  vi.advanceTimersByTime(7_000);
  expect([bob.status, bob.send({ type: "here" })]).toEqual(["reconnecting", false]);
  vi.advanceTimersByTime(1);
  await becomes(bob, "open");
  expect([proxy.attempts, bob.state.you.seat]).toEqual([2, 1]);
});

test("further tries back off to 15 s, with jitter", async () => {
  const { bob, proxy } = await behindProxy();
  proxy.refusing = true;
  proxy.cut();
  await becomes(bob, "reconnecting");
  const ceilings = [0, 500, 1_000, 2_000, 4_000, 8_000, 15_000, 15_000, 15_000, 15_000];
  const waits = [];
  for (const ceiling of ceilings) {
    waits.push(await failedTry(proxy));
    expect(waits.at(-1)).toSatisfy((wait) => wait >= ceiling / 2 && wait <= ceiling);
  }
  expect(new Set(waits.slice(-4)).size).toBeGreaterThan(1);
});

test.each(["online", "visibilitychange", "pageshow"])("the page's %s event cuts a back-off short", async (type) => {
  const { bob, proxy, page } = await behindProxy();
  proxy.cut();
  await becomes(bob, "reconnecting");
  page.dispatchEvent(new Event(type));
  await becomes(bob, "open");
  expect(proxy.attempts).toBe(2);
});

test("timers that are throttled to one a minute never drop a live link", async () => {
  const { bob, proxy } = await behindProxy();
  const clock = vi.spyOn(performance, "now");
  for (let minute = 1; minute <= 5; minute++) {
    clock.mockReturnValue(minute * 60_000);
    vi.advanceTimersToNextTimer();
    await roundTrip(bob);
  }
  clock.mockRestore();
  expect([bob.status, proxy.attempts]).toEqual(["open", 1]);
});

test("a move that is lost in a reconnect is played, and not one queued behind it", async () => {
  const { ann, bob, proxy } = await behindProxy();
  proxy.lose("up");
  const lost = bob.move(ship(0, "2C"));
  expect(await bob.move(DRAW)).toMatchObject({ ok: false, code: "pending" });
  await reconnect(proxy, bob);
  expect(await lost).toEqual({ ok: true });
  expect((await ann.latest()).seats).toMatchObject([{ import: { count: 3 } }, { hand: 7 }]);
});

test("a move whose answer is lost is sent again under its id, and played once", async () => {
  const { ann, bob, proxy } = await behindProxy();
  proxy.lose("down");
  const unheard = bob.move(DRAW);
  await ann.until(({ stock }) => stock === 99);
  await reconnect(proxy, bob);
  expect(await unheard).toEqual({ ok: true });
  expect(bob.state).toMatchObject({ stock: 99, ack: bob.state.you.played });
});

test.each(["up and down", "up", "down"])(
  "a move on a line that loses %s is played once, on a spare socket",
  async (lost) => {
    const { ann, bob, proxy } = await behindProxy();
    const statuses = [];
    bob.on("status", ({ status }) => statuses.push(status));
    proxy.lose(...lost.split(" and "));
    const from = ann.frames.length;
    const move = bob.move(DRAW);
    vi.advanceTimersByTime(1_000);
    expect(await move).toEqual({ ok: true });
    await ann.latest();
    expect(ann.frames.slice(from).flatMap(({ events }) => events.map(({ type }) => type))).toEqual(["draw"]);
    expect([proxy.attempts, statuses]).toEqual([2, []]);
  },
);

test("a slow client's round trip reaches the table, which shows it with the next change", async () => {
  const { id, ann, bob } = await site.duel();
  await bob.close();
  const proxy = await startProxy(site.origin, { roundTripMs: 300 });
  const slow = connect(`${proxy.origin}/t/${id}`, { key: keyOf("Bob") });
  onTestFinished(() => [slow.close(), proxy.stop()]);
  await expect.poll(() => slow.state && slow.roundTrip).toBeGreaterThan(0);
  await slow.move(DRAW);
  expect((await ann.latest()).seats[1].lag).toBeGreaterThan(290);
});

test("a move from an earlier round is not played late", async () => {
  const { ann, bob, proxy } = await behindProxy({ position: LAST_CARD });
  proxy.lose("up", "down");
  const late = bob.move(ship(0, "3S"));
  await ann.move(ship(1, "2H"));
  await reconnect(proxy, bob);
  expect(await late).toMatchObject({ ok: false, code: "stale" });
});

test("someone who has left is not seated again by a reconnect", async () => {
  const { bob, proxy } = await behindProxy();
  bob.send({ type: "leave" });
  await until(bob, ({ you }) => you.seat === null);
  await reconnect(proxy, bob);
  expect(bob.state.you).toEqual({ seat: null, hand: [], armed: null, played: null });
});

test("being removed is final", async () => {
  const { ann, bob, proxy, page } = await behindProxy();
  ann.send({ type: "remove", seat: 1 });
  expect(await becomes(bob, "closed")).toMatchObject({ code: 4403 });
  page.dispatchEvent(new Event("online"));
  vi.advanceTimersByTime(60_000);
  await ann.latest();
  expect([proxy.attempts, (await bob.move(DRAW)).code]).toEqual([1, "closed"]);
});

test("the table's clock is read from the table, whatever the device's says", async () => {
  const { bob } = await behindProxy();
  vi.setSystemTime(0);
  await roundTrip(bob);
  expect(bob.now() - bob.state.now).toSatisfy((ahead) => ahead >= 0 && ahead < 60_000);
});

test("an address that is no table's is refused at once, and a missing table is final", async () => {
  expect(() => connect("K7Q02X9M")).toThrow("is not a table's address");
  expect(await becomes(connect(`${site.origin}/t/ZZZZZZZZ`), "closed")).toMatchObject({ code: 4404 });
});

test("the HTTP client gives answers, and throws the server's errors", async () => {
  const api = createApi(site.origin);
  const { id } = await api.openRoom("a/b ?", { public: true, seats: 2 }, "blog.example");
  expect(await api.quickPlay({ seats: 2 })).toMatchObject({ id });
  expect(await api.listTables()).toEqual([await api.getTable(id)]);
  const error = await api.createTable({ seats: 9 }).catch((error) => error);
  expect(error).toBeInstanceOf(ApiError);
  expect(error).toMatchObject({ status: 400, code: "bad-request", message: expect.stringContaining("seats") });
});
