/** The webhook's tries, against a real receiver but by a clock of make-believe. */

import { afterEach, expect, test, vi } from "vitest";
import { seeded } from "../../worker/game/engine/index.ts";
import { claimPosts, notePosted, postDue } from "../../worker/room/core/posts.ts";
import { WebhookSender } from "../../worker/room/webhook.ts";
import { SECRET, SITE, startReceiver, WEBHOOK_SECRET } from "../support/members.ts";

const ROOM = { id: "ROOM", site: SITE, name: "club", members: true };
const RESULT = { n: 1, table: "TABLE", match: 1, result: { endedAt: 0 } };
const HOUR = 3_600_000;

afterEach(() => vi.restoreAllMocks());

/** Makes every try that is due until there are none, and gives their times and what was logged. */
async function tryUntilDone(sites, { matches = ["1"], head = { ref: ROOM }, seed = 1 } = {}) {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  log.mockClear();
  const sender = new WebhookSender(sites);
  const room = { head, unposted: new Map(matches.map((n, index) => [n, { tries: 0, dueAt: index * 1_000 }])) };
  const services = { random: seeded(seed) };
  const times = [];
  for (let now = 0; now < Infinity; now = postDue(room, now)) {
    const change = { room, now, services };
    for (const post of claimPosts(change, sender.posting)) {
      times.push(now);
      notePosted(change, await sender.post(room.head, post, RESULT));
    }
  }
  return { head: room.head, times, lines: log.mock.calls.map(([line]) => JSON.parse(line)) };
}

const sitesWith = (url, secret = WEBHOOK_SECRET) => ({ [SITE]: { secret: SECRET, webhook: { url, secret } } });

test("a match is tried for three days, with growing waits and one id, and each failure is logged with no secret", async ({
  onTestFinished,
}) => {
  const receiver = await startReceiver();
  onTestFinished(receiver.stop);
  receiver.answer = (response) => response.writeHead(500).end();
  const { times, lines } = await tryUntilDone(sitesWith(receiver.url));
  const waits = times.slice(1, 4).map((at, index) => (at - times[index]) / (10_000 * 2 ** index));
  expect(waits.filter((share) => share > 0.8 && share < 1)).toHaveLength(3);
  expect(Math.round(times.at(-1) / (24 * HOUR))).toBe(3);
  expect([receiver.posts.length, new Set(receiver.posts.map(({ id }) => id)).size]).toEqual([times.length, 1]);
  expect(lines.at(-1)).toEqual({
    level: "warn",
    during: "webhook",
    site: SITE,
    room: "ROOM",
    n: 1,
    tries: 25,
    cause: "HTTP 500",
    givenUp: true,
  });
});

test("after a 410 nothing more is sent, until the webhook is changed", async ({ onTestFinished }) => {
  const receiver = await startReceiver();
  onTestFinished(receiver.stop);
  receiver.answer = (response) => response.writeHead(410).end();
  const { head, lines } = await tryUntilDone(sitesWith(receiver.url), { matches: ["1", "2"] });
  expect([receiver.posts.length, lines]).toMatchObject([1, [{ cause: "HTTP 410", givenUp: true }]]);
  await tryUntilDone(sitesWith(`${receiver.url}2`), { head });
  expect(receiver.posts).toHaveLength(2);
});

test.for([
  ["a 503 with Retry-After in seconds", 503, () => ({ "Retry-After": "120" }), 120],
  ["Retry-After as a date", 429, () => ({ "Retry-After": new Date(Date.now() + 2 * HOUR).toUTCString() }), 7_200],
  ["a Retry-After of years", 429, () => ({ "Retry-After": "999999999" }), 86_400],
  ["a bare 429", 429, () => ({}), 10],
])("%s holds back every match", async ([, status, headers, seconds], { onTestFinished }) => {
  const receiver = await startReceiver();
  onTestFinished(receiver.stop);
  receiver.answer = (response) => response.writeHead(receiver.posts.length > 1 ? 204 : status, headers()).end();
  const { times } = await tryUntilDone(sitesWith(receiver.url), { matches: ["1", "2"] });
  expect(times.map((at) => at / (1_000 * seconds))).toEqual([0, expect.closeTo(1, 1), expect.closeTo(1, 1)]);
});

test("a match that is still on its way is not sent again", () => {
  const room = { head: {}, unposted: new Map([["1", { tries: 1, dueAt: 0 }]]) };
  expect(claimPosts({ room, now: 15_000 }, new Set([1]))).toEqual([]);
});

test("a redirect is a failure, and is not followed", async ({ onTestFinished }) => {
  const receiver = await startReceiver();
  onTestFinished(receiver.stop);
  receiver.answer = (response) =>
    response.writeHead(receiver.posts.length > 1 ? 200 : 307, { Location: "/elsewhere" }).end();
  const { lines } = await tryUntilDone(sitesWith(receiver.url));
  expect(receiver.posts.map(({ path }) => path)).toEqual(["/hook?key=private", "/hook?key=private"]);
  expect(lines).toMatchObject([{ cause: "HTTP 307, a redirect, which is not followed" }]);
});

test("a receiver that has either of two secrets takes it", async ({ onTestFinished }) => {
  const next = `whsec_${Buffer.alloc(32, 7).toString("base64")}`;
  for (const secret of [WEBHOOK_SECRET, next]) {
    const receiver = await startReceiver(secret);
    onTestFinished(receiver.stop);
    expect((await tryUntilDone(sitesWith(receiver.url, [WEBHOOK_SECRET, next]))).times).toEqual([0]);
    expect(receiver.posts).toHaveLength(1);
  }
});

test("a match is kept while SITES is wrong or lacks its site, and dropped if its site has no webhook", async () => {
  expect((await tryUntilDone({ [SITE]: { secret: SECRET } })).times).toEqual([0]);
  expect((await tryUntilDone("{")).lines).toMatchObject({ length: 25, 0: { cause: "SITES is wrong" } });
  expect((await tryUntilDone(undefined)).lines.at(-1).cause).toBe("SITES does not list the site");
});

test("a match that always gets a 502 holds back the others for a minute at most", async ({ onTestFinished }) => {
  const receiver = await startReceiver();
  onTestFinished(receiver.stop);
  vi.spyOn(console, "error").mockImplementation(() => {});
  receiver.answer = (response) => response.writeHead(502).end();
  const posted = await new WebhookSender(sitesWith(receiver.url)).post({ ref: ROOM }, { n: 1, tries: 20 }, RESULT);
  expect(posted).toMatchObject({ isDone: false, quietMs: 60_000 });
});
