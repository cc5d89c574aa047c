import { expect } from "@playwright/test";
import { BY, button, playUntil } from "./player.ts";

/** The page has passed every stage before this one. */
export function sailTo(page, stage) {
  const best = { stars: 1, biggest: 5, quickestMs: 90_000 };
  const stages = Object.fromEntries(Array.from({ length: stage - 1 }, (_, index) => [index + 1, best]));
  const progress = JSON.stringify({ stages, runs: [], bestStreak: 0 });
  return page.addInitScript((progress) => (localStorage["ciq.progress"] ??= progress), progress);
}

/** A stage's deal is the page's own, so now and then a try is lost. */
export async function passStage(page) {
  const result = page.locator(".stage-result");
  for (;;) {
    await playUntil(page, result, BY.suggestion);
    if (await page.locator(".stage-result[data-won]").isVisible()) return;
    await button(result, "Try again").click();
    await expect(result).toBeHidden();
  }
}

/** Lets the bots play on at speed, while the player only shows that they are still there. The page needs a clock of ours. */
export async function sitOut(page, done) {
  const playOn = async () => {
    await page.keyboard.press("Shift");
    for (let step = 0; step < 4; step++) await page.clock.fastForward(5_000);
    return done.isVisible();
  };
  await expect.poll(playOn, { intervals: [0], timeout: 90_000 }).toBe(true);
}
