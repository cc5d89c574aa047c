import { createApi } from "../../web/client/node.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, ship, tap } from "./support/player.ts";
import { crowd, HAND, SIZES, setUpTable } from "./support/tables.ts";

const withButton = (name, codes) => async (page) => {
  await button(page, name).click();
  await ship(page, codes);
};
const shipping = (codes) => (page) => ship(page, codes);

/** Each lesson, done as its own words say. */
const SOLUTIONS = {
  Ship: shipping("5H"),
  Chain: shipping("4S 8S 8D"),
  "The limit": shipping("3C"),
  Smuggle: shipping("3C TC"),
  Fire: (page) => button(page, /^Fire with/).click(),
  Hire: withButton("Hire", "2D"),
  Bribe: shipping("JO TS"),
  Sabotage: withButton("Sabotage", "3S 9S 8H"),
  Pictures: shipping("5D QD KD"),
  "Going out": shipping("6C 9C"),
  Locks: async (page) => {
    await ship(page, "3S");
    await expect(page.locator(".readiness")).toContainText("Armed");
  },
};

async function finish(page, title) {
  await expect(page.locator(".coach h2")).toContainText(title);
  await SOLUTIONS[title](page);
  await button(page, "Next").click();
}

test.use({ viewport: SIZES.phone });

test("a first visitor is offered the lessons, finishes every one, and ends in a relaxed match", async ({
  page,
  origin,
}) => {
  await page.goto("/");
  await page.getByRole("link", { name: /New to CIQ/ }).click();
  for (const title of Object.keys(SOLUTIONS)) await finish(page, title);
  await button(page, "Play an easy bot").click();
  await expect(page.locator(".countdown")).toBeVisible();
  const { options } = await createApi(origin).getTable(/\/t\/(\w+)/.exec(page.url())[1]);
  expect(options).toMatchObject({ pace: "relaxed", bots: ["easy"] });

  await page.goto("/");
  await expect(button(page, /^Play now/)).toBeVisible();
  await expect(page.getByText("New to CIQ?")).toBeHidden();
});

test("a move that misses the point is tried again, and a reload keeps the place", async ({ page }) => {
  await page.goto("/learn");
  await button(page, "Skip").click();
  await expect(page).toHaveURL(/#chain$/);
  await page.reload();
  await ship(page, "4S");
  await button(page, "Try again").click();
  await finish(page, "Chain");
  await expect(page.locator(".coach h2")).toContainText("The limit");
});

test("the waiting room's lesson keeps the seat, and the crib opens at the table", async ({ page, origin }) => {
  const { others } = await setUpTable(page, origin, { position: crowd(2, HAND), start: false });
  await button(page, "Learn it in 20 seconds").click();
  for (const title of ["Chain", "Going out"]) await finish(page, title);
  expect(others[0].state.seats[0].away).toBe(false);

  await button(page, "Start the match").click();
  await tap(page, "3S");
  await expect(page.locator(".pointer")).toContainText("same suit or rank");
  await button(page, "How to play").click();
  const crib = page.getByRole("dialog");
  await expect(crib).toContainText("Doubles the card before her.");
  expect(await crib.evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight)).toBe(0);
});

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
