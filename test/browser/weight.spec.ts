import { gzipSync } from "node:zlib";
import { expect, test } from "./support/fixtures.ts";
import { button, ship } from "./support/player.ts";
import { crowd, HAND, setUpTable } from "./support/tables.ts";

const FIRST_VISIT_BYTES = 70_000;

/** Everything but the API's answers, with the icon, which a headless browser does not ask for. */
async function weigh(page, origin, visit) {
  const loaded = new Set([`${origin}/icon.svg`]);
  page.on("request", (request) => request.url().includes("/api/") || loaded.add(request.url()));
  await visit();

  expect([...loaded].filter((url) => !url.startsWith(origin))).toEqual([]);
  const sizes = await Promise.all(
    [...loaded].map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length),
  );
  const bytes = sizes.reduce((sum, size) => sum + size);
  console.log(`${test.info().title}: ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThanOrEqual(FIRST_VISIT_BYTES);
}

test("a first visit by a table's link is light", ({ page, origin }) =>
  weigh(page, origin, async () => {
    await setUpTable(page, origin, { position: crowd(4, HAND) });
    await ship(page, "2H");
    await expect(page.locator(".readiness")).toContainText("Resting");
  }));

test("a first visit by the home page is light", ({ page, origin }) =>
  weigh(page, origin, async () => {
    await page.goto("/");
    await button(page, /^Duel/).click();
    await page.locator(".board").waitFor();
  }));
