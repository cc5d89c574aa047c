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
      .filter(({ playState }) => playState === "running")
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
  await expect(page.locator(".stock")).toHaveText("Stock 9");

  await button(page, "Ship").click();
  await expect(page.locator(".stock")).toContainText("No Stock");
  expect(await marked(".danger")).toEqual([false, false, true]);
  await others[0].move(attack(2, "4H"));
  await others[0].move(attack(0, "3C"));
  await expect.poll(() => marked(".danger")).toEqual([true, false, true]);
  await expect(port(page, 1)).toContainText("could go out");
});

/** Runs in the page. How much of each port's yard is painted, by seat. */
function heapsOn(canvas) {
  const corner = canvas.getBoundingClientRect();
  const ports = [...document.querySelectorAll(".port")].sort((a, b) => a.dataset.seat - b.dataset.seat);
  return ports.map((port) => {
    const { x, y, width, height } = port.querySelector(".port-yard").getBoundingClientRect();
    const { data } = canvas.getContext("2d").getImageData(x - corner.x, y - corner.y, width, height);
    return data.filter((value, index) => index % 4 === 3 && value > 0).length;
  });
}

test("the heaps show who has the most cards, on one scale", async ({ page, origin }) => {
  const position = crowd(4, HAND);
  for (const [seat, count] of [30, 60, 0, 12].entries()) position.seats[seat].import = pile(count);
  await setUpTable(page, origin, { position, pace: FREE });
  const order = async () => {
    const painted = await page.locator(".harbour canvas").evaluate(heapsOn);
    return [painted[2], ...[...painted.keys()].sort((a, b) => painted[a] - painted[b])];
  };
  for (const size of [SIZES.desktop, SIZES.phone]) {
    await page.setViewportSize(size);
    await expect.poll(order).toEqual([0, 2, 3, 0, 1]);
  }
  await expect(port(page, 2)).toContainText("fewest cards");
});

for (const [reducedMotion, moves] of [
  ["no-preference", true],
  ["reduce", false],
]) {
  test(`with motion set to ${reducedMotion}, a shipment ${moves ? "crosses" : "is there at once"}, and its figures do not wait`, async ({
    page,
    origin,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await page.clock.install();
    const { others } = await setUpTable(page, origin, { position: crowd(2, HAND), pace: FREE });
    await page.locator(".hand").waitFor();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5_000));
    await others[0].move(attack(0, "4H"));
    await expect(total(page, 0)).toHaveText(String(24 + 5));
    const pictures = new Set();
    for (let frame = 0; frame < 4; frame++) {
      await page.clock.runFor(300);
      pictures.add(await page.locator(".harbour canvas").evaluate((canvas) => canvas.toDataURL()));
    }
    expect(pictures.size).toBe(moves ? 4 : 1);
    await page.clock.resume();
    await expect(page.locator(".board > [aria-live]")).toContainText(/Mallard. ships .*4.* and 4 cargo to you/);
    await expect(page.locator(".play")).toHaveText("Mallard4ships+4You");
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

test("a win is explained at once, and a reload keeps the log and the explanation", async ({ page, origin }) => {
  await setUpTable(page, origin, { position: LAST_MOVE, pace: SLOW });
  await ship(page, "9S");
  const explanation = page.getByText(/This move put your last 9 cards/);
  await expect(explanation).toBeVisible();
  await expect(port(page, 0).locator(".wins")).toHaveText("★1");

  await openLog(page);
  await page.reload();
  await expect(explanation).toBeVisible();
  await expect(page.locator(".log-column")).toContainText(/You win the round.*You ship/);
});

test("a firing window gives a grey card's reason and shows an armed draw, and a long name leaves its words whole", async ({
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
  await expect(page.locator(".readiness")).toContainText("Armed");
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
