/** A data folder that the first release wrote, and that `kill -9` left with its write-ahead logs. */
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { startSite } from "../support/remote.ts";
import { DRAW } from "../support/site.ts";

const data = mkdtempSync(join(tmpdir(), "ciq-"));
cpSync(join(import.meta.dirname, "../fixtures/data-format-1"), data, { recursive: true });
const site = await startSite({ data, variables: { KEEP_DAYS: 3650 } });
afterAll(() => site.stop().then(() => rmSync(data, { recursive: true, maxRetries: 5 })));

test("a private table keeps its window, its armed move and every played id, and plays on", async () => {
  const [ann, bob] = [await site.join("MHQ6ECK9", "Ann"), await site.join("MHQ6ECK9", "Bob")];
  expect(ann.state).toMatchObject({ host: 0, windows: [{ cards: ["6H", "TH"] }], you: { armed: { id: "armed" } } });
  expect(bob.state.you.played).toBe("x".repeat(32));
  for (const id of ["plain", "with space", 'a"quote', "back\\slash", "line\nbreak", "۱۲۳", "%20", "x".repeat(32)]) {
    expect(await bob.move(DRAW, { id })).toMatchObject({ ack: id, stock: 92 });
  }
  await bob.move({ type: "accept" });
  await ann.until(({ you }) => you.played === "armed");
  // Only the whole of an id is a repeat.
  const { stock } = await bob.latest();
  expect(await bob.move(DRAW, { id: "with" })).toMatchObject({ stock: stock - 1 });
});

test("a room keeps its id, its three players and its round, and plays on", async () => {
  const { id } = (await site.call("PUT /rooms/trio?site=blog.example", { seats: 3, pace: { countdownMs: 500 } })).body;
  expect(id).toBe("4BZPKGBWFB77");
  const asked = await site.enter(id, "Ann");
  expect([asked.state.tables, await asked.nth("seat")]).toMatchObject([[{ id, phase: "playing" }], { id }]);
  const ann = await site.join(id, "Ann");
  expect(ann.state).toMatchObject({
    ...{ phase: "playing", round: 1, seats: [{ name: "Ann" }, { name: "Bob" }, { name: "Cy" }] },
    you: { hand: ["7S", "8D", "TC", "QC", "JC", "3C", "7C", "9C"], played: "drawn" },
  });
  await ann.move(DRAW, { id: "next", arm: true });
  expect((await ann.until(({ you }) => you.played === "next")).you.hand).toHaveLength(9);
});

test("a room with the default options keeps its id", async () => {
  expect((await site.call("PUT /rooms/friday")).body.id).toBe("20174S0V76SA");
});
