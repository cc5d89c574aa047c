/** A round, and one in an embed, in the engines of Safari and Firefox. */
import { createApi } from "../../web/client/node.ts";
import { expect, test } from "./support/fixtures.ts";
import { element } from "./support/other-site.ts";
import { cards, LAST_MOVE } from "./support/tables.ts";
import { ENGINES, missingFor, withBrowser } from "./support/webdriver.ts";

/** The first seat goes out with a chain of two, since the bot cannot fire at the second. */
const OPTIONS = {
  position: { seats: [LAST_MOVE.seats[0], { hand: cards("2C 3C"), tolerance: ["4C"] }] },
  bots: ["easy"],
  winsNeeded: 1,
  mode: "turns",
  pace: { countdownMs: 0 },
};

const textOf = (browser, selector) =>
  browser.run((selector) => document.querySelector(selector)?.textContent, selector);

async function winRound(browser) {
  await browser.click(".next-step button");
  for (const card of cards("3S 9S")) await browser.click(`[data-card="${card}"]`);
  await expect.poll(() => textOf(browser, ".preview")).toContain("2 cards");
  await browser.click(".send");
  await expect.poll(() => textOf(browser, ".outcome h2")).toBe("You win the match!");
}

for (const [name, engine] of Object.entries(ENGINES)) {
  test(`${name} plays a round, and one in an embed`, async ({ origin, site }) => {
    const missing = missingFor(engine);
    const skipped = missing.length > 0 && process.env.CI !== "true";
    if (skipped) console.log(`${name} was skipped, for want of ${missing.join(", ")}.`);
    test.skip(skipped);
    expect(missing).toEqual([]);

    const api = createApi(origin);
    await withBrowser(engine, async (browser) => {
      await browser.open((await api.createTable(OPTIONS)).url);
      await winRound(browser);

      const { id } = await api.createTable(OPTIONS);
      await browser.open(site.pageWith(element(origin, `table="${id}"`), "localhost"));
      await browser.enterEmbed();
      await browser.click(".page-teaser .primary");
      await winRound(browser);
      await browser.leaveEmbed();
      const heard = () => browser.run(() => window.heard.map(({ type }) => type));
      await expect.poll(heard).toEqual(["ciq:ready", "ciq:seated", "ciq:round", "ciq:match"]);
    });
  });
}
