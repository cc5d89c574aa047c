/** Faults that players of other online games have reported. Those that need real sockets or sleep are in test/server. */

import { expect, test, vi } from "vitest";
import { withRetries } from "../../worker/api/context.ts";
import { DRAW, LAST_CARD, ship } from "../support/site.ts";
import { alarmOf, elapse, HOUR, holdsAnything, inside, MINUTE, pass, realNow, SECOND, site } from "./harness.ts";

const away = ({ seats }) => seats.map((seat) => seat.away);

test("two players move in the same instant, and neither move is dropped as stale", async () => {
  const { ann, bob } = await site.duel();
  const seen = bob.state.seq;
  const answers = await Promise.all([ann.move(DRAW, { seen }), bob.move(DRAW, { seen })]);
  expect(answers.map(({ stock }) => stock).sort()).toEqual([98, 99]);
});

test("neither the first sync nor the log carries the undealt cards", async () => {
  const { id, ann, bob } = await site.duel();
  await bob.move(DRAW);
  const told = [
    await ann.latest(),
    ann.frames,
    (await site.watch(id)).frames,
    await site.get(`/tables/${id}/rounds/1`),
  ];
  expect(JSON.stringify(bob.frames)).toContain('"3C"');
  expect(JSON.stringify(told)).not.toContain('"3C"');
});

test("people who join at once never get the same seat", async () => {
  const id = await site.create({ seats: 8 });
  const peers = await Promise.all([..."ABCDEFGHIJ"].map((name) => site.join(id, name)));
  expect(peers.map(({ state }) => state.you.seat).sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, null, null]);
});

test("a reconnecting player is not counted twice, so the table does not look full", async () => {
  const id = await site.quick({ seats: 2 });
  await site.join(id, "Ann");
  await site.join(id, "Ann");
  expect(await site.quick({ seats: 2 })).toBe(id);
  expect((await site.join(id, "Bob")).state.you.seat).toBe(1);
});

test("the old socket's close, arriving after the new one opened, does not mark the player away", async () => {
  const { id, ann, bob } = await site.duel();
  const fresh = await site.join(id, "Ann");
  await ann.close();
  await elapse(id, 15 * SECOND, fresh, bob);
  expect(bob.frames.flatMap(away)).not.toContain(true);
});

test("a table that nobody joined is removed after an hour", async () => {
  const id = await site.create();
  expect(await alarmOf(id)).toBe(Date.now() + HOUR);
  await elapse(id, HOUR - 1);
  expect(await holdsAnything(id)).toBe(true);
  await elapse(id, 1);
  expect(await holdsAnything(id)).toBe(false);
});

test("closing one of two tabs does not remove the player", async () => {
  const { id, ann } = await site.duel();
  await (await site.join(id, "Ann")).close();
  expect(await ann.move(DRAW)).toMatchObject({ you: { seat: 0 }, seats: [{ away: false, hand: 8 }, {}] });
});

test("a socket that died without closing does not hold its seat for good", async () => {
  const { id, ann, bob } = await site.pair({ seats: 2 });
  const cy = await site.join(id, "Cy");
  await elapse(id, 150 * SECOND, bob, cy);
  expect(away(bob.state)).toEqual([false, false]);
  await elapse(id, (await alarmOf(id)) - Date.now(), bob, cy);
  expect([await ann.closed(), away(bob.state)]).toEqual([4408, [true, false]]);
  await elapse(id, 10 * SECOND, bob, cy);
  expect((await bob.ask({ type: "start" })).seats.map(({ name }) => name).sort()).toEqual(["Bob", "Cy"]);
});

test("a background tab whose heartbeat comes only once a minute is not thrown out", async () => {
  const { id, ann, bob } = await site.pair();
  for (let beat = 0; beat < 10; beat++) await elapse(id, MINUTE, ann, bob);
  expect(away(await bob.ask({ type: "here" }))).toEqual([false, false]);
});

test("a bare ping counts as a heartbeat, though the runtime answers it and the table never sees it", async ({
  onTestFinished,
}) => {
  // The runtime stamps a ping with the real time, so the table's clock is set to reach that 160 s from now.
  const ahead = Date.now() - realNow();
  onTestFinished(() => pass(ahead));
  await pass(-ahead - 160 * SECOND);
  const { id, ann, bob } = await site.pair();
  ann.send("ping");
  await ann.when(() => ann.pongs === 1);
  await elapse(id, 160 * SECOND);
  expect([await bob.closed(), away(await ann.latest())]).toEqual([4408, [false, true]]);
});

test("an alarm whose time passed without its firing does not stall the table", async () => {
  const { id, ann, bob } = await site.duel({ mode: "turns", pace: { turnMs: 100 * SECOND } });
  await inside(id, ({ storage }) => storage.deleteAlarm());
  await pass(110 * SECOND, ann, bob);
  expect((await bob.ask({ type: "here" })).turn).toBe(1);
  expect(await alarmOf(id)).toBeGreaterThan(Date.now());
});

test("both players ask for a rematch at once, and end up together", async () => {
  const { ann, bob } = await site.duel({ position: LAST_CARD, winsNeeded: 1 });
  await ann.move(ship(1, "2H"));
  await bob.until(({ phase }) => phase === "matchOver");
  const states = await Promise.all([ann, bob].map((peer) => peer.ask({ type: "rematch" })));
  const together = { phase: "playing", round: 2, seats: [{ name: "Ann", wins: 0, matches: 1 }, { name: "Bob" }] };
  expect(states).toMatchObject([together, together]);
});

test("a call to an object is repeated after waits that grow", async () => {
  const wait = vi.spyOn(scheduler, "wait").mockResolvedValue();
  const call = vi.fn().mockRejectedValue(Object.assign(new Error("reset"), { retryable: true }));
  await expect(withRetries("table", call)).rejects.toThrow("reset");
  expect([call.mock.calls.length, wait.mock.calls.map(([ms]) => Math.ceil(ms / 100))]).toEqual([3, [1, 2]]);
});
