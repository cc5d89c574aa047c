/** One gesture does one thing. */
import { connect, createApi } from "../../web/client/node.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, handOn, openLog, ship, tap } from "./support/player.ts";
import { attack, cards, crowd, FREE, HAND, pile, SLOW, setUpTable, stateOf } from "./support/tables.ts";

/** By the page's own clock, which an earlier pause has set ahead of ours. */
const pauseClock = async (page) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5_000);

/** The page's timers stand still between the taps, so a slow machine cannot make two gestures of them. */
async function doubleTap(page, control, between = async () => {}) {
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  await pauseClock(page);
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.clock.runFor(100);
  await between();
  await page.mouse.click(x + width / 2 + 5, y + height / 2);
  await page.clock.resume();
}

test.beforeEach(({ page }) => page.clock.install());

test("a double tap on Remove bars one person, whom the host can let back", async ({ page, origin }) => {
  const { url } = await setUpTable(page, origin, { position: crowd(3, HAND), start: false, names: ["Bob", "Cy"] });
  const names = page.locator(".players bdi");
  await doubleTap(page, button(page, /^Remove .Bob/), () => expect(names).toHaveCount(2));
  await button(page, /^Undo: let .Bob/).click();
  await expect(page.getByText("was removed")).toHaveCount(0);
  await expect(names.last()).toHaveText("Cy");
  expect((await createApi(origin).getTable(url.split("/").at(-1))).seats).toHaveLength(2);
});

test("a double tap on Ship leaves the pick window open", async ({ page, origin }) => {
  const position = { seats: [{ hand: HAND, export: pile(1) }, { hand: HAND }] };
  await setUpTable(page, origin, { position, pace: FREE });
  await tap(page, "3S");
  await doubleTap(page, page.locator(".send"), () => page.locator(".window").waitFor());
  await tap(page, "2H");
  await button(page, "Ship 2 cards").click();
  await expect.poll(() => handOn(page)).not.toContain("2H");
});

test("a double tap on Draw, or holding its key, draws one card", async ({ page, origin }) => {
  const { others } = await setUpTable(page, origin, { position: crowd(2, HAND), pace: FREE });
  const drawn = (count) => stateOf(others[0], ({ seats }) => seats[0].hand === 7 + count);
  await doubleTap(page, button(page, "Draw"), () => drawn(1));
  await page.keyboard.down("d");
  await drawn(2);
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("d");
  await page.keyboard.up("d");
  await button(page, "Draw").focus();
  await page.keyboard.down("Enter");
  await drawn(3);
  for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await ship(page, "2H");
  expect((await stateOf(others[0], ({ events }) => events[0]?.type === "ship")).seats[0].hand).toBe(9);
});

test("a double tap on a lesson's Next taps no card, but quick taps on cards all count", async ({ page }) => {
  await page.goto("/learn");
  await ship(page, "6H");
  await doubleTap(page, button(page, "Next"), () => page.locator(".hand").waitFor());
  await expect(page.locator(".coach")).toContainText("2 of 4");
  expect(await handOn(page, "[aria-pressed=true]")).toEqual([]);
  await pauseClock(page);
  await tap(page, "4S 8S 8D");
  expect((await handOn(page, "[aria-pressed=true]")).sort()).toEqual(cards("4S 8D 8S"));
});

test("no control can be tapped at the instant that it appears", async ({ page, origin }) => {
  const position = { seats: [{ hand: HAND, export: pile(20) }, { hand: ["2H"] }] };
  const { others } = await setUpTable(page, origin, { position, pace: FREE, winsNeeded: 1 });
  const asTheyAppear = await page.evaluateHandle(() => {
    const seen = [];
    new MutationObserver(() => {
      if (seen.length > 0) return;
      for (const control of document.querySelectorAll(".outcome .button"))
        seen.push(getComputedStyle(control).pointerEvents);
    }).observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  await others[0].move(attack(0, "2H"));
  await button(page, "Leave").waitFor();
  expect(await asTheyAppear.jsonValue()).toEqual(Array(4).fill("none"));
});

test("Escape closes the emotes and leaves the armed move, and a drag out of a dialog leaves it open", async ({
  page,
  origin,
}) => {
  await setUpTable(page, origin, { position: crowd(2, HAND), pace: SLOW });
  await ship(page, "2H");
  await expect(page.locator(".readiness")).toContainText("Resting");
  await button(page, "Draw").click();
  await button(page, "Send an emote").click();
  await button(page, "Hello!").click({ trial: true });
  await page.keyboard.press("Escape");
  await expect(page.locator(".emotes")).toHaveCount(0);

  await button(page, "Menu").click();
  await page.getByRole("heading", { name: "Menu" }).hover();
  await page.mouse.down();
  await page.mouse.move(2, 2);
  await page.mouse.up();
  await button(page, "Close").click();
  await expect(page.locator(".readiness")).toContainText("Armed");
});

test("a player can hide a stranger's name and emotes, which no rename undoes, and the home page shows neither", async ({
  page,
  origin,
}) => {
  // Two seats leave none for a bot, whose smuggling would close the menu.
  const { id, url } = await createApi(origin).createTable({ public: true, seats: 2, mode: "turns" });
  const stranger = connect(url, { name: "buy.example" });
  await stateOf(stranger);
  await page.goto("/");
  await expect(page.locator(`.listing li:has([href*="${id}"])`)).toContainText("1 of 2 people");
  await expect(page.locator("body")).not.toContainText("buy.example");

  await page.goto(url);
  await stateOf(stranger, ({ phase }) => phase === "playing");
  await openLog(page);
  await button(page, "Menu").click();
  await button(page, /^Hide the name/).click();
  stranger.send({ type: "emote", emote: "wow" });
  stranger.send({ type: "rename", name: "sell.example" });
  await expect(page.locator(".log-column")).toContainText("Hidden player");
  expect([await page.locator(".bubble").count(), await page.content()]).toEqual([
    0,
    expect.not.stringContaining(".example"),
  ]);
  await button(page, "Show").click();
  await expect(page.locator(".players")).toContainText("sell.example");
  stranger.send({ type: "leave" });
  stranger.close();
});
