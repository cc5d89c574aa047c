import { readFileSync } from "node:fs";
import { connect, createApi } from "../../web/client/node.ts";
import { QUICK } from "../support/crowd.ts";
import { expect, test } from "./support/fixtures.ts";
import { element, events, frameIn } from "./support/other-site.ts";
import { BY, button, playUntil } from "./support/player.ts";
import { SIZES, stateOf } from "./support/tables.ts";

const PHONE = { viewport: SIZES.phone, hasTouch: true };
/** Scripts end a round in a few seconds, and a window does not wait long for the page. */
const BRISK = { ...QUICK, restMs: 300, roundMs: 20_000, breakMs: 1_500 };

async function joinAs(view, name) {
  await button(view, "Join the tournament").waitFor();
  await view.getByLabel("Your name").fill(name);
  await view.keyboard.press("Enter");
}

test("a whole tournament: an organiser on a desktop, two players on phones, one of them late, and a crowd", async ({
  page: organiser,
  visitor,
  bring,
}) => {
  // It waits for several rounds to run their time, one after another.
  test.slow();
  // The form offers only the named paces, at which this would take many minutes.
  await organiser.route("**/api/v1/tournaments", (route) => {
    const plan = route.request().postDataJSON();
    return route.continue({ postData: JSON.stringify({ ...plan, options: { ...plan.options, pace: BRISK } }) });
  });
  await organiser.goto("/");
  await button(organiser, "Hold a tournament").click();
  await organiser.getByLabel("Name", { exact: true }).fill("Class 4b");
  await button(organiser, "Make the tournament").click();
  const code = await organiser.locator(".invite-code b").innerText();
  const url = organiser.url();
  const screen = await visitor({ viewport: SIZES.desktop });
  await screen.goto(`${url}?screen`);
  await expect(screen.locator(".way-in")).toContainText(code);

  const early = await visitor(PHONE);
  await early.goto("/join");
  await early.getByLabel("Have a code?").fill(code.toLowerCase());
  await button(early, "Join").click();
  await joinAs(early, "=Early");
  await expect(early.getByRole("link", { name: "Today’s puzzle" })).toBeVisible();
  await early.getByRole("link", { name: /Learn it/ }).click();
  await expect(early.locator(".coach")).toBeVisible();
  const [, , , , pest] = bring(url, "Ann", "Bob", "Cy", "Di", "Pest");
  await expect(screen.locator(".arrivals")).toContainText("6 players");

  const removed = new Promise((resolve) => pest.room.on("status", ({ code }) => code && resolve(code)));
  await button(organiser, /^Remove .?Pest/).click();
  await organiser.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  expect(await removed).toBe(4403);
  await button(organiser, "Start the tournament").click();
  await expect(early.locator(".bar-title")).toContainText("15 min left");
  await expect(screen.locator(".top-table .port")).toHaveCount(4);
  expect(await screen.locator(".hand").count()).toBe(0);
  // Crates go between the Stock and each port's yard and dock, so each needs a box. The top table may change at any time.
  const boxes = () =>
    [...document.querySelectorAll(".top-table :is(canvas, .stock i, .port-yard, .port-dock)")].map(
      (place) => place.getClientRects().length > 0,
    );
  await expect.poll(() => screen.evaluate(boxes)).toEqual(Array(2 + 4 * 2).fill(true));

  const late = await visitor(PHONE);
  await late.goto(url);
  await joinAs(late, "Late");
  for (const phone of [early, late])
    await expect(phone.locator(".standings [aria-current] td").nth(1)).not.toHaveText("0", { timeout: 60_000 });
  await early.reload();
  await expect(early.locator(".hand")).toBeVisible({ timeout: 60_000 });
  await expect(screen.locator(".leaders [data-first]")).toBeVisible();

  await button(organiser, "End it now").click();
  await organiser.getByRole("dialog").getByRole("button", { name: "End it now" }).click();
  for (const view of [screen, organiser, early, late])
    await expect(view.locator(".podium")).toBeVisible({ timeout: 60_000 });
  await expect(late.locator(".own-place")).toContainText(/You came \d\w\w of 6/);

  const [download] = await Promise.all([
    organiser.waitForEvent("download"),
    organiser.getByText("Download as CSV").click(),
  ]);
  const rows = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\r\n");
  expect([rows.length, rows.filter((row) => row.includes(`"'=Early"`)).length]).toEqual([7, 1]);
  expect(rows[1].split(",")[1].replace(/^"'?|"$/g, "")).toBe(
    await screen.locator('.podium [data-place="1"] bdi').innerText(),
  );
});

test("an organiser's link works in another browser and leaves the address, and a wrong one says so and replaces nothing", async ({
  page,
  origin,
}) => {
  const { url, organiser } = await createApi(origin).createTournament();
  await page.goto(`${url}#organiser=${organiser}`);
  await button(page, "Start the tournament").waitFor();
  await page.goto(`${url}#organiser=${organiser.slice(0, -3)}`);
  await expect(page.getByRole("alert").first()).toContainText("not the organiser’s link");
  await expect(page).toHaveURL(url);
  await button(page, "Start the tournament").click();
  await expect(button(page, "End it now")).toBeVisible();
});

test("the element embeds a tournament by its link, and a player can pause and play on", async ({
  page,
  origin,
  game,
  site,
}) => {
  const api = createApi(origin);
  const { id, organiser } = await api.createTournament({ name: "Forum cup", options: { pace: { countdownMs: 0 } } });
  await page.goto(site.pageWith(element(game, `table="${game}/r/${id}" name="Reader"`)));
  const frame = frameIn(page);
  await expect(frame.locator("h1")).toHaveText("Forum cup");
  await button(frame, "Join the tournament").click();
  await expect(frame.locator(".standings")).toContainText("Reader");
  await button(frame, "Pause").click();
  await api.startTournament(id, organiser);
  await expect(frame.locator(".next")).toContainText("You are paused");
  await button(frame, "Play on").click();
  await expect.poll(() => events(page, "ciq:seated")).toMatchObject([{ name: "Reader" }]);
});

test("an embed of a full room shows who plays and who leads, and seats its reader at another table", async ({
  page,
  origin,
  bring,
  game,
  site,
}) => {
  const api = createApi(origin);
  const options = { seats: 2, winsNeeded: 1, pace: QUICK };
  const { id, url } = await api.openRoom("busy", options, new URL(site.originOf()).host);
  bring(url, "Ann", "Bob");
  await expect.poll(async () => (await api.getStandings(id)).standings[0]?.points ?? 0).toBeGreaterThan(0);
  await page.goto(
    site.pageWith(element(game, `room="busy" seats="2" wins-needed="1" pace='${JSON.stringify(QUICK)}'`)),
  );
  const frame = frameIn(page);
  await expect(frame.locator(".crew")).toContainText("Ann");
  await expect(frame.locator(".leading")).toContainText(/(Ann|Bob) \d+ point/);
  await page.locator("ciq-table").evaluate(({ style }) => Object.assign(style, { width: "640px", height: "320px" }));
  await expect(button(frame, "Play")).toBeInViewport({ ratio: 1 });
  await page.locator("ciq-table").evaluate((table) => table.removeAttribute("style"));
  await button(frame, "See the standings").click();
  await expect(frame.locator(".standings")).toContainText("Bob");
  await button(frame, "Play").click();
  await expect.poll(() => events(page, "ciq:seated")).toMatchObject([{ table: expect.not.stringMatching(id) }]);

  await page.goto(`/r/${id}`);
  await page.getByText("All time").click();
  await expect(page.locator(".standings")).toContainText("Bob");
  await page.locator(".listing li", { hasText: /Ann/ }).getByRole("button", { name: "Watch" }).click();
  await expect(page.locator(".ports")).toContainText("Bob");
  await page.reload();
  await expect(page.locator(".ports")).toBeVisible();
  await page.goBack();
  await expect(page.locator(".standings")).toBeVisible();
});

test("someone whose name cannot be shown is told so, and can choose another", async ({ page, origin }) => {
  await page.goto((await createApi(origin).createTournament()).url);
  await joinAs(page, "fuckwit");
  await expect(page.locator(".next .alert")).toContainText("You play as");
  await page.getByLabel("Your name").fill("Sorry");
  await page.keyboard.press("Enter");
  await expect(page.locator(".standings tbody th")).toHaveText("Sorry");
  await expect(page.locator(".next .alert")).toHaveCount(0);
  await page.goto("/");
  await button(page, "Join").first().click();
  await expect(page.locator(".standings tbody th")).toHaveText("Sorry");
});

test("someone alone with bots is moved to people at the end of a match, unless they choose to stay", async ({
  page,
  origin,
  scripts,
}) => {
  const pace = { ...QUICK, roundMs: 3_000, breakMs: 8_000 };
  const { url } = await createApi(origin).openRoom("lonely", { seats: 3, winsNeeded: 1, pace });
  const people = ["Ann", "Bob", "Cy"].map((name) => connect(url, { name }));
  scripts.push(...people);
  await Promise.all(people.map((one) => stateOf(one, ({ you }) => you.seat !== null)));
  await page.goto(url);
  await expect(page.locator(".hand")).toBeVisible();
  await expect(page.locator(".ports")).not.toContainText("Ann");
  people[1].send({ type: "leave" });

  await playUntil(page, button(page, "Stay here"), BY.keys);
  await button(page, "Stay here").click();
  await expect(page.locator(".banner")).toContainText("People are playing at another table.");
  await expect(page.locator(".hand")).toBeVisible();
  await expect(page.locator(".ports")).not.toContainText("Ann");

  await page.reload();
  await playUntil(page, button(page, "Stay here"), BY.keys);
  await expect(page.locator(".ports")).toContainText("Ann");
});
