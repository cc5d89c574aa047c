/** What the second release kept in a browser, beside the data folder that it wrote at the same time. */
import { fixture, serveFixture } from "../support/releases.ts";
import { test as base, expect } from "./support/fixtures.ts";
import { button, port } from "./support/player.ts";

const was = fixture("release-2/answers.json");
const entries = fixture("release-2/browser.json");

const test = base.extend({
  origin: async ({ browser: _ }, use) => {
    const site = await serveFixture("release-2/data", was.at);
    await use(site.origin);
    await site.stop();
  },
});
test.use({ timezoneId: "UTC" });

test("everything that the second release kept in a browser is still there", async ({ page }) => {
  await page.clock.install({ time: was.at + 60_000 });
  await page.goto("/icon.svg");
  await page.evaluate((entries) => {
    for (const [area, items] of Object.entries(entries)) Object.assign(window[area], items);
  }, entries);

  await page.goto("/");
  await expect(page.getByLabel("Your name")).toHaveValue("Old hand");
  // A provisional rating is kept, and not yet shown.
  await expect(page.getByRole("link", { name: "Your profile", exact: true })).toBeVisible();
  expect(await page.evaluate(() => JSON.parse(localStorage["ciq.rating"]).rating)).toBe(1234);
  await expect(page.getByLabel("Have a code?")).toHaveValue(was.browserTournament);
  await button(page, "Settings").click();
  for (const name of ["Dark", "Always"]) await expect(page.getByRole("radio", { name })).toBeChecked();
  await expect(page.getByLabel("Four-colour deck")).toBeChecked();
  for (const name of ["Sound and vibration", "Show emotes"]) await expect(page.getByLabel(name)).not.toBeChecked();
  await button(page, "Close").click();

  await page.route("**/api/**/rounds/*", (route) => route.abort());
  await page.getByRole("link", { name: "Replay: round 1" }).click();
  await expect(page.locator(".open-hands")).toContainText("Old hand");
  await page.goBack();

  await page.getByRole("link", { name: "Back to your match" }).click();
  await expect(port(page, 0)).toContainText("You");
  await expect(page.locator(".log-column")).toContainText("You ship");

  await page.goto(`/r/${was.browserTournament}`);
  await expect(button(page, "Pause")).toBeVisible();
  await button(page, "Start the tournament").click();
  await expect(button(page, "Start the tournament")).toBeHidden();
  await expect(page.getByRole("alert")).toHaveCount(0);

  await page.goto("/puzzles");
  await page.locator(".hand").waitFor();
  await expect(button(page, "New? Learn it in a minute")).toBeHidden();
  await page.goto("/learn");
  await expect(page.locator(".coach h2")).toContainText("Chains");
  await page.goto("/daily");
  await expect(page.locator(".coach h2")).toContainText("solved");
});
