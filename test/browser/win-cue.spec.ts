import { createApi } from "../../web/client/node.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, preview, ship } from "./support/player.ts";
import { attack, LAST_MOVE, SIZES, setUpTable, skipGuide, stateOf } from "./support/tables.ts";

const cue = (page) => button(page, /^You can go out!/);
/** In turns mode the bot waits for the player, who goes first. */
const AGAINST_A_BOT = { position: LAST_MOVE, bots: ["easy"], mode: "turns", winsNeeded: 1 };

test.use({ viewport: SIZES.phone });

test("a newcomer is told that they can go out, one tap lays it out, and the move is marked", async ({
  page,
  origin,
}) => {
  await skipGuide(page);
  const { id } = await setUpTable(page, origin, AGAINST_A_BOT);
  await cue(page).click();
  await expect(preview(page)).toContainText("wins the round");
  await expect(page.locator(".cue")).toContainText("Now tap Ship");
  await button(page, "Ship").click();
  await expect(page.locator(".outcome")).toContainText("You win the match");
  expect((await createApi(origin).getRecord(id, 1)).log).toMatchObject([{ seat: 0, hint: true }]);
});

test("it stops after three wins of their own, and a setting brings it back or turns it off", async ({
  page,
  origin,
}) => {
  await skipGuide(page);
  for (let win = 0; win < 3; win++) {
    const { id } = await setUpTable(page, origin, AGAINST_A_BOT);
    await expect(cue(page)).toBeVisible();
    await ship(page, "9S");
    await page.locator(".outcome").waitFor();
    expect((await createApi(origin).getRecord(id, 1)).log[0]).not.toHaveProperty("hint");
  }
  await setUpTable(page, origin, AGAINST_A_BOT);
  await expect(button(page, "Suggest")).toBeEnabled();
  await expect(cue(page)).toBeHidden();

  await button(page, "Menu").click();
  await page.getByText("Settings").click();
  await page.getByRole("radio", { name: "Always" }).check();
  await expect(page.locator(".cue")).toBeVisible();
  await page.getByRole("radio", { name: "Never" }).check();
  await expect(page.locator(".cue")).toBeHidden();
});

test("among people it waits as Suggest does, and a table with no hints has none", async ({ page, origin }) => {
  await setUpTable(page, origin, { position: LAST_MOVE });
  const shown = () =>
    page.evaluate(() => [!document.querySelector(".tool:last-child").disabled, !!document.querySelector(".cue")]);
  await page.locator(".hand").waitFor();
  expect(new Set(await shown()).size).toBe(1);
  await expect.poll(shown).toEqual([true, true]);

  await setUpTable(page, origin, { ...AGAINST_A_BOT, hints: false });
  await expect(page.locator(".advice")).toBeVisible();
  await expect(cue(page)).toBeHidden();
});

test("a newcomer's hints show to the others, and someone past their first rounds has none among people", async ({
  page,
  origin,
}) => {
  const ONE_CARD = { seats: Array(2).fill({ hand: ["2H"] }) };
  for (const winsNeeded of [7, 8]) {
    const { others } = await setUpTable(page, origin, { position: ONE_CARD, winsNeeded, pace: { breakMs: 0 } });
    await expect(page.locator(".ports .port-name")).toContainText("has hints");
    await expect(button(page, "Suggest")).toBeVisible();
    for (let round = 1; round <= winsNeeded; round++) {
      await stateOf(others[0], (state) => state.phase === "playing" && state.round === round);
      await others[0].move(attack(0, "2H"));
    }
    await page.locator(".outcome").waitFor();
  }
  await setUpTable(page, origin, { position: LAST_MOVE });
  await expect(page.locator(".ports .port-name")).toContainText("has hints");
  await expect(button(page, "Suggest")).toBeHidden();

  await setUpTable(page, origin, AGAINST_A_BOT);
  await expect(button(page, "Suggest")).toBeEnabled();
});
