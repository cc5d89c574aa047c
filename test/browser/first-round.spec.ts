/** A newcomer's guided round, and pausing. */
import { connect } from "../../web/client/node.ts";
import { startServer } from "../support/server.ts";
import { test as base, expect } from "./support/fixtures.ts";
import { button, port, ship } from "./support/player.ts";
import { attack, cards, crowd, FREE, HAND, pile, SIZES, setUpTable, skipGuide, stateOf } from "./support/tables.ts";

/** No other test's table is listed here. */
const test = base.extend({
  origin: async ({ browser: _ }, use) => {
    const server = await startServer();
    await use(server.origin);
    await server.stop();
  },
});
test.use({ viewport: SIZES.phone });

const advice = (page) => page.locator(".advice p");

/** The page sits with one bot, and a watcher follows it. */
async function alone(page, origin, scripts, options) {
  const { url } = await setUpTable(page, origin, options);
  const watcher = connect(url, { watch: true });
  scripts.push(watcher);
  const expectPaused = (paused) => expect.poll(() => watcher.state?.paused).toBe(paused);
  return { watcher, expectPaused };
}

async function expectPointerOn(target) {
  const middle = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2].map(Math.round);
  };
  await expect.poll(() => middle(target.page().locator(".pointer"))).toEqual(await middle(target));
}

test("Play now stops for the first shipment, points, and says early that piling up is normal", async ({ page }) => {
  await page.goto("/");
  await button(page, /^Play now/).click();
  await expect(advice(page)).toContainText("getting rid of all your cards");
  const watcher = connect(page.url(), { watch: true });
  await stateOf(watcher, ({ paused }) => paused);
  const lit = page.locator('.hand [aria-disabled="false"]:not([data-card="JO"])').first();
  await expectPointerOn(lit);
  await lit.click();
  await expect(advice(page)).toContainText("then tap Ship");
  await expectPointerOn(button(page, "Ship"));
  await button(page, "Ship").click();
  await expect(advice(page)).toContainText(/so you dumped \d+ on/);
  await button(page, "Got it").click();
  await expect(advice(page)).toHaveText("Piling up cards is normal until this ship, the Stock, is empty.");
  await expectPointerOn(page.locator(".stock"));
  expect(watcher.state.paused).toBe(true);

  await button(page, "Skip the guide").click();
  await stateOf(watcher, ({ paused }) => !paused);
  await page.reload();
  await page.locator(".hand").waitFor();
  await expect(advice(page)).toBeHidden();
  watcher.close();
});

test("a first firing window, the end of the Stock and the way out each wait for the player", async ({
  page,
  origin,
  scripts,
}) => {
  // The bot is a hoarder with a full hand. Its one shipment is to smuggle, which takes the last of the Stock.
  const position = {
    stock: cards("3D 3D 3D 3D 3D 3D 3D 3D"),
    seats: [
      { hand: cards("2C AS QS KD 9D 8D 7D"), tolerance: ["3D"] },
      { hand: cards("2H TH KS KS KS KS KS KS KS KS"), tolerance: ["AC"], export: pile(60) },
    ],
  };
  const { watcher, expectPaused } = await alone(page, origin, scripts, { position, bots: ["normal"], mode: "turns" });
  await ship(page, "2C");
  for (const words of ["you dumped 2", "Piling up"]) {
    await expect(advice(page)).toContainText(words);
    await button(page, "Got it").click();
  }
  await expect(advice(page)).toContainText("is smuggling a card over your limit");
  await expectPaused(true);
  await button(page, "Let it in").click();
  for (const words of ["The Stock is gone", "An Ace now sends"]) {
    await expect(advice(page)).toContainText(words);
    await expectPaused(true);
    await button(page, "Got it").click();
  }
  await expect(advice(page)).toContainText("You can go out");
  await expectPaused(true);
  await button(page, "Show me").click();
  await button(page, "Ship").click();
  await expect(page.locator(".outcome")).toContainText("You win the round");
  await stateOf(watcher, ({ round }) => round === 2);
});

test("a lost first round says what went well and what to try, and waits to be read", async ({
  page,
  origin,
  scripts,
}) => {
  const position = {
    seats: [
      { hand: HAND, export: pile(40) },
      { hand: ["2C"], tolerance: ["6C"] },
    ],
  };
  const { watcher, expectPaused } = await alone(page, origin, scripts, {
    position,
    bots: ["hard"],
    mode: "turns",
    pace: { breakMs: 2_000 },
  });
  await button(page, "Draw").click();
  await expect(page.locator(".debrief li")).toHaveText([/You have seen a whole round/, /Next time, chain cards/]);
  await expectPaused(true);
  await button(page, "Got it").click();
  await stateOf(watcher, ({ round, paused }) => round === 2 && !paused);
});

test("the limit is explained when it first leaves no card to ship", async ({ page, origin, scripts }) => {
  const position = {
    stock: Array(20).fill("9C"),
    seats: [
      { hand: cards("7S 8S 9S TS 7H 8H 9H"), tolerance: ["2D"] },
      { hand: cards("7D 8D 9D TD 7C 8C TC"), tolerance: ["2C"] },
    ],
  };
  const { expectPaused } = await alone(page, origin, scripts, { position, bots: ["easy"], pace: FREE });
  await button(page, "Draw").click();
  await expect(advice(page)).toContainText("Grey cards are over the limit");
  await expectPointerOn(button(page, "Draw"));
  await expectPaused(true);
});

test("among people the same things are said, and nothing stops", async ({ page, origin }) => {
  const { others } = await setUpTable(page, origin, { position: crowd(2, HAND), pace: FREE });
  await expect(advice(page)).toContainText("getting rid of all your cards");
  await others[0].move(attack(0, "4H"));
  await expect(advice(page)).toContainText("dumped 4 cards on you");
  await expect(advice(page)).toContainText("Piling up cards is normal");
  await expect(button(page, "Pause")).toBeHidden();
  await button(page, "Menu").click();
  expect(await others[0].move({ type: "draw" })).toEqual({ ok: true });
  expect(others[0].state.paused).toBe(false);
});

test("Pause, Help and the menu stop a round, and a second visitor still finds the table and starts it again", async ({
  page,
  scripts,
  visitor,
}) => {
  await skipGuide(page);
  await page.goto("/");
  await button(page, /^Play now/).click();
  await page.locator(".hand").waitFor();
  const watcher = connect(page.url(), { watch: true });
  scripts.push(watcher);
  for (const [opens, closes] of [
    ["How to play", "Close"],
    ["Menu", "Close"],
    ["Pause", "Play on"],
  ]) {
    await button(page, opens).click();
    await stateOf(watcher, ({ paused }) => paused);
    await button(page, closes).click();
    await stateOf(watcher, ({ paused }) => !paused);
  }
  await button(page, "Pause").click();
  await expect(page.getByText("The table is paused.")).toBeVisible();
  await page.reload();
  await expect(page.getByText("The table is paused.")).toBeVisible();
  await stateOf(watcher, ({ paused }) => paused);
  await port(page, 2).click();

  const second = await visitor();
  await second.goto("/");
  await expect(second.locator(".listing")).toContainText("1 of 4 people");
  expect(watcher.state.paused).toBe(true);
  await button(second, /^Play now/).click();
  await expect(second.getByText("You are next")).toBeVisible();
  await expect(button(page, "Pause")).toBeHidden();
  await stateOf(watcher, ({ paused }) => !paused);
});

test("a chosen face and flag are seen by the others, at this table and the next", async ({ page, origin }) => {
  const { others } = await setUpTable(page, origin, { position: crowd(2, HAND), pace: FREE });
  await button(page, "Menu").click();
  await page.getByText("Settings").click();
  await page.getByRole("radio", { name: "Walrus" }).check();
  await page.getByRole("radio", { name: "Chevron" }).check();
  await expect(page.getByRole("radio", { name: /Anchor|Fox/ })).toHaveCount(0);
  await expect.poll(() => others[0].state.seats[0]).toMatchObject({ face: "walrus", flag: "chevron" });
  const next = await setUpTable(page, origin, { position: crowd(2, HAND), pace: FREE });
  await expect.poll(() => next.others[0].state.seats[0]).toMatchObject({ face: "walrus", flag: "chevron" });
});
