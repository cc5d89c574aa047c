import { AxeBuilder } from "@axe-core/playwright";
import { createApi } from "../../web/client/node.ts";
import { joinRoom, QUICK } from "../support/crowd.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, ship, tap } from "./support/player.ts";
import { attack, crowd, HAND, LAST_MOVE, SIZES, SLOW, setUpTable } from "./support/tables.ts";

async function audit(page, ready) {
  await page.locator(ready).first().waitFor();
  // The legacy mode saves opening a page for each audit, and differs only for cross-origin frames.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
  expect.soft(found, ready).toEqual([]);
}

for (const [colorScheme, viewport] of [
  ["light", SIZES.phone],
  ["dark", SIZES.desktop],
]) {
  test.describe(`axe finds nothing in the ${colorScheme} theme`, () => {
    test.use({ colorScheme, viewport, reducedMotion: "reduce" });

    test("on the pages", async ({ page }) => {
      const pages = {
        "/rules": "figure",
        "/learn": ".coach",
        "/daily": ".hand",
        "/puzzles": ".hand",
        "/snippet": "ciq-table",
        "/embed": ".scene",
        "/me": ".field-row",
        "/voyage": ".chart",
        "/voyage?stage=1": ".captain",
        "/t/ABCD2345": "h1",
        "/": ".way",
      };
      for (const [path, ready] of Object.entries(pages)) {
        await page.goto(path);
        await audit(page, ready);
      }
      await button(page, /^Play the bots/).click();
      await audit(page, ".choice");
    });

    test("in a tournament, and on its projector", async ({ page, origin }) => {
      await page.goto("/");
      await button(page, "Hold a tournament").click();
      await audit(page, ".choice");
      const api = createApi(origin);
      const { id, url, organiser } = await api.createTournament({ options: { seats: 2, pace: QUICK } });
      const players = ["Ann", "Bob"].map((name) => joinRoom(url, name));
      const both = async (onPage, onScreen) => {
        await page.goto(`${url}?screen`);
        await audit(page, onScreen);
        await page.goto(`${url}#organiser=${organiser}`);
        await audit(page, onPage);
      };
      await both(".standings", ".arrivals li");
      await api.startTournament(id, organiser);
      await both(".room-clock", ".leaders [data-first]");
      await api.endTournament(id, organiser);
      await both(".podium", ".podium");
      for (const player of players) player.close();
    });

    test("on a solved puzzle and its calendar", async ({ page }) => {
      await page.goto("/daily");
      for (const name of ["Hint", "Hint", "Answer", "Ship"]) await button(page, name).click();
      await audit(page, ".verdict");
      await page.locator(".verdict").getByRole("button", { name: "Past days" }).click();
      await audit(page, ".calendar");
    });

    test("at a table", async ({ page, origin }) => {
      const { url, others } = await setUpTable(page, origin, { position: crowd(4, HAND), pace: SLOW, start: false });
      await page.getByText("Options").click();
      await audit(page, ".choice");
      await button(page, "Start the match").click();
      await page.locator(".hand").waitFor();
      await others[0].move(attack(0, "4H TH"));
      await audit(page, ".window");
      await button(page, "Let it in").click();
      await ship(page, "3S");
      await tap(page, "2H");
      await audit(page, "[data-armed]");
      await button(page, "Menu").click();
      for (const part of ["Settings", "Keyboard"]) await page.getByText(part).click();
      await audit(page, ".keys");
      await page.keyboard.press("Escape");
      await button(page, "How to play").click();
      await audit(page, ".crib");
      await page.evaluate(() => localStorage.clear());
      await page.goto(`${url}?watch`);
      await audit(page, ".gallery");
    });

    test("before and after a round", async ({ page, origin }) => {
      await setUpTable(page, origin, { position: LAST_MOVE, pace: { countdownMs: 300_000 } });
      await audit(page, ".countdown");
      const { url } = await setUpTable(page, origin, { position: LAST_MOVE, winsNeeded: 1 });
      await ship(page, "9S");
      await audit(page, ".outcome");
      await page.goto(`${url}/rounds/1`);
      await audit(page, ".open-hands");
    });
  });
}
