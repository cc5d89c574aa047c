import { connect, createApi } from "../../web/client/node.ts";
import { cardsOf } from "../../worker/game/engine/index.ts";
import { dailyPuzzle } from "../../worker/game/puzzles/index.ts";
import { expect, test } from "./support/fixtures.ts";
import { element, events, frameIn, iframe } from "./support/other-site.ts";
import { button, handOn, port, preview, ship, tap } from "./support/player.ts";
import { SIZES, stateOf } from "./support/tables.ts";

const verdict = (view) => view.locator(".verdict");
const answerFor = (date) => dailyPuzzle(date).answers[0];

async function layOut(view, { target, sabotage, ship: chain }) {
  await port(view, target).click();
  if (sabotage) await button(view, "Sabotage").click();
  await tap(view, [...(sabotage ?? []), ...chain].join(" "));
}

async function solve(view, date) {
  await layOut(view, answerFor(date));
  await expect(preview(view)).toHaveText(/cargo( · smuggled)?$/);
  await view.locator(".send").click();
  await expect(verdict(view)).toContainText("You went out.");
}

/** Shifts the page's date, and leaves its timers alone. */
async function setClock(page, time) {
  const shift = (time) => {
    window.realNow ??= Date.now;
    const skip = Date.parse(time) - window.realNow();
    Date.now = () => window.realNow() + skip;
  };
  await page.addInitScript(shift, time);
  await page.evaluate(shift, time);
}

test("the daily puzzle is solved by taps after a wrong move, and its result gives nothing away", async ({ page }) => {
  await page.setViewportSize(SIZES.phone);
  await setClock(page, "2027-01-02T12:00Z");
  await page.goto("/");
  await page.getByRole("link", { name: /Today’s puzzle/ }).click();
  const [first] = cardsOf(answerFor("2027-01-02"));
  await port(page, answerFor("2027-01-02").target).click();
  await ship(page, first);
  await expect(verdict(page)).toContainText(/That leaves you \d+ cards/);
  await button(page, "Try again").click();
  await button(page, "Hint").click();
  await page.reload();
  await expect(page.locator(".task")).toContainText("Aim at");
  await solve(page, "2027-01-02");
  await button(page, "Share").click();
  await expect(page.getByRole("textbox")).toHaveValue(
    /^CIQ daily puzzle 2027-01-02\n🟥🟩 💡 🔥1\nhttp:.*\/daily\/2027-01-02$/,
  );
});

test("the daily puzzle is solved by keys", async ({ page }) => {
  await setClock(page, "2027-01-03T12:00Z");
  await page.goto("/daily");
  const { target, sabotage, ship: chain } = answerFor("2027-01-03");
  await page.locator(".hand").waitFor();
  const hand = await handOn(page);
  if ((await port(page, target).getAttribute("aria-pressed")) !== "true") await page.keyboard.press("t");
  await page.keyboard.press("x");
  for (const card of [...sabotage, ...chain]) await page.keyboard.press(String(hand.indexOf(card) + 1));
  await page.keyboard.press("s");
  await expect(verdict(page)).toContainText("You went out.");
  await expect(button(page, "Share")).toBeFocused();
});

test("a streak lasts across midnight and a flight that skips a date", async ({ page }) => {
  const devtools = await page.context().newCDPSession(page);
  const arriveIn = async (timezoneId, time) => {
    await devtools.send("Emulation.setTimezoneOverride", { timezoneId });
    await setClock(page, time);
    await page.goto("/daily");
    await page.locator(".hand").waitFor();
  };
  await arriveIn("America/Los_Angeles", "2027-01-04T23:50-08:00");
  await setClock(page, "2027-01-05T00:10-08:00");
  await solve(page, "2027-01-04");
  await arriveIn("America/Los_Angeles", "2027-01-05T21:00-08:00");
  await solve(page, "2027-01-05");
  await arriveIn("Pacific/Auckland", "2027-01-07T09:00+13:00");
  await solve(page, "2027-01-07");
  await expect(verdict(page)).toContainText("3 days in a row");

  await verdict(page).getByRole("button", { name: "Past days" }).click();
  await expect(page.getByRole("button", { name: /solved on the day/ })).toHaveText(["4", "5", "7"]);
  await button(page, "Wednesday, January 6").click();
  await expect(page).toHaveURL(/daily\/2027-01-06$/);
  await solve(page, "2027-01-06");
  await expect(verdict(page)).not.toContainText("in a row");
});

for (const [date, message] of [
  ["2099-01-01", "It is not yet January 1, 2099 where you are"],
  ["2026-02-30", "no real date"],
]) {
  test(`the date ${date} is explained, with a way to today's`, async ({ page }) => {
    await page.goto(`/daily/${date}`);
    await expect(page.locator("main")).toContainText(message);
    await button(page, "Today’s puzzle").click();
    await expect(page.locator(".hand")).toBeVisible();
  });
}

test("the element shows the daily puzzle, says when it is solved, and asks nothing of the API", async ({
  page,
  game,
  site,
}) => {
  const asked = [];
  page.on("request", (request) => request.url().includes("/api/") && asked.push(request.url()));
  page.on("websocket", (socket) => asked.push(socket.url()));
  await setClock(page, "2027-01-05T12:00Z");
  await page.goto(site.pageWith(element(game, "daily")));
  await solve(frameIn(page), "2027-01-05");
  await expect.poll(() => events(page, "ciq:solved")).toEqual([{ date: "2027-01-05", tries: 1, hints: 0, streak: 1 }]);
  expect([asked, await events(page, "ciq:ready")]).toEqual([[], [{ table: null }]]);
});

test("the daily puzzle is solved in a sandboxed frame", async ({ page, game, site }) => {
  await setClock(page, "2027-01-08T12:00Z");
  await page.goto(site.pageWith(iframe(`${game}/embed/daily`, 'sandbox="allow-scripts"')));
  await solve(frameIn(page), "2027-01-08");
  await expect.poll(() => events(page, "ciq:solved", "posted")).toMatchObject([{ date: "2027-01-08" }]);
});

test("the run offers the lesson, goes up after a clean answer and down after a look at one", async ({ page }) => {
  const level = page.locator(".coach h2");
  await page.goto("/puzzles");
  await button(page, /Learn it in a minute/).click();
  await expect(level).toContainText("The point");
  await button(page, "Close").click();
  await expect(level).toHaveText("Puzzles Level 1");

  // At this level the answer is one card, and the highest number that can go will do.
  const lit = await handOn(page, '[aria-disabled="false"]');
  const [highest] = lit.filter((card) => /^[\dT]/.test(card)).sort((a, b) => b.localeCompare(a));
  await ship(page, highest);
  await button(page, "Next puzzle").click();
  await expect(level).toHaveText("Puzzles Level 2");

  for (const name of ["Hint", "Hint", "Answer"]) await button(page, name).click();
  await page.locator(".send").click();
  await expect(verdict(page)).toContainText("Next is level 1");
  await button(page, "Themes").click();
  await button(page, /^Queen/).click();
  await expect(level).toHaveText("Queen Level 1");
});

test("someone who waits is offered the puzzle, and the deal takes them from it", async ({ page, origin }) => {
  const { url } = await createApi(origin).createTable();
  const host = connect(url);
  await stateOf(host);
  await page.goto(url);
  await page.getByRole("link", { name: "Today’s puzzle" }).click();
  await expect(page.locator(".coach")).toContainText("Daily puzzle");
  host.send({ type: "start" });
  await expect(page.locator(".bar-title")).toContainText("Round 1");
  host.close();
});

test("a daily that is solved just after midnight leads on to the new day's", async ({ page }) => {
  await setClock(page, "2027-01-04T23:58");
  await page.goto("/daily");
  await page.locator(".hand").waitFor();
  await setClock(page, "2027-01-05T00:03");
  await solve(page, "2027-01-04");
  await expect(verdict(page)).not.toContainText("tomorrow");
  await button(page, "Today’s puzzle").click();
  await solve(page, "2027-01-05");
  await expect(verdict(page)).toContainText("2 days in a row");
  await setClock(page, "2027-01-06T08:00");
  await expect(verdict(page)).toContainText("A new day’s puzzle is out");
});

test("misses and hints at the daily add up across tabs", async ({ page, context }) => {
  const tabs = [page, await context.newPage()];
  for (const tab of tabs) {
    await tab.goto("/daily/2026-11-02");
    await tab.locator(".hand").waitFor();
  }
  await port(page, answerFor("2026-11-02").target).click();
  await ship(page, cardsOf(answerFor("2026-11-02"))[0]);
  await verdict(page).waitFor();
  const day = () => tabs[1].evaluate(() => JSON.parse(localStorage["ciq.daily"] ?? "{}")["2026-11-02"]);
  await expect.poll(day).toMatchObject({ wrong: 1 });
  await button(tabs[1], "Hint").click();
  await expect.poll(day).toEqual({ wrong: 1, hints: 1 });
});

test("a reload keeps the endless run's puzzle, and its hints", async ({ page }) => {
  await page.goto("/puzzles");
  await button(page, "Hint").click();
  await expect(page.locator(".task")).toContainText("Aim at");
  const [hand, task] = [await handOn(page), await page.locator(".prose").innerText()];
  await page.reload();
  await expect(page.locator(".prose")).toHaveText(task);
  expect(await handOn(page)).toEqual(hand);
});

test("in Persian the shared result has Persian dates and figures, and the week starts on Saturday", async ({
  visitor,
}) => {
  const page = await visitor({ locale: "fa" });
  await page.addInitScript(() =>
    localStorage.setItem("ciq.daily", '{"2026-11-02":{"wrong":7,"hints":0,"solved":true}}'),
  );
  await page.goto("/daily/2026-11-02");
  await page.locator(".coach > .icon-button").nth(1).click();
  const [title, marks] = (await page.locator(".copyable textarea").inputValue()).split("\n");
  expect([title, marks]).toEqual([expect.stringContaining("۱۱ آبان ۱۴۰۵"), "🟥×۷🟩"]);
  await expect(page.locator(".calendar > small").first()).toHaveText("ش");
  expect(await page.locator("body").innerText()).not.toContain("·");
});

test("the element keeps a solved daily for a frame that has no storage", async ({ page, game, site }) => {
  await setClock(page, "2027-01-04T12:00");
  await page.goto(site.pageWith(element(game, "daily")));
  await solve(frameIn(page), "2027-01-04");
  await expect.poll(() => page.evaluate(() => JSON.stringify({ ...localStorage }))).toContain("solved");
  await page.reload();
  await expect(button(frameIn(page), "Solved. See your result")).toBeVisible();
});
