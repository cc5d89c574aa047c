import { site as en } from "../../web/i18n/en/site.ts";
import { site as fa } from "../../web/i18n/fa/site.ts";
import { LESSON_NAMES, SHORT_LESSONS } from "../../web/screens/learn/lessons.ts";
import { expect, test } from "./support/fixtures.ts";
import { attack, crowd, handOf, LAST_MOVE, SIZES, SLOW, setUpTable, skipGuide } from "./support/tables.ts";

/** Runs in the page. Lists what scrolls, sticks out of the screen or its own box, overlaps, or is too small to touch. */
function faultsIn(board, { wholeNames }) {
  const faults = [];
  const all = (selector) =>
    [...board.querySelectorAll(selector)].filter((element) => element.checkVisibility({ visibilityProperty: true }));
  const name = (element) => `${element.className || element.tagName} "${element.textContent.slice(0, 20)}"`;
  const box = (element) => element.getBoundingClientRect();
  const within = (a, b) =>
    a.left > b.left - 1.5 && a.right < b.right + 1.5 && a.top > b.top - 1.5 && a.bottom < b.bottom + 1.5;

  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  for (const element of all(".port, .water, .tray, .window, .panel, .readiness, button, .card")) {
    // The desk cuts off the foot of a hand's front row.
    if (element.closest("[data-layout=scroll], .hand button > *")) continue;
    if (!within(box(element), new DOMRect(0, 0, innerWidth, innerHeight)))
      faults.push(`${name(element)} is off screen`);
  }
  for (const element of all(
    ".port-left, .worker, .pile, .stock, .play, .party, .condition, .preview, .readiness p, .window h2, .panel > *, .prose, .advice, .cue b",
  )) {
    const holder = element.closest(".port, .tray, .readiness, .window-words, .panel, .coach > div, .harbour");
    if (!within(box(element), box(holder))) faults.push(`${name(element)} is outside ${name(holder)}`);
  }
  for (const port of all(".ports .port")) {
    const parts = all(".name, .portrait, .port-total, .worker .card, .pile, .crown, .danger, .condition, .wins").filter(
      (part) => port.contains(part),
    );
    const meet = (a, b) =>
      Math.min(
        Math.min(a.right, b.right) - Math.max(a.left, b.left),
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top),
      ) > 1.5;

    for (const [index, part] of parts.entries())
      for (const other of parts.slice(index + 1).filter((other) => meet(box(part), box(other))))
        faults.push(`${name(part)} overlaps ${name(other)}`);
  }
  for (const element of all(".actions button, .window button")) {
    if (element.scrollWidth > element.clientWidth) faults.push(`${name(element)} is cut off`);
  }
  for (const element of all(wholeNames ? ".ports .name > span, .party bdi" : "none")) {
    if (element.scrollWidth > element.clientWidth) faults.push(`${name(element)} is cut short`);
  }
  for (const element of all("*:not(.visually-hidden)")) {
    const hasText = [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    if (hasText && Number.parseFloat(getComputedStyle(element).fontSize) < 11)
      faults.push(`${name(element)} is under 11 px`);
  }
  const targets = all("button, a").filter(
    (element) => !element.dataset.card || within(box(element), box(element.parentElement)),
  );
  for (const element of targets) {
    const { width, height, x, y } = box(element);
    if (Math.min(width, height) < 39.9) faults.push(`${name(element)} is ${width}x${height}`);
    const overlaps = (other) =>
      other !== element && within(new DOMRect(x + width / 2, y + height / 2, 0, 0), box(other));
    if (targets.some(overlaps)) faults.push(`${name(element)} is under another`);
  }
  return faults;
}

async function expectToFit(page, { wholeNames = false } = {}) {
  for (const [size, viewport] of Object.entries(SIZES)) {
    await page.setViewportSize(viewport);
    expect.soft(await page.locator(".board").evaluate(faultsIn, { wholeNames }), size).toEqual([]);
  }
}

for (const locale of ["en", "fa"]) {
  test.describe(locale, () => {
    test.use({ locale, reducedMotion: "reduce" });

    for (const seats of [2, 5, 8]) {
      test(`${seats} seats fit every screen, whatever the hand`, async ({ page, origin }) => {
        for (const size of seats === 5 ? [7] : [7, 14, 20, 60]) {
          const { others } = await setUpTable(page, origin, {
            position: crowd(seats, handOf(size)),
            pace: { ...SLOW, transitMs: 40_000, restMs: 40_000 },
          });
          await expectToFit(page);

          // The busiest it gets: one port resting, locked and claimed at once, a chain laid out, and then a window.
          if (seats > 2) await others[0].move(attack(2, "4H"));
          if (seats > 2) await others[2].move(attack(1, "4H"));
          const next = page.locator(".hand [aria-disabled=false][aria-pressed=false]").first();
          for (let laid = 0; laid < 6 && (await next.isVisible()); laid++) {
            await next.dispatchEvent("click");
            await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
          }
          await expectToFit(page);
          await others.at(-1).move(attack(0, "4H TH"));
          await page.locator(".window").waitFor();
          await expectToFit(page);
        }
      });
    }

    test("the cue to go out fits at eight seats", async ({ page, origin }) => {
      const { seats } = crowd(8, []);
      const position = { stock: [], seats: [{ hand: ["2H"], tolerance: ["6D"] }, ...seats.slice(1)] };
      await setUpTable(page, origin, { position, pace: SLOW });
      await page.locator(".cue").waitFor();
      await expectToFit(page);
    });

    test("the longest made-up names fit at four seats", async ({ page, origin }) => {
      const { names, botNames } = { en, fa }[locale];
      const longest = [...names, ...botNames].sort((a, b) => b.length - a.length).slice(0, 3);
      await skipGuide(page);
      await page.addInitScript(() =>
        localStorage.setItem("ciq.identity", '{"key":"the-key-of-this-page","name":"Me"}'),
      );
      const { others } = await setUpTable(page, origin, { position: crowd(4, handOf(7)), pace: SLOW, names: longest });
      await others[0].move(attack(2, "9S", "3C KC"));
      await page.locator(".play").waitFor();
      await expectToFit(page, { wholeNames: true });
    });

    test("a result and its replay fit every screen", async ({ page, origin }) => {
      const { url } = await setUpTable(page, origin, { position: LAST_MOVE, winsNeeded: 1 });
      await page.locator('[data-card="9S"]').click();
      await page.locator(".send").click();
      await page.locator(".outcome").waitFor();
      await expectToFit(page);
      await page.goto(`${url}/rounds/1`);
      await expectToFit(page);
    });

    test("a replay of eight seats fits every screen", async ({ page, origin }) => {
      const position = { seats: [LAST_MOVE.seats[0], ...Array(7).fill(LAST_MOVE.seats[1])] };
      const { url } = await setUpTable(page, origin, { position, winsNeeded: 1 });
      await page.locator('[data-card="9S"]').click();
      await page.locator(".send").click();
      await page.locator(".outcome").waitFor();
      await page.goto(`${url}/rounds/1`);
      await expectToFit(page);
    });

    test("every lesson fits every screen", async ({ page }) => {
      await page.goto("/learn");
      await page.locator(".coach").waitFor();
      for (const step of LESSON_NAMES.keys()) {
        if (step === SHORT_LESSONS) await page.locator("main > .button").last().click();
        await expectToFit(page);
        await page.locator(".coach .quiet").click();
      }
    });

    test("no other page scrolls sideways on a phone", async ({ page, origin }) => {
      await page.setViewportSize(SIZES.phone);
      const { url } = await setUpTable(page, origin, { position: crowd(8, handOf(7)), start: false });
      for (const path of [url, "/", "/rules", "/snippet", "/embed", "/me", "/voyage"]) {
        await page.goto(path);
        await page.locator("h1").waitFor();
        expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(SIZES.phone.width);
      }
    });
  });
}
