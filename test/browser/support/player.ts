/** Playing through the page, as a person does. `view` is a page or a frame. */
import { errors, expect } from "@playwright/test";
import { connect } from "../../../web/client/node.ts";
import { cards, stateOf } from "./tables.ts";

export const button = (view, name) => view.getByRole("button", { name, exact: typeof name === "string" });
export const link = (view, name) => view.getByRole("link", { name });
export const port = (view, seat) => view.locator(`.port[data-seat="${seat}"]`);
export const total = (view, seat) => port(view, seat).locator(".port-total");
export const openLog = (view) => button(view, "Log").click();
export const preview = (view) => view.locator(".preview");

const inputs = new WeakMap();

/** Sends a touch as the screen does. `points` is empty when the finger lifts. */
export async function touch(page, type, ...points) {
  if (!inputs.has(page)) inputs.set(page, page.context().newCDPSession(page));
  await (await inputs.get(page)).send("Input.dispatchTouchEvent", { type, touchPoints: points });
}

/** Where to touch a control, once nothing covers or guards it. A card that is not lit can still be tapped, to be told why. */
export async function centreOf(control) {
  await control.hover({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function tap(view, codes) {
  for (const code of cards(codes)) {
    const card = view.locator(`[data-card="${code}"]`);
    await touch(card.page(), "touchStart", await centreOf(card));
    await touch(card.page(), "touchEnd");
  }
}

export async function ship(view, codes) {
  await tap(view, codes);
  await view.locator(".send").click();
}

/** Gives up the page's seat from outside. Among bots, a firing window could close the menu at any moment. */
export async function leaveFromElsewhere(page) {
  const { key } = await page.evaluate(() => JSON.parse(localStorage["ciq.identity"]));
  const table = connect(page.url(), { key });
  await stateOf(table);
  table.send({ type: "leave" });
  await stateOf(table, ({ you }) => you.seat === null);
  table.close();
}

export const handOn = (view, only = "") =>
  view.locator(`.hand button${only}`).evaluateAll((buttons) => buttons.map(({ dataset }) => dataset.card));

/** The next thing for a simple player to press: answer a window, lengthen the chain, send it, or else draw. */
export function nextStep(board) {
  const has = board.querySelector.bind(board);
  const answer = has(".window button:enabled");
  if (answer)
    return { selector: ".window button", key: has("[data-kind=pick]") ? "s" : has(".window button .card") ? "f" : "a" };
  if (has(".window") || !has(".hand") || has("[data-committed]")) return null;

  const hand = [...board.querySelectorAll(".hand button")];
  const lit = hand.findLastIndex((card) => card.matches("[aria-disabled=false][aria-pressed=false]"));
  if (lit >= 0 && lit < 9) return { selector: `[data-card="${hand[lit].dataset.card}"]`, key: String(lit + 1) };
  return has(".chain") ? { selector: ".send", key: "s" } : { selector: ".actions > :nth-child(3)", key: "d" };
}

const PRESS_MS = 5_000;

export const BY = {
  click: (view, { selector }) => view.locator(selector).first().click({ timeout: PRESS_MS }),
  touch: (view, { selector }) => view.locator(selector).first().tap({ timeout: PRESS_MS }),
  /** Takes Suggest's move in place of choosing cards, which ends a round far sooner. */
  suggestion: async (page, { key }) => {
    if (!/\d/.test(key)) return page.keyboard.press(key);
    await page.keyboard.press("g");
    // With no cards laid out, the suggestion was to draw or pass.
    const laidOut = await page.evaluate(
      () => new Promise((resolve) => setTimeout(() => resolve(document.querySelector(".chain") !== null))),
    );
    await page.keyboard.press(laidOut ? "s" : "d");
  },
  keys: (page, { key }) => page.keyboard.press(key),
};

/** Plays until `done` is on screen. */
export async function playUntil(view, done, press = BY.click) {
  const look = () => view.locator(".board").evaluate(nextStep);
  const turn = async () => {
    if (await done.isVisible()) return true;
    const step = await look();
    try {
      if (step) await press(view, step);
    } catch (error) {
      // The game may take a control away before it is pressed. One that is still the next to press has failed.
      if (!(error instanceof errors.TimeoutError) || (await look())?.selector === step.selector) throw error;
    }
    return false;
  };
  await expect.poll(turn, { intervals: [80], timeout: 90_000 }).toBe(true);
}

/** Runs in the page. */
export function blockStorage() {
  for (const area of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, area, {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  }
}
