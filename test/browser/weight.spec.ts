import { gzipSync } from "node:zlib";
import { site as en } from "../../web/i18n/en/site.ts";
import { site as fa } from "../../web/i18n/fa/site.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, ship } from "./support/player.ts";
import { attack, crowd, HAND, LAST_MOVE, SLOW, setUpTable } from "./support/tables.ts";

const PLAY_BYTES = 90_000;
const WHOLE_TABLE_BYTES = 150_000;
/** Play goes on without these. */
const EXTRAS =
  /\/(scene|speaker|crib|help|settings-form|choices|offline|hints|choose|abilities|ways-out|prediction|view)-/;

/** Everything but the API's answers, with the icon, which a headless browser does not ask for. */
async function weigh(page, origin, most, visit) {
  const loaded = new Set([`${origin}/icon.svg`]);
  page.on("response", (response) => response.url().includes("/api/") || loaded.add(response.url()));
  await visit();

  expect([...loaded].filter((url) => !url.startsWith(origin))).toEqual([]);
  const files = await Promise.all([...loaded].map(async (url) => Buffer.from(await (await fetch(url)).arrayBuffer())));
  const bytes = files.reduce((sum, file) => sum + gzipSync(file).length, 0);
  console.log(`${test.info().titlePath.slice(1).join(", ")}: ${bytes} bytes gzipped`);
  expect(bytes).toBeLessThanOrEqual(most);
  return files.join();
}

for (const [locale, own, other] of [
  ["en", en, fa],
  ["fa", fa, en],
]) {
  test.describe(`in ${locale}`, () => {
    test.use({ locale });

    test("play at a table is light, and carries no other language", async ({ page, origin }) => {
      const text = await weigh(page, origin, PLAY_BYTES, async () => {
        await page.route(EXTRAS, (route) => route.abort());
        await setUpTable(page, origin, { position: crowd(4, HAND), pace: SLOW });
        await ship(page, "2H");
        await expect(page.locator(".readiness")).toHaveAttribute("data-free", "false");
      });
      expect([own, other].map(({ home }) => text.includes(home.tagline))).toEqual([true, false]);
    });

    test("a table is light with its sounds, and all that its waiting room offers", ({ page, origin }) =>
      weigh(page, origin, WHOLE_TABLE_BYTES, async () => {
        const sound = page.waitForResponse("**/speaker-*", { timeout: 0 });
        const { others } = await setUpTable(page, origin, {
          position: { seats: LAST_MOVE.seats.toReversed() },
          start: false,
        });
        for (const [opens, shows] of [
          [button(page, own.room.qr), ".qr"],
          [page.getByRole("link", { name: own.common.rules }), ".page-rules"],
          [page.getByRole("link", { name: own.common.learn }).first(), ".coach"],
          [button(page, own.common.close), ".players"],
          [page.getByRole("link", { name: own.home.puzzle }), ".hand"],
          [button(page, own.common.close), ".players"],
          [button(page, own.room.start), ".hand"],
        ]) {
          await opens.click();
          await page.locator(shows).waitFor();
        }
        await Promise.all([page.waitForResponse("**/rounds/1"), others[0].move(attack(0, "9S"))]);
        await sound;
      }));

    test("so is a whole match, with its ending and what there is to send", ({ page, origin }) =>
      weigh(page, origin, WHOLE_TABLE_BYTES, async () => {
        const sound = page.waitForResponse("**/speaker-*", { timeout: 0 });
        const position = { seats: LAST_MOVE.seats.toReversed() };
        const { others } = await setUpTable(page, origin, { position, start: false, winsNeeded: 1 });
        for (const [opens, shows] of [
          [button(page, own.room.qr), ".qr"],
          [page.getByText(own.room.handicaps), ".toggle"],
          [button(page, own.room.start), ".hand"],
        ]) {
          await opens.click();
          await page.locator(shows).first().waitFor();
        }
        await others[0].move(attack(0, "9S"));
        await sound;
        await button(page, own.room.share).click();
        await page.locator(".picture").waitFor();
      }));
  });
}
