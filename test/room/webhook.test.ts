/** The webhook's tries, against a real receiver but by a clock of make-believe. */

import { afterEach, expect, test, vi } from "vitest";
import { claimPosts, postDue } from "../../worker/room/core/posts.ts";
import { WebhookSender } from "../../worker/room/webhook.ts";
import { SECRET, SITE, startReceiver, WEBHOOK_SECRET } from "../support/members.ts";

const ROOM = { id: "ROOM", site: SITE, name: "club", members: true };
const RESULT = { n: 1, table: "TABLE", match: 1, result: { endedAt: 0 } };
const HOUR = 3_600_000;

afterEach(() => vi.restoreAllMocks());

/** Makes every try that is due until there are none, and gives their times and what was logged. */
async function tryUntilDone(sites) {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const sender = new WebhookSender(sites);
  const room = { unposted: new Map([["1", { tries: 0, dueAt: 0 }]]) };
  const times = [];
  for (let now = 0; now < Infinity; now = postDue(room, sender.freePosts, now)) {
    times.push(now);
    if (await sender.post(ROOM, claimPosts({ room, now }, sender.freePosts)[0], RESULT)) room.unposted.clear();
  }
  return { times, lines: log.mock.calls.map(([line]) => JSON.parse(line)) };
}

const sitesWith = (url, secret = WEBHOOK_SECRET) => ({ [SITE]: { secret: SECRET, webhook: { url, secret } } });

test("a match is tried for three days, with growing waits and one id, and each failure is logged with no secret", async ({
  onTestFinished,
}) => {
  const receiver = await startReceiver();
  onTestFinished(receiver.stop);
  receiver.answer = (response) => response.writeHead(500).end();
  const { times, lines } = await tryUntilDone(sitesWith(receiver.url));
  expect([times.slice(0, 4), Math.round(times.at(-1) / HOUR)]).toEqual([[0, 10_000, 30_000, 70_000], 71]);
  expect([receiver.posts.length, new Set(receiver.posts.map(({ id }) => id)).size]).toEqual([times.length, 1]);
  expect(lines.at(-1)).toEqual({
    level: "warn",
    during: "webhook",
    site: SITE,
    room: "ROOM",
    n: 1,
    tries: 23,
    cause: "HTTP 500",
    givenUp: true,
  });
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
  expect((await tryUntilDone("{")).lines).toMatchObject({ length: 23, 0: { cause: "SITES is wrong" } });
  expect((await tryUntilDone(undefined)).lines.at(-1).cause).toBe("SITES does not list the site");
});
