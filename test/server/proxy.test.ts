/** The launcher behind a TLS proxy, with the rate limits on. The tests stand where the proxy would. */
import { once } from "node:events";
import { request } from "node:http";
import { expect, test } from "vitest";
import { sharedSite } from "../support/remote.ts";
import { DRAW, keyOf } from "../support/site.ts";

const site = await sharedSite({ variables: { PUBLIC_URL: "https://ciq.example" } });

const from = (address) => ({ "X-Forwarded-For": address });

/** Sends requests, twenty at a time, until one is refused. The limits count by the minute, so this may take two counts. */
async function exhaust(route, body, headers) {
  for (let sent = 0; sent < 3_000; sent += 20) {
    const answers = await Promise.all(Array.from({ length: 20 }, (_, n) => site.call(route, body, headers(sent + n))));
    const refused = answers.find(({ status }) => status === 429);
    if (refused) return { sent, refused };
  }
  throw new Error("Nothing was refused");
}

test("links, previews and the policy name PUBLIC_URL", async () => {
  const { id, url } = (await site.call("POST /tables")).body;
  expect(url).toBe(`https://ciq.example/t/${id}`);
  const page = await site.fetch(`/t/${id}`);
  expect(page.headers.get("Content-Security-Policy")).toContain("wss://ciq.example");
  expect(await page.text()).not.toContain(site.origin);
  expect((await (await site.fetch(`/oembed?url=${url}`)).json()).html).toContain(
    `src="https://ciq.example/embed/t/${id}"`,
  );
});

test("sockets pass through", async () => {
  const { ann } = await site.duel();
  expect(await ann.move(DRAW)).toMatchObject({ stock: 99 });
  expect(await ann.close()).toBe(1000);
});

test("a body that is too large is refused, and the next request is served", async () => {
  expect((await site.call("POST /tables", " ".repeat(2_000_000))).status).toBe(413);
  expect((await site.call("GET /health")).status).toBe(200);
});

test("an offer of HTTP/2 is ignored, and its request answered", async () => {
  const headers = { Connection: "Upgrade, HTTP2-Settings", Upgrade: "h2c", "HTTP2-Settings": "" };
  const [response] = await once(
    request(`${site.origin}/api/v1/tables`, { method: "POST", headers }).end('{"seats":3}'),
    "response",
  );
  const { id } = JSON.parse(Buffer.concat(await response.toArray()));
  expect([response.statusCode, (await site.get(`/tables/${id}`)).options.seats]).toEqual([201, 3]);
});

test.each([
  ["203.0.113.9", (n) => `203.0.113.9:${40_000 + n}`],
  ["2001:db8::9", (n) => `[2001:db8::9]:${40_000 + n}`],
])("%s is one visitor, whatever port the proxy writes after it", async (_, address) => {
  expect((await exhaust("POST /tournaments", {}, (n) => from(address(n)))).sent).toBeLessThanOrEqual(20);
});

test("the runtime's own routes are shut", async () => {
  const response = await site.fetch("/cdn-cgi/handler/scheduled");
  expect([response.status, await response.text()]).toEqual([404, ""]);
});

test("a class of thirty behind one address gets in", async () => {
  const school = from("203.0.113.30");
  const pupils = Array.from({ length: 30 }, async (_, n) => {
    const { id } = (await site.call("POST /quick", {}, school)).body;
    const page = await site.fetch(`/t/${id}`, { headers: school });
    const peer = await site.open(id, school);
    const { type } = await peer.ask({ type: "hello", key: keyOf(n) });
    await peer.close();
    return `${page.status} ${type}`;
  });
  expect(await Promise.all(pupils)).toEqual(Array(30).fill("200 state"));
});

test("too many new tables from one address get 429, whatever address it claims, and others get in", async () => {
  const headers = (n) => ({
    ...from(`198.51.100.${n % 250}, 203.0.113.1`),
    "CF-Connecting-IP": `198.51.100.${n % 250}`,
  });
  const { sent, refused } = await exhaust("PUT /rooms/busy", {}, headers);
  expect(sent).toBeGreaterThanOrEqual(240);
  expect([refused.body.error.code, refused.headers.get("Retry-After")]).toEqual(["rate-limited", "60"]);
  expect((await site.call("POST /tables", {}, from("203.0.113.2"))).status).toBe(201);
});
