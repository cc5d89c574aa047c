import { createApi } from "../../web/client/node.ts";
import { expect, test } from "./support/fixtures.ts";
import { finishLessons, SHORT_LESSON, SOLUTIONS } from "./support/lessons.ts";
import { element, events, frameIn, iframe } from "./support/other-site.ts";
import { button, leaveFromElsewhere, ship, tap } from "./support/player.ts";
import { crowd, HAND, SIZES, setUpTable } from "./support/tables.ts";

const OFFER = "New? Learn it in a minute";

test.use({ viewport: SIZES.phone });

test("a first visitor is offered the lessons, finishes every one, and ends at a table", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: "Learn to play" }).click();
  await finishLessons(page, SHORT_LESSON);
  await button(page, "Learn the rest").click();
  await finishLessons(page, Object.keys(SOLUTIONS).slice(SHORT_LESSON.length));
  await expect(page.getByRole("link", { name: "Learn to play" })).toBeHidden();
  await button(page, "Play now").click();
  await expect(page.locator(".board")).toBeVisible();
  await expect(button(page, OFFER)).toBeHidden();
  await leaveFromElsewhere(page);
  await page.goto("/");
  await expect(page.locator(".way").first()).toContainText("The voyage");
});

test("a slip is told its reason, and the place is kept through a reload and a close", async ({ page }) => {
  await page.goto("/learn");
  await button(page, "Skip").click();
  await expect(page).toHaveURL(/#chain$/);
  await page.reload();
  await ship(page, "4S");
  await expect(page.getByRole("alert")).toContainText("only part of the chain");
  await button(page, "Try again").click();
  await finishLessons(page, ["Chains"]);
  await button(page, "Close").click();
  await page.getByRole("link", { name: "Learn to play" }).click();
  await expect(page.locator(".coach h2")).toContainText("The Stock");
});

test("the waiting room's lesson and rules keep the seat, and the crib opens at the table", async ({ page, origin }) => {
  const { others } = await setUpTable(page, origin, { position: crowd(2, HAND), start: false });
  await button(page, "Learn it in a minute").click();
  await finishLessons(page, SHORT_LESSON);
  await page.getByRole("link", { name: "Rules" }).click();
  await expect(page.getByRole("heading", { name: "The rules of CIQ" })).toBeVisible();
  await button(page, "Back").click();
  expect(others[0].state.seats[0].away).toBe(false);

  await button(page, "Start the match").click();
  await tap(page, "3S");
  await expect(page.locator(".advice")).toContainText("same suit or rank");
  await button(page, "How to play").click();
  const crib = page.getByRole("dialog");
  await expect(crib).toContainText("Repeats the cargo of the card before her.");
  expect(await crib.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
});

for (const [company, others] of [
  ["alone, whose table waits", 0],
  ["among people, who play on", 1],
]) {
  test(`a room's countdown offers the short lesson to someone ${company}`, async ({ page, origin, visitor }) => {
    const api = createApi(origin);
    const { id, url } = await api.openRoom(`lesson ${others}`, { pace: { countdownMs: 300_000 } });
    if (others) await (await visitor()).goto(url);
    const people = async () => (await api.getTable(id)).seats.filter(({ bot }) => !bot).map(({ away }) => away);
    await expect.poll(people).toHaveLength(others);
    await page.goto(url);
    await button(page, OFFER).click();
    await page.locator(".coach").waitFor();
    await expect.poll(people).toEqual([false]);
    await finishLessons(page, SHORT_LESSON);
    await button(page, "Back to your table").click();
    await expect(page.locator(".countdown")).toBeVisible();
    await expect.poll(people).toEqual(Array(others + 1).fill(false));
    await expect(button(page, OFFER)).toBeHidden();
  });
}

for (const [way, list, html] of [
  ["the element", "heard", (game) => element(game, 'room="learners"')],
  ["a sandbox", "posted", (game) => iframe(`${game}/embed/room/sandboxed`, 'sandbox="allow-scripts"')],
]) {
  test(`the rules and the short lesson open inside ${way}, and lead to a seat`, async ({ page, game, site }) => {
    await page.setViewportSize(SIZES.tablet);
    await page.goto(site.pageWith(html(game)));
    const frame = frameIn(page);
    await frame.getByRole("link", { name: "Rules" }).click();
    await expect(frame.getByRole("heading", { name: "The rules of CIQ" })).toBeVisible();
    await button(frame, "Back").click();
    await frame.getByRole("link", { name: OFFER }).click();
    await finishLessons(frame, SHORT_LESSON);
    await button(frame, "Play").click();
    await expect.poll(() => events(page, "ciq:seated", list)).toHaveLength(1);
    await expect(frame.locator(".bar-title")).toContainText("Round 1");
    expect([page.context().pages().length, (await events(page, "ciq:ready", list)).length]).toEqual([1, 1]);
  });
}

test("a Persian browser gets the rule book right to left, with pictures of cards, and can switch", async ({
  visitor,
}) => {
  const page = await visitor({ locale: "fa-IR" });
  await page.goto("/rules");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await expect(page.getByRole("img", { name: "۱۰ خشت" })).toBeVisible();
  expect(await page.locator("main").innerText()).not.toMatch(/[0-9a-z]/);

  await button(page, "تنظیمات").click();
  await page.getByRole("radio", { name: "English" }).check();
  await page.reload();
  await expect(page.getByRole("heading", { name: "The rules of CIQ" })).toBeVisible();
});

test("a reload keeps the last page of the lessons", async ({ page }) => {
  await page.goto("/learn#locks");
  await button(page, "Skip").click();
  await page.reload();
  await expect(page.locator("h1")).toHaveText("That is the whole game");
});

test("a lesson names no button that it lacks, and asks for no card that is chosen already", async ({ page }) => {
  await page.goto("/learn#draw");
  await expect(page.locator(".preview")).toHaveText("No card fits any port. Tap Draw.");
  await button(page, "Skip").click();
  await button(page, "Skip").click();
  await expect(page.locator(".task")).toContainText("picked for you");
});

test("Back and a reload keep the rules over a waiting room, and the seat under them", async ({ page }) => {
  await page.goto("/");
  await button(page, /Play with friends/).click();
  await page.locator(".players").waitFor();
  await page.getByRole("link", { name: "Rules" }).click();
  await page.reload();
  await expect(page.locator(".page-rules")).toBeVisible();
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Waiting room");
});
