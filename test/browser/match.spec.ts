import { createApi } from "../../web/client/node.ts";
import { expect, test } from "./support/fixtures.ts";
import { BY, button, handOn, playUntil, port, ship, total } from "./support/player.ts";
import { crowd, HAND, SIZES, SLOW, skipGuide } from "./support/tables.ts";

/** Bots keep to the table's pace, so here an easy one moves about every two seconds. The clock ends a round that drags. */
const BRISK = { transitMs: 150, restMs: 250, claimMs: 100, countdownMs: 200, breakMs: 500, roundMs: 20_000 };

async function playBot(page, origin, winsNeeded, start, press) {
  const api = createApi(origin);
  const { id, url } = await api.createTable({ seats: 2, bots: ["easy"], pace: BRISK, winsNeeded });
  await skipGuide(page);
  await page.goto(url);
  await start(button(page, "Start the match"));
  await playUntil(page, button(page, "Rematch"), press);

  const { seats, winners } = await api.getResult(id, 1);
  const headline = { 0: "You win the match!", 1: `${seats[1].name}. wins the match!` }[winners] ?? "share the match!";
  await expect(page.locator(".outcome h2")).toHaveText(new RegExp(headline));
  expect(seats[winners[0]].wins).toBe(winsNeeded);
  const { log } = await api.getRecord(id, 1);
  expect(log.filter(({ seat, move }) => seat === 0 && move.type === "attack")).not.toEqual([]);
}

test("a match against a bot is played to its end by clicks", ({ page, origin }) =>
  playBot(page, origin, 2, (start) => start.click(), BY.click));

test("a round is played by touch on a small phone", async ({ visitor, origin }) => {
  const page = await visitor({ viewport: SIZES.phone, hasTouch: true, isMobile: true });
  await playBot(page, origin, 1, (start) => start.tap(), BY.touch);
});

test("a round is played by keyboard alone", async ({ page, origin }) => {
  const tabTo = async (start) => {
    await start.waitFor();
    while (!(await start.evaluate((element) => element === document.activeElement))) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
  };
  await playBot(page, origin, 1, tabTo, BY.keys);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog", { name: "Keyboard" })).toContainText("Next target");
});

test("two browsers go through a shipment, a lock and a firing window", async ({ page: host, visitor, origin }) => {
  const guest = await visitor();
  const pace = { ...SLOW, transitMs: 4_000, restMs: 0, countdownMs: 0 };
  const { url } = await createApi(origin).createTable({ position: crowd(2, HAND), pace });
  await host.goto(url);
  await guest.goto(await host.getByLabel("Link to this table").inputValue());
  await button(host, "Start the match").click();

  await ship(host, "3S");
  await expect(port(host, 1)).toContainText("Locked");
  await expect(guest.locator(".readiness")).toContainText(/Port locked \ds/);
  await expect(total(guest, 1)).toHaveText(String(111 + 1 + 3));

  await ship(host, "6H 2H 2D TD");
  const window = guest.locator(".window");
  await expect(window).toContainText("Firing stops its cargo");
  await expect(window.locator(".seconds")).toHaveText(/^\d+s$/);
  await expect(host.locator(".readiness")).toContainText("Awaiting an answer");
  await button(guest, /Fire worker King of clubs/).click();

  // Four cards and ten of cargo, the old worker under the Export, and a card drawn for the King.
  await expect(total(host, 1)).toHaveText(String(115 + 4 + 10 + 2));
  await expect(port(host, 1)).toContainText("no limit");
  await expect(window).toHaveCount(0);

  const hand = await handOn(guest);
  await guest.reload();
  await expect(port(guest, 1)).toContainText("You");
  expect((await handOn(guest)).sort()).toEqual(hand.sort());
});
