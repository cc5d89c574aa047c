/** A data folder that the second release wrote, and that `kill -9` left with its write-ahead logs. */
import { afterAll, expect, test } from "vitest";
import { timingOf } from "../../worker/game/protocol/vocabulary.ts";
import { SECRET, SITE, startReceiver, WEBHOOK_SECRET } from "../support/members.ts";
import { fixture, serveFixture } from "../support/releases.ts";
import { DRAW } from "../support/site.ts";

const was = fixture("release-2/answers.json");
// The server's clock is set back, so a real receiver would find its posts too old.
const receiver = await startReceiver(WEBHOOK_SECRET, (body) => JSON.parse(body));
const sites = { [SITE]: { secret: SECRET, webhook: { url: receiver.url, secret: WEBHOOK_SECRET } } };
const site = await serveFixture("release-2/data", was.at, { SITES: JSON.stringify(sites) });
afterAll(() => site.stop().then(receiver.stop));

test("Results, Records, standings and profiles are served as they were", async () => {
  for (const [path, answer] of Object.entries(was.answers)) expect(await site.get(path)).toEqual(answer);
  for (const [id, standings] of Object.entries(was.standings))
    expect((await site.get(`/rooms/${id}/standings?period=all`)).standings).toEqual(standings);
  for (const [name, profile] of Object.entries(was.profiles)) expect((await site.me(name)).body).toEqual(profile);
});

test("a private table keeps its window, its armed move and its played ids, and plays on", async () => {
  const [ann, bob] = [await site.join(was.privateTable, "Ann"), await site.join(was.privateTable, "Bob")];
  expect(await ann.move(DRAW, { id: "shipped" })).toMatchObject({
    ...{ ack: "shipped", kind: "private", host: 0, windows: [{ cards: ["6H", "TH"] }] },
    you: { armed: { id: "armed" }, played: "shipped" },
  });
  await bob.move({ type: "accept" });
  await ann.until(({ you }) => you.played === "armed");
});

test("a round in play keeps the time for a draw with which it was dealt", async () => {
  const bob = await site.join(was.privateTable, "Bob");
  const { now, seats, options } = await bob.move(DRAW);
  expect([seats[1].hand, seats[1].readyAt - now]).toEqual([8, timingOf(options.pace).restMs]);
});

test("a public table keeps its hand, and its round is still rated", async () => {
  const hal = await site.join(was.publicTable, "Hal");
  expect(hal.state).toMatchObject({ kind: "public", phase: "playing", you: { hand: was.hands.Hal, played: "drawn" } });
  await hal.ask({ type: "leave" });
  await expect.poll(async () => (await site.me("Hal")).body.rounds).toBe(1);
});

test("a room keeps its id, and seats whoever asks", async () => {
  const options = { seats: 2, winsNeeded: 1, pace: "blitz" };
  expect((await site.call("PUT /rooms/friday?site=blog.example", options)).body.id).toBe(was.room);
  const { id } = await (await site.enter(was.room, "Ann")).nth("seat");
  expect((await site.join(id, "Ann")).state).toMatchObject({ kind: "room", room: was.room, you: { seat: 0 } });
});

test("a match that the site had not taken is posted, under the id that it had", async () => {
  await site.get(`/rooms/${was.club}/standings`);
  await expect.poll(() => receiver.posts).toMatchObject([{ id: was.webhookId, message: { data: { n: 1 } } }]);
});

test("a running tournament keeps its organiser, its removal and its round, and comes to its end", async () => {
  const { id, table } = was.tournament;
  expect((await site.enter(id, "Pest")).closeCode).toBe(4403);
  const cy = await site.enter(id, "Cy");
  expect([cy.state, await cy.nth("seat")]).toMatchObject([{ name: "Winter cup", phase: "running" }, { id: table }]);
  const [first, second] = [await site.join(table, "Cy"), await site.join(table, "Di")];
  expect(first.state).toMatchObject({ kind: "tournament", you: { hand: was.hands.Cy, played: "drawn" } });
  await first.move(DRAW, { id: "next", arm: true });
  await first.until(({ you }) => you.played === "next");
  expect((await site.join(table, "Stranger")).state.you).not.toHaveProperty("waiting");

  expect((await site.organise(was.tournament, "end")).status).toBe(200);
  for (const player of [first, second]) await player.ask({ type: "leave" });
  await expect
    .poll(() => site.get(`/rooms/${id}/standings`))
    .toMatchObject({ phase: "over", standings: was.standings[id] });
});
