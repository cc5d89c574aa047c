/** An answer that comes late undoes nothing that has happened since it was asked for. */
import { createApi } from "../../web/client/node.ts";
import { expect, test } from "./support/fixtures.ts";
import { button } from "./support/player.ts";

/** Has the page `ask` something, and keeps the server's answer from it until `deliver` is called. */
async function holdAnswer(page, method, address, ask) {
  const held = [];
  await page.route(address, async (route) => {
    if (held.length > 0 || route.request().method() !== method) await route.continue();
    else held.push({ route, response: await route.fetch() });
  });
  await ask();
  await expect.poll(() => held.length).toBe(1);
  const [{ route, response }] = held;
  const deliver = async () => {
    const finished = page.waitForEvent("requestfinished", (request) => request === route.request());
    await Promise.all([finished, route.fulfill({ response })]);
    // By the end of a later request, the page has read this one and drawn what follows.
    await page.evaluate(() => fetch("/icon.svg", { cache: "no-store" }).then(() => new Promise(requestAnimationFrame)));
  };
  return { deliver };
}

async function tournamentOf(origin, bring, names) {
  const api = createApi(origin);
  const { id, url, organiser } = await api.createTournament();
  bring(url, ...names);
  await expect.poll(async () => (await api.getStandings(id)).ranked).toBe(names.length);
  return { api, id, url, organiser };
}

const finalStandings = (page) => page.getByRole("heading", { name: "Final standings" });

test("a tournament stays over for its organiser", async ({ page, origin, bring }) => {
  const { api, id, url, organiser } = await tournamentOf(origin, bring, ["Ann", "Pest"]);
  await page.goto(`${url}#organiser=${organiser}`);
  await button(page, /^Remove .?Pest/).click();
  const { deliver } = await holdAnswer(page, "POST", "**/remove", () =>
    button(page.getByRole("dialog"), "Remove").click(),
  );
  await api.endTournament(id, organiser);
  await expect(finalStandings(page)).toBeVisible();
  await deliver();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(finalStandings(page)).toBeVisible();
});

test("a dialog that the organiser has closed stays closed", async ({ page, origin, bring }) => {
  const { api, id, url, organiser } = await tournamentOf(origin, bring, []);
  await api.startTournament(id, organiser);
  await page.goto(`${url}#organiser=${organiser}`);
  await button(page, "End it now").click();
  const dialog = page.getByRole("dialog");
  const { deliver } = await holdAnswer(page, "POST", "**/end", () => button(dialog, "End it now").click());
  await button(dialog, "Cancel").click();
  await deliver();
  await expect(finalStandings(page)).toBeVisible();
  await expect(dialog).toHaveCount(0);
});

test("a long list of standings is the final one, though the tournament ended while it loaded", async ({
  page,
  origin,
  bring,
}) => {
  const names = Array.from({ length: 102 }, (_, index) => `Player ${index}`);
  const { api, id, url, organiser } = await tournamentOf(origin, bring, names);
  await page.goto(url);
  const { deliver } = await holdAnswer(page, "GET", "**/standings?*", () => button(page, "Show all 102").click());
  await api.removePlayer(id, (await api.getStandings(id)).standings[0].player, organiser);
  await api.endTournament(id, organiser);
  const rows = page.locator(".standings tbody tr");
  await expect(rows).toHaveCount(101);
  await deliver();
  await expect(rows).toHaveCount(101);
});

test("someone who has left the home page is not taken to the table that they asked for there", async ({ page }) => {
  await page.goto("/");
  const { deliver } = await holdAnswer(page, "POST", "**/tables", () => button(page, /^Play with friends/).click());
  await page.getByRole("link", { name: "Rules" }).first().click();
  await page.locator(".page-rules").waitFor();
  await deliver();
  await expect(page).toHaveURL("/rules");
});

test("a game against the bots that was cancelled does not start", async ({ page }) => {
  await page.goto("/");
  await button(page, /^Play the bots/).click();
  const { deliver } = await holdAnswer(page, "POST", "**/tables", () => button(page, "Play").click());
  await button(page, "Close").click();
  await deliver();
  await expect(page).toHaveURL("/");
});
