/** The page with a real service worker, and a server of its own to stop and to upgrade. */
import { once } from "node:events";
import { createServer } from "node:http";
import { createApi } from "../../web/client/node.ts";
import { startServer } from "../support/server.ts";
import { makeNextVersion } from "../support/test-build.ts";
import { test as base, expect } from "./support/fixtures.ts";
import { button, handOn, link, ship } from "./support/player.ts";
import { FREE, LAST_MOVE, SIZES, setUpTable, skipGuide } from "./support/tables.ts";
import { passStage, sitOut } from "./support/voyage.ts";

const test = base.extend({
  /** `start` brings it back at the same address, with the same data. */
  own: async ({ browser: _ }, use, info) => {
    const data = info.outputPath("data");
    let server = await startServer({ data });
    const port = Number(new URL(server.origin).port);
    const start = async (options) => {
      server = await startServer({ data, port, ...options });
    };
    await use({ origin: server.origin, stop: () => server.stop(), start });
    await server.stop();
  },
  origin: ({ own }, use) => use(own.origin),
});
test.use({ serviceWorkers: "allow", viewport: SIZES.phone });
test.beforeEach(({ page }) => skipGuide(page));

const installed = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
const scriptOf = (page) => page.locator("script[type=module]").getAttribute("src");

/** Or files would still come from the browser's own cache. */
async function clearHttpCache(page) {
  await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
}

test("after one visit, everything that needs no server works without it, and the rest comes back", async ({
  page,
  own,
}) => {
  const { id } = await setUpTable(page, own.origin, { position: LAST_MOVE, pace: FREE, winsNeeded: 1 });
  await ship(page, "9S");
  await page.waitForFunction((id) => localStorage[`ciq.record.${id}.1`], id);
  await installed(page);
  await own.stop();
  await clearHttpCache(page);

  const pages = {
    "/learn": ".coach",
    "/rules": "figure",
    "/puzzles": ".hand",
    "/daily": ".hand",
    "/daily/2026-12-01": ".hand",
  };
  for (const [path, ready] of Object.entries({ ...pages, "/me": ".alert", "/": ".way" })) {
    await page.goto(path);
    await expect(page.locator(ready).first()).toBeVisible();
  }
  for (const way of ["Play now", "Duel", "Play with friends"])
    await expect(button(page, `${way} Needs a connection`)).toBeVisible();
  await expect(button(page, "Hold a tournament")).toBeDisabled();
  await expect(button(page, "Join")).toBeDisabled();
  await link(page, "Replay: round 1").click();
  await expect(page.locator(".open-hands")).toContainText("Mallard");
  const proxy = createServer((_, response) => response.writeHead(502, { Connection: "close" }).end("Bad Gateway"));
  await once(proxy.listen(Number(new URL(own.origin).port), "127.0.0.1"), "listening");
  await page.reload();
  await expect(page.locator(".open-hands")).toContainText("Mallard");
  proxy.close();
  proxy.closeAllConnections();

  await page.goto("/voyage");
  await link(page, "Cast off").click();
  await button(page, "Play").click();
  await passStage(page);
  await page.goto("/");
  await expect(page.locator(".way").first()).toHaveText("The voyage Stage 2 of 24");
  await expect(button(page, "Play now Needs a connection")).toBeVisible();

  await own.start();
  await expect(button(page, "Play now With people or bots")).toBeVisible();
  const { key } = await page.evaluate(() => JSON.parse(localStorage["ciq.identity"]));
  const stagesKept = async () => Object.keys((await createApi(own.origin).getProfile(key)).progress?.stages ?? {});
  await expect.poll(stagesKept).toEqual(["1"]);
});

test("with no server, Play the bots runs in the page, pauses when hidden, survives a reload and has replays", async ({
  page,
  own,
}) => {
  await page.goto("/");
  await installed(page);
  await own.stop();
  await page.clock.install();
  await page.reload();
  await button(page, "Play the bots Offline, not rated").click();
  for (const name of ["Hard", "Blitz"]) await page.getByRole("radio", { name }).check();
  await button(page, "Play").click();
  await expect(page.locator(".bar-title")).toContainText("not rated");

  await page.locator(".hand").waitFor();
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(page.getByText("The table is paused.")).toBeVisible();
  const seen = async () => [(await handOn(page)).sort(), await page.locator(".port-total").allTextContents()];
  const before = await seen();
  await page.clock.fastForward(3_600_000);
  await page.reload();
  await expect(page.getByText("The table is paused.")).toBeVisible();
  expect(await seen()).toEqual(before);

  await page.goto("/");
  await link(page, "Back to your match").click();
  await button(page, "Play on").click();
  await sitOut(page, button(page, "Rematch"));
  await link(page, "Replay").click();
  await expect(page.locator(".open-hands")).toBeVisible();
  await button(page, "Close").click();
  await button(page, "Leave").click();
  await expect(link(page, "Back to your match")).toBeHidden();
  await link(page, "Replay: round 3").click();
  await expect(page.locator(".open-hands")).toBeVisible();
});

test("a server is upgraded under an open match, which keeps its own files, and the new version is taken afterwards", async ({
  page,
  own,
  context,
}, info) => {
  await setUpTable(page, own.origin, { position: LAST_MOVE, bots: ["easy"], mode: "turns", winsNeeded: 1 });
  await installed(page);
  const oldScript = await scriptOf(page);
  await own.stop();
  await own.start({ web: makeNextVersion(info.outputPath("web")) });
  expect((await fetch(own.origin + oldScript)).status).toBe(404);

  const home = await context.newPage();
  await home.goto("/");
  await expect(home.locator("script[type=module]")).toHaveAttribute("src", /-next/);
  await home.close();

  await clearHttpCache(page);
  await ship(page, "9S");
  await link(page, "Replay").click();
  await expect(page.locator(".open-hands")).toBeVisible();
  expect(await scriptOf(page)).toBe(oldScript);
  await button(page, "Close").click();
  await button(page, "Leave").click();
  await expect(page.locator("script[type=module]")).toHaveAttribute("src", /-next/);
  await expect(button(page, /^Play now/)).toBeVisible();
});

test("the Worker still answers for an invitation, a missing page and the API", async ({ page, origin }) => {
  await page.goto("/");
  await installed(page);
  await page.goto((await createApi(origin).createTable()).url);
  await expect(page.locator('meta[property="og:url"]')).toHaveCount(1);
  for (const path of ["/nothing", "/voyage/nothing", "/daily/never", "/t/ABCD2345"])
    expect((await page.goto(path)).status()).toBe(404);
  const health = await page.goto("/api/v1/health");
  expect([health.fromServiceWorker(), (await health.json()).ok]).toEqual([false, true]);
  const home = await page.goto("/");
  expect(home.fromServiceWorker()).toBe(true);
  expect(home.headers()["content-security-policy"]).toContain("frame-ancestors 'none'");
});

test("an embed installs nothing, and on plain http the voyage plays as ever", async ({ page, origin, game }) => {
  await page.clock.install();
  await page.goto(`${origin}/embed`);
  await button(page, "Play").waitFor();
  await page.clock.runFor(10_000);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);

  await page.goto(`${game}/voyage?stage=1`);
  await page.clock.runFor(10_000);
  await button(page, "Play").click();
  await expect(page.locator(".hand")).toBeVisible();
  expect(await page.evaluate(() => "serviceWorker" in navigator)).toBe(false);
});
