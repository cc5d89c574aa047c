import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { sharedSite } from "../support/remote.ts";

const [site, fenced] = await Promise.all([
  sharedSite(),
  sharedSite({ variables: { EMBED_ORIGINS: "https://blog.example,https://*.forum.example" } }),
]);
const id = await site.create();
const MARKUP = `"><script>$&'`;
await site.join(id, "Ann", { name: MARKUP });

const PAGES = [
  "/",
  "/learn",
  "/rules",
  "/snippet",
  "/puzzles",
  "/daily",
  "/daily/2027-01-31",
  `/t/${id}`,
  `/t/${id}/rounds/1`,
];
const EMBEDS = ["/embed", "/embed/", `/embed/t/${id}`, "/embed/room/friday", "/embed/daily"];

async function policyOf(server, path) {
  const { headers } = await server.fetch(path, { method: "HEAD", headers: { Accept: "text/html" } });
  const directives = headers.get("Content-Security-Policy").split("; ");
  return Object.fromEntries(directives.map((directive) => directive.split(/ (.*)/)));
}

test.each([...PAGES, ...EMBEDS, "/index.html"])("%s is the page, with a strict policy and no cookie", async (path) => {
  const response = await site.fetch(path);
  expect([response.status, response.headers.get("Set-Cookie")]).toEqual([200, null]);
  expect(response.headers.get("X-Content-Type-Options")).toBe("nosniff");
  expect(await response.text()).toContain('<div id="app">');
  const policy = await policyOf(site, path);
  expect(policy).toMatchObject({
    "default-src": "'none'",
    "script-src": `'self' ${site.origin}`,
    "base-uri": "'none'",
  });
  expect(policy["connect-src"]).toContain(site.origin.replace("http", "ws"));
  expect(JSON.stringify(policy)).not.toMatch(/unsafe|\*/);
});

test.each([...PAGES, "/index.html", "/embedded", "/api/v1/health", "/icon.svg"])(
  "%s may not be framed",
  async (path) => {
    expect((await policyOf(site, path))["frame-ancestors"]).toBe("'none'");
  },
);

test.each(EMBEDS)("%s may be framed by anyone, or by EMBED_ORIGINS alone", async (path) => {
  expect(await policyOf(site, path)).not.toHaveProperty("frame-ancestors");
  expect((await site.fetch(path)).headers.has("X-Frame-Options")).toBe(false);
  expect((await policyOf(fenced, path))["frame-ancestors"]).toBe("'self' https://blog.example https://*.forum.example");
});

test("the page's script can be loaded from a null origin and kept for good, and a missing one is a 404", async () => {
  const [script] = /\/assets\/[^"]+\.js/.exec(await (await site.fetch("/")).text());
  const { headers } = await site.fetch(script);
  expect([headers.get("Access-Control-Allow-Origin"), headers.get("Cache-Control")]).toEqual([
    "*",
    expect.stringContaining("immutable"),
  ]);
  const missing = await site.fetch("/assets/missing.js");
  expect([missing.status, missing.headers.get("Cache-Control")]).toEqual([404, "no-cache"]);
});

test("embed.js is at most 3 kB gzipped", async () => {
  const script = await (await site.fetch("/embed.js")).text();
  expect(script).toContain("ciq-table");
  expect(gzipSync(script).length).toBeLessThanOrEqual(3_000);
});

test("a link to a table that has gone is a 404 that still carries the page", async () => {
  const response = await site.fetch("/t/ZZZZZZZZ");
  expect([response.status, await response.text()]).toEqual([404, expect.stringContaining('<div id="app">')]);
});

test("a table's page has a preview in which a name stays text, and an oEmbed link that works", async () => {
  const page = await (await site.fetch(`/t/${id.toLowerCase()}`)).text();
  expect(page).toContain('<meta property="og:title" content="Play CIQ with &quot;&gt;&lt;script&gt;$&amp;&#39;">');
  expect(page).toContain(`<meta property="og:url" content="${site.origin}/t/${id}">`);
  const [, link] = /type="application\/json\+oembed" href="([^"]+)"/.exec(page);
  const embed = await (await fetch(link)).json();
  expect(embed).toMatchObject({
    version: "1.0",
    type: "rich",
    title: `Play CIQ with ${MARKUP}`,
    width: 720,
    height: 640,
  });
  expect(embed.html).toMatch(new RegExp(`^<iframe src="${site.origin}/embed/t/${id}"[^<>]*></iframe>$`));
});

test("a public table's preview shows no name that was typed", async () => {
  const open = await site.create({ public: true });
  await site.join(open, "buy.example");
  expect(await (await site.fetch(`/t/${open}`)).text()).not.toContain("buy.example");
  expect((await (await site.fetch(`/oembed?url=${site.origin}/t/${open}`)).json()).title).toBe("A seat at a CIQ table");
});

test.each([
  ["/", "/embed"],
  ["/embed/room/friday?seats=2", "/embed/room/friday?seats=2"],
])("%s has an oEmbed link, for a frame of %s", async (path, framed) => {
  const [, link] = /type="application\/json\+oembed" href="([^"]+)"/.exec(await (await site.fetch(path)).text());
  expect((await (await fetch(link)).json()).html).toContain(`src="${site.origin}${framed}"`);
});

describe("oEmbed", () => {
  const ask = (query) => site.fetch(`/oembed?${new URLSearchParams(query)}`);
  const url = `${site.origin}/t/${id}`;

  test.each([
    [{ url, maxwidth: 320, maxheight: 9_000 }, 'width="320" height="640"'],
    [{ url, maxheight: 400, format: "json" }, 'width="720" height="400"'],
    [{ url: site.origin }, '/embed"'],
    [{ url: `${site.origin}/embed/room/friday?seats=2&lang=fa` }, '/embed/room/friday?seats=2&amp;lang=fa"'],
  ])("answers query %#", async (query, html) => {
    expect((await (await ask(query)).json()).html).toContain(html);
  });

  test.each([
    [{}, 400],
    [{ url, maxwidth: "wide" }, 400],
    [{ url: "no address" }, 404],
    [{ url: `https://other.example/t/${id}` }, 404],
    [{ url: `${site.origin}/t/ZZZZZZZZ` }, 404],
    [{ url: `${site.origin}/rules` }, 404],
    [{ url, format: "xml" }, 501],
  ])("refuses query %#", async (query, status) => {
    const response = await ask(query);
    expect([response.status, Object.keys((await response.json()).error)]).toEqual([status, ["code", "message"]]);
  });
});

test("a day's puzzle has a preview that names the day, and a date that is not real is a 404", async () => {
  const page = await (await site.fetch("/daily/2027-01-31")).text();
  expect(page).toMatch(/og:title" content="CIQ daily puzzle, Sunday,? 31 January 2027"/);
  expect((await site.fetch("/daily/2027-02-30")).status).toBe(404);
  const oembed = await (await site.fetch(`/oembed?url=${site.origin}/daily`)).json();
  expect(oembed.html).toContain(`src="${site.origin}/embed/daily"`);
});
