import { expect } from "@playwright/test";
import { button, port, ship } from "./player.ts";

const shipping = (codes) => (view) => ship(view, codes);
const after = (first, codes) => async (view) => {
  await first(view).click();
  await ship(view, codes);
};

/** Each lesson, by its title, done as its own words say. */
export const SOLUTIONS = {
  "The point": shipping("6H"),
  Chains: shipping("4S 8S 8D"),
  "The Stock": shipping("5H"),
  "The limit": shipping("3C"),
  "Your target": after((view) => port(view, 2), "7D"),
  "No card is lit": after((view) => button(view, "Draw"), "2H"),
  "The Stock runs out": shipping("5H"),
  "Picking cargo": async (view) => {
    await ship(view, "2H");
    await button(view, "Ship 2 cards").click();
  },
  "King and Ace": shipping("KD AD"),
  "The Queen": shipping("5D QD QS"),
  Smuggling: shipping("3C TC"),
  Firing: (view) => button(view, /^Fire worker/).click(),
  Hiring: after((view) => button(view, "Hire"), "2D"),
  Sabotage: after((view) => button(view, "Sabotage"), "3S 9S 8H"),
  Bribes: shipping("JO TS"),
  "No turns": async (view) => {
    await ship(view, "3S");
    await expect(view.locator(".readiness")).toContainText("Armed");
  },
};

export const SHORT_LESSON = Object.keys(SOLUTIONS).slice(0, 4);

export async function finishLessons(view, titles) {
  for (const title of titles) {
    await expect(view.locator(".coach h2")).toContainText(title);
    await SOLUTIONS[title](view);
    await button(view, "Next").click();
  }
}
