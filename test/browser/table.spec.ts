/** What the table shows of play, and dragging. */

import { connect } from "../../web/client/node.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, centreOf, handOn, openLog, port, preview, ship, tap, total, touch } from "./support/player.ts";
import {
  attack,
  cards,
  crowd,
  FREE,
  HAND,
  handOf,
  LAST_MOVE,
  pile,
  SIZES,
  SLOW,
  setUpTable,
  stateOf,
} from "./support/tables.ts";

/** Each gives a way to press, move and let go. */
const POINTERS = {
  mouse: async ({ mouse }) => ({
    down: ({ x, y }) => mouse.move(x, y).then(() => mouse.down()),
    move: ({ x, y }) => mouse.move(x, y, { steps: 4 }),
    up: () => mouse.up(),
  }),
  finger: async (page) => ({
    down: (point) => touch(page, "touchStart", point),
    move: (point) => touch(page, "touchMove", point),
    up: () => touch(page, "touchEnd"),
  }),
};

for (const [name, pointerOf] of Object.entries(POINTERS)) {
  test(`a card and a chain are dragged onto a port by ${name}, and a port that refuses says why`, async ({
    origin,
    visitor,
  }) => {
    const page = await visitor({ viewport: SIZES.phone, hasTouch: true });
    await setUpTable(page, origin, { position: crowd(4, HAND), pace: FREE });
    const pointer = await pointerOf(page);
    const drag = async (from, seat, shown) => {
      const [end, start] = [await centreOf(port(page, seat)), await centreOf(page.locator(from))];
      await pointer.down(start);
      await pointer.move({ ...start, y: start.y - 30 });
      await pointer.move(end);
      await expect(preview(page)).toContainText(shown);
      await pointer.up();
    };
    await drag('[data-card="9S"]', 1, "That port has limit 6");
    expect(await handOn(page, "[aria-pressed=true]")).toEqual([]);
    await drag('[data-card="9S"]', 2, "1 card + 9 cargo");
    await expect(total(page, 2)).toHaveText(String(11 + 10));
    await tap(page, "6H 2H");
    await drag(".chain .laid", 1, "2 cards + 8 cargo");
    await expect(total(page, 1)).toHaveText(String(111 + 10));
  });
}

test("on a sideways phone a card is dragged straight to a port, and a tap that slides still chooses", async ({
  origin,
  visitor,
}) => {
  const page = await visitor({ viewport: { width: 844, height: 390 }, hasTouch: true, isMobile: true });
  await setUpTable(page, origin, { position: crowd(4, HAND), pace: FREE });
  const slide = async (from, to) => {
    await touch(page, "touchStart", from);
    for (const part of [0.25, 0.5, 0.75, 1])
      await touch(page, "touchMove", { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part });
    await touch(page, "touchEnd");
  };
  const card = await centreOf(page.locator('[data-card="2H"]'));
  for (const [x, y, chosen] of [
    [20, 0, ["2H"]],
    [0, -20, []],
    [-14, 14, ["2H"]],
  ]) {
    await slide(card, { x: card.x + x, y: card.y + y });
    await expect.poll(() => handOn(page, "[aria-pressed=true]")).toEqual(chosen);
  }
  await slide(card, await centreOf(port(page, 2)));
  await expect(total(page, 2)).toHaveText(String(11 + 3));
});

test("a finger's tap counts once, as it lifts, and one that scrolls the hand chooses nothing", async ({
  origin,
  visitor,
}) => {
  const page = await visitor({ viewport: SIZES.phone, hasTouch: true, isMobile: true });
  const { others } = await setUpTable(page, origin, { position: crowd(2, ["2H", ...handOf(40)]), pace: FREE });
  const finger = await POINTERS.finger(page);
  const start = await centreOf(page.locator(".hand button").nth(15));
  await finger.down(start);
  for (const slid of [20, 40, 60]) await finger.move({ ...start, x: start.x - slid });
  await expect.poll(() => page.locator(".hand > div").evaluate(({ scrollLeft }) => scrollLeft)).toBeGreaterThan(0);
  await finger.up();
  expect(await handOn(page, "[aria-pressed=true]")).toEqual([]);

  // A touch that stops the scroll would be no tap.
  await page.reload();
  const clicks = await page.evaluateHandle(() => {
    const makers = [];
    addEventListener("click", ({ isTrusted }) => makers.push(isTrusted ? "browser" : "page"));
    return makers;
  });
  await page.locator('[data-card="2H"]').tap();
  await button(page, "Ship").tap();
  const { events } = await stateOf(others[0], ({ events }) => events[0]?.type === "ship");
  expect([events[0].cards, await clicks.jsonValue()]).toEqual([["2H"], ["page", "page"]]);
});

test("no animation outlives its element, or runs on one that is not displayed", async ({ page, origin }) => {
  await page.addInitScript(() => {
    const { animate } = Element.prototype;
    window.started = [];
    Element.prototype.animate = function (...args) {
      window.started.push(animate.apply(this, args));
      return window.started.at(-1);
    };
  });
  const { others } = await setUpTable(page, origin, { position: crowd(3, HAND), pace: SLOW });
  await others[1].move(attack(0, "4H TH"));
  await page.locator(".window button").last().click();
  await page.locator(".readiness .drain").waitFor();
  const running = () =>
    window.started
      .filter(({ playState }) => playState !== "idle")
      .map(({ effect: { target } }) => (target.checkVisibility() ? target.className : "unseen"));
  await expect.poll(async () => [...new Set(await page.evaluate(running))]).toEqual(["drain"]);
});

test("ports are lit for the cards chosen, and once the Stock is gone those that are close to going out are marked", async ({
  page,
  origin,
}) => {
  const position = { ...crowd(4, HAND), stock: pile(9) };
  const { others } = await setUpTable(page, origin, { position, pace: FREE });
  const marked = (selector) =>
    page
      .locator(".ports .port")
      .evaluateAll(
        (all, selector) => all.map((one) => one.matches(selector) || !!one.querySelector(selector)),
        selector,
      );
  await port(page, 2).click();
  await tap(page, "9S");
  await expect.poll(() => marked("[data-open=true]")).toEqual([false, true, false]);
  await expect(page.locator(".stock")).toContainText("hands refill");

  await button(page, "Ship").click();
  await expect(page.locator(".stock")).toContainText("race to 0");
  expect(await marked(".danger")).toEqual([false, false, true]);
  await others[0].move(attack(2, "4H"));
  await others[0].move(attack(0, "3C"));
  await expect.poll(() => marked(".danger")).toEqual([true, false, true]);
  await expect(port(page, 1)).toContainText("could go out");
});

for (const [reducedMotion, looks] of [
  ["no-preference", ["cards", "crates", "backs"]],
  ["reduce", []],
]) {
  test(`with motion set to ${reducedMotion}, [${looks}] fly, and the move stays laid out`, async ({ page, origin }) => {
    await page.emulateMedia({ reducedMotion });
    const { others } = await setUpTable(page, origin, { position: crowd(2, HAND), pace: FREE });
    const flown = await page.locator(".sprites").evaluateHandle((layer) => {
      const seen = new Set();
      new MutationObserver(() => [...layer.children].map(({ dataset }) => seen.add(dataset.look))).observe(layer, {
        childList: true,
      });
      return seen;
    });
    await others[0].move(attack(0, "4H"));
    await expect(page.locator(".board > [aria-live]")).toContainText(/Mallard. ships .*4.* and 4 cargo to you/);
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    expect(await flown.evaluate((seen) => [...seen])).toEqual(looks);
    await expect(page.locator(".play")).toHaveText("Mallard4+4shipsYou");
    await expect(port(page, 0).locator(".sender")).toHaveAttribute("data-colour", "1");
  });
}

test("another's move leaves the other ports alone", async ({ page, origin }) => {
  const { others } = await setUpTable(page, origin, { position: crowd(8, HAND), pace: FREE });
  await page.locator(".hand").waitFor();
  // A port that has just appeared is guarded against a double tap, and the end of that is a change too.
  await expect(page.locator(".ports [data-guarded]")).toHaveCount(0);
  const touched = await page.evaluateHandle(() => {
    const ports = new Set();
    const note = ({ target }) =>
      ports.add((target.closest ? target : target.parentElement)?.closest(".port")?.dataset.seat);
    const everything = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((changes) => changes.map(note)).observe(document.querySelector(".ports"), everything);
    return ports;
  });
  await others[2].move(attack(5, "4H"));
  await expect(total(page, 5)).toHaveText(String(17 + 5));
  expect(await touched.evaluate((ports) => [...ports].filter((seat) => seat !== "3"))).toEqual(["5"]);
});

test("the winning move is played again before the score, and a reload keeps the log and the explanation", async ({
  page,
  origin,
}) => {
  await setUpTable(page, origin, { position: LAST_MOVE, pace: SLOW });
  const totals = await total(page, 0).evaluateHandle((figure) => {
    const seen = [figure.textContent];
    const note = () => seen.push(`${figure.textContent}${document.querySelector(".wins") ? " ★" : ""}`);
    new MutationObserver(note).observe(figure.closest(".port"), {
      subtree: true,
      childList: true,
      characterData: true,
    });
    return seen;
  });
  await ship(page, "9S");
  const explanation = page.getByText(/This move put your last 9 cards/);
  await expect(explanation).toBeVisible();
  expect([...new Set(await totals.jsonValue())]).toEqual(["9", "8", "6", "0", "0 ★"]);

  await openLog(page);
  await page.reload();
  await expect(explanation).toBeVisible();
  await expect(page.locator(".log-column")).toContainText(/You win the round.*You ship/);
});

test("a firing window gives a grey card's reason and an armed draw, and a long name leaves its words whole", async ({
  page,
  origin,
}) => {
  await page.setViewportSize(SIZES.phone);
  const { others } = await setUpTable(page, origin, { position: crowd(3, HAND), pace: SLOW });
  await others[1].move(attack(0, "4H TH"));
  const window = page.locator(".window");
  const [words, seconds] = [
    await window.getByText("is smuggling").boundingBox(),
    await window.locator(".seconds").boundingBox(),
  ];
  expect(words.x + words.width).toBeLessThan(seconds.x);
  await tap(page, "3S");
  await expect(window).toContainText("Firing needs a picture card");
  await button(page, "Draw").click();
  await expect(window).toContainText("Armed, to go after this: Draw.");
});

test("a hand of sixty keeps cards that a thumb can hit, and scrolls to the rest", async ({ page, origin }) => {
  await page.setViewportSize(SIZES.phone);
  await setUpTable(page, origin, { position: crowd(2, handOf(60)), pace: FREE });
  await page.locator('[data-card="JO"]').click();
  await expect(preview(page)).toHaveText("1 card + 0 cargo");
});

test("someone in line sees their place and no countdown, and the host sees the line", async ({
  page,
  origin,
  visitor,
}) => {
  const { url } = await setUpTable(page, origin, { position: crowd(2, cards("2H")), pace: { countdownMs: 300_000 } });
  const first = connect(url, { name: "Smew" });
  await stateOf(first);
  const second = await visitor();
  await second.goto(url);
  await expect(second.locator(".panel")).toContainText("You are number 2 in line");
  await expect(second.getByText("Get ready")).toBeHidden();
  await button(page, "Menu").click();
  await expect(page.getByText(/Waiting for a seat: .Smew.,/)).toBeVisible();
  first.close();
});

test("a replay is numbered by its match's rounds", async ({ page, origin }) => {
  const { url } = await setUpTable(page, origin, { position: LAST_MOVE, winsNeeded: 1 });
  await ship(page, "9S");
  await button(page, "Rematch").click();
  await ship(page, "9S");
  await page.locator(".outcome").waitFor();
  await page.goto(`${url}/rounds/2`);
  await expect(page.locator(".bar-title")).toContainText("Replay: round 1");
});

test("in Persian the bots have Persian names", async ({ origin, visitor }) => {
  const page = await visitor({ locale: "fa" });
  await setUpTable(page, origin, { position: crowd(4, HAND), bots: ["easy", "easy", "easy"], mode: "turns" });
  expect(await page.locator(".ports").innerText()).not.toMatch(/[a-z]/i);
});
