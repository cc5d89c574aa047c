import { describe, expect, test } from "vitest";
import { DRAW, OPEN_SEA, ship } from "../support/site.ts";
import { alarmOf, elapse, pass, rowsWritten, site, stored } from "./harness.ts";

const FIRE = { type: "fire", card: "KC" };
const SMUGGLE = ship(1, "6H TH");
const duel = () => site.duel({ pace: { fireMs: 2_000, pickMs: 4_000 } });

function tell(peer, ms) {
  peer.send({ type: "lag", ms });
  return peer.latest();
}

describe("a window", () => {
  test.each([
    [undefined, 2_000],
    [40, 2_040],
    [300, 2_300],
    [10_000, 2_500],
  ])("for someone who tells of %s ms lasts %i ms", async (lag, lasts) => {
    for (const [waited, answer] of [
      [lasts - 1, { type: "state" }],
      [lasts, { code: "no-window" }],
    ]) {
      const { ann, bob } = await duel();
      if (lag) await tell(bob, lag);
      expect((await ann.move(SMUGGLE)).windows).toMatchObject([{ until: Date.now() + lasts }]);
      await pass(waited, bob);
      expect(await bob.move(FIRE)).toMatchObject(answer);
    }
  });

  test("gets nothing from the other player's lag, or from one that is told once it is open", async () => {
    const { ann, bob } = await duel();
    await tell(ann, 400);
    await ann.move(SMUGGLE);
    await tell(bob, 400);
    expect((await bob.ask({ type: "here" })).windows).toMatchObject([{ until: Date.now() + 2_000 }]);
  });

  test("for a pick allows for the shipper", async () => {
    const position = { seats: [{ hand: ["2H", "3S", "4S", "5S"] }, OPEN_SEA.seats[1]] };
    const { ann } = await site.duel({ position, pace: { pickMs: 4_000 } });
    await tell(ann, 250);
    expect((await ann.move(ship(1, "2H"))).windows).toMatchObject([{ kind: "pick", until: Date.now() + 4_250 }]);
  });
});

test("a lag is no write, no alarm and no frame, and shows with the next change", async () => {
  const { id, ann, bob } = await duel();
  // Its profiles' answers are changes too.
  await elapse(id, 0, ann, bob);

  const cost = async () => [await rowsWritten(id), await alarmOf(id), ann.frames.length, bob.frames.length];
  const before = await cost();
  for (let ms = 100; ms <= 900; ms += 100) await tell(bob, ms);
  await ann.latest();
  expect(await cost()).toEqual(before);
  expect((await ann.move(DRAW)).seats.map(({ lag }) => lag)).toEqual([undefined, 900]);
  expect(await rowsWritten(id)).toBe(before[0] + 1);
});

test("a player's newest socket speaks for them, even if it tells of nothing", async () => {
  const { id, ann, bob } = await duel();
  await tell(bob, 300);
  await ann.move(DRAW);
  await site.join(id, "Bob");
  expect((await ann.move(SMUGGLE)).windows).toMatchObject([{ until: Date.now() + 2_000 }]);
  expect((await stored(id)).seats[1].person).not.toHaveProperty("lag");
});

test.each([-1, 0.5, 10_001, "300"])("a lag of %j is refused", async (ms) => {
  const { bob } = await duel();
  expect(await bob.ask({ type: "lag", ms })).toMatchObject({
    code: "bad-frame",
    message: expect.stringContaining("ms"),
  });
});

describe("a move that comes late, on a socket that its player gave up on", () => {
  test("is acknowledged if it was played", async () => {
    const { id, bob } = await duel();
    await (await site.join(id, "Bob")).move(DRAW, { id: "once" });
    expect(await bob.move(DRAW, { id: "once" })).toMatchObject({ ack: "once", stock: 99 });
  });

  test("is not played if it was refused", async () => {
    const { id, ann, bob } = await duel();
    await ann.move(SMUGGLE);
    const spare = await site.join(id, "Bob");
    expect(await spare.move(DRAW, { id: "once" })).toMatchObject({ code: "locked" });
    await spare.move({ type: "accept" });
    expect(await bob.move(DRAW, { id: "once" })).toMatchObject({ code: "stale" });
  });
});
