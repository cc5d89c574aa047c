/** Browsers as people have them: old, zoomed, translating, with forced colours or an input method. */
import { createApi } from "../../web/client/node.ts";
import { NEW_MEMBERS } from "../support/new-features.ts";
import { expect, test } from "./support/fixtures.ts";
import { element, events, frameIn } from "./support/other-site.ts";
import { button, ship, tap, total } from "./support/player.ts";
import { crowd, FREE, HAND, LAST_MOVE, SIZES, setUpTable } from "./support/tables.ts";

/** Takes away what our oldest browsers lack. */
function makeOld(members) {
  for (const { owner, name } of members) {
    const holder = [window[owner], window[owner]?.prototype].find((holder) => holder && Object.hasOwn(holder, name));
    if (holder) delete holder[name];
  }
  const { supports } = CSS;
  CSS.supports = (...query) => !query[0].includes("container") && supports(...query);
}

test("a match is played in an embed without the features that old browsers lack", async ({
  page,
  origin,
  game,
  site,
}) => {
  await page.addInitScript(makeOld, NEW_MEMBERS);
  const options = { position: LAST_MOVE, bots: ["easy"], winsNeeded: 1, mode: "turns", pace: { countdownMs: 0 } };
  await page.goto(site.pageWith(element(game, `table="${(await createApi(origin).createTable(options)).id}"`)));
  expect(await page.evaluate(() => [URL.canParse, [].toReversed, Intl.Segmenter].filter(Boolean))).toEqual([]);
  await button(frameIn(page), "Play").click();
  await button(frameIn(page), "Start the match").click();
  await ship(frameIn(page), "9S");
  await expect.poll(() => events(page, "ciq:match")).toHaveLength(1);
  expect((await page.locator("iframe").boundingBox()).height).toBe(640);
});

test("without container units, the table is laid out as with them", async ({ page, visitor, origin }) => {
  const old = await visitor({ viewport: SIZES.phone });
  await old.addInitScript(makeOld, []);
  await old.route("**/*.css", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace("(container-type:size)", "(no:such)") });
  });
  await page.setViewportSize(SIZES.phone);
  const sizesOn = (view) =>
    view
      .locator(".hand .card, .worker .card, .freighter")
      .evaluateAll((all) => all.map(({ clientWidth }) => clientWidth));
  for (const view of [page, old]) await setUpTable(view, origin, { position: crowd(4, HAND) });
  await expect.poll(() => sizesOn(old)).toEqual(await sizesOn(page));
  await expect(old.locator(".hand")).toHaveCSS("container-type", "normal");
});

test("a browser that is too old is told so", async ({ page }) => {
  await page.addInitScript(() => delete window.structuredClone);
  await page.goto("/");
  await expect(page.getByText("This browser is too old")).toBeVisible();
  await expect(button(page, /^Play now/)).toBeHidden();
});

test("with forced colours a lit card differs from a grey one, and a chosen option from the rest", async ({
  page,
  origin,
}) => {
  await page.emulateMedia({ forcedColors: "active", colorScheme: "dark" });
  await setUpTable(page, origin, { position: crowd(2, HAND) });
  const style = (selector, name) =>
    page
      .locator(selector)
      .first()
      .evaluate((item, name) => getComputedStyle(item)[name], name);
  const card = (code) => style(`[data-card="${code}"] .card`, "backgroundColor");
  expect(await card("2H")).not.toBe(await card("TD"));
  await button(page, "Menu").click();
  expect([
    await style(".choice [data-chosen]", "outlineStyle"),
    await style(".choice label:not([data-chosen])", "outlineStyle"),
  ]).toEqual(["solid", "none"]);
});

test("when the browser translates the page, the counts, the clock and the words go on changing", async ({
  page,
  origin,
}) => {
  const { others } = await setUpTable(page, origin, { position: crowd(2, HAND), pace: FREE });
  // As Chrome does it.
  await page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (texts.nextNode()) if (texts.currentNode.parentElement.translate) nodes.push(texts.currentNode);
    for (const node of nodes)
      node.replaceWith(Object.assign(document.createElement("font"), { textContent: `«${node.data}»` }));
  });
  await expect(page.locator(".preview")).toContainText("«Ship to");
  await expect(page.getByRole("timer")).not.toHaveText(await page.getByRole("timer").textContent());
  await others[0].move({ type: "draw" });
  await expect(total(page, 1)).toHaveText("112");
  await tap(page, "2H");
  await expect(page.locator(".preview")).toHaveText("1 card + 2 cargo");
});

test("at 400% zoom a move can be made", async ({ page, origin }) => {
  await page.setViewportSize({ width: 320, height: 256 });
  await setUpTable(page, origin, { position: LAST_MOVE, pace: FREE });
  await page.mouse.wheel(0, 500);
  await expect(page.locator(".send")).toBeInViewport({ ratio: 1 });
  await ship(page, "9S");
  await expect(page.locator(".outcome")).toContainText("You win");
});

test("a name is composed with an input method", async ({ page, origin }) => {
  await page.goto((await createApi(origin).createTable()).url);
  await page.getByLabel("Your name").selectText();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Input.imeSetComposition", { text: "やまだ", selectionStart: 3, selectionEnd: 3 });
  await devtools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await devtools.send("Input.insertText", { text: "山田" });
  await page.keyboard.press("Enter");
  await expect(page.locator(".players bdi")).toHaveText("山田");
});

test("a link to watch takes no seat, whatever a chat has left at its end", async ({ page, origin }) => {
  const { url } = await createApi(origin).createTable();
  for (const end of ["?watch.", "?watch)", "?watch%22,"]) {
    await page.goto(url + end);
    await expect(button(page, "Take a seat")).toBeVisible();
  }
});

test("the screen is kept awake at a table, and only there", async ({ page, origin }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => ({ held: ++window.locks, release: () => window.locks-- });
  });
  await page.goto((await createApi(origin).createTable()).url);
  await page.waitForFunction(() => window.locks === 1);
  await button(page, "Leave the table").click();
  await page.waitForFunction(() => window.locks === 0);
});

test("a rename reaches the home page in another tab, which keeps a name as a table would cut it", async ({
  page,
  context,
  origin,
}) => {
  await page.goto("/");
  await page.getByLabel("Your name").waitFor();
  const tab = await context.newPage();
  await tab.goto((await createApi(origin).createTable()).url);
  await tab.getByLabel("Your name").fill("x".repeat(30));
  await tab.keyboard.press("Enter");
  await expect(page.getByLabel("Your name")).toHaveValue("x".repeat(24));
});
