import { connect } from "../../web/client/node.ts";
import released from "../fixtures/record-format-1.json" with { type: "json" };
import { expect, test } from "./support/fixtures.ts";
import { button, port, ship, total } from "./support/player.ts";
import { attack, cards, FREE, pile, SIZES, setUpTable, skipGuide, stateOf } from "./support/tables.ts";

/** The first seat goes out by 6H 2H 2D, and the second by 6S. */
const POSITION = {
  seats: [
    { hand: cards("3S 9S 2H 6H QC 2D TC"), export: pile(6), tolerance: ["6D"] },
    { hand: cards("6S 2H 7H 3C 4C 5C 7D"), tolerance: ["6C"] },
  ],
};

async function missAWin(page, other) {
  await button(page, "Draw").click();
  await stateOf(other, ({ phase, seats }) => phase === "playing" && seats[0].hand === 8);
  await other.move(attack(0, "6S"));
}

test("a win that is missed on purpose is solved from the result, through Back and a reload", async ({
  page,
  origin,
}) => {
  await page.setViewportSize(SIZES.phone);
  const { others } = await setUpTable(page, origin, { position: POSITION, pace: FREE });
  await missAWin(page, others[0]);
  await expect(page.locator(".outcome")).toContainText("You could have gone out!");
  await button(page, "Try it").click();
  await page.locator(".coach").waitFor();
  await page.goBack();
  await button(page, "Try it").click();
  await expect(total(page, 0)).toContainText("13");
  await ship(page, "6H 2H 2D");
  await expect(page.locator(".verdict")).toContainText("That would have won the round.");
  await page.reload();
  await expect(page.locator(".verdict")).toContainText("That would have won the round.");
  await button(page, "Back to your table").click();
  await expect(page.locator(".outcome")).toContainText("wins the round");
  await expect(button(page, "Try it")).toHaveCount(0);
});

test("a chance that the next deal cuts short waits at the end of the match, unless the player has won it", async ({
  page,
  origin,
}) => {
  const options = { position: POSITION, pace: { ...FREE, breakMs: 0 }, winsNeeded: 2 };
  const { others } = await setUpTable(page, origin, options);
  await missAWin(page, others[0]);
  await stateOf(others[0], ({ round, phase }) => round === 2 && phase === "playing");
  await others[0].move(attack(0, "6S"));
  // Round 2 had a chance too, if it lasted long enough for one to be seen.
  await expect(page.locator(".outcome")).toContainText(/wins the match.*You could have gone out( in round 1\.|!)/);
  await button(page, "Try it").click();
  await expect(page.locator(".coach")).toContainText("Try it");

  others[0].send({ type: "rematch" });
  await expect(page.locator(".bar-title")).toContainText("Round 1");
  await expect(page.locator(".hand button")).toHaveCount(7);
  for (const round of [1, 2]) {
    await expect(page.locator(".bar-title")).toContainText(`Round ${round}`);
    await ship(page, "6H 2H 2D");
  }
  await expect(page.locator(".outcome")).toContainText("You win the match");
  await expect(page.locator(".missed")).toHaveCount(0);
});

test("bots wait while someone tries a chance, through a reconnect too", async ({ page, origin, network }) => {
  await skipGuide(page);
  const position = { seats: [POSITION.seats[0], { hand: ["6S"], tolerance: ["6C"] }] };
  const { url } = await setUpTable(page, origin, {
    position,
    pace: FREE,
    bots: ["hard"],
    mode: "turns",
    pageOrigin: network.origin,
  });
  const watcher = connect(url, { watch: true });
  await button(page, "Draw").click();
  await button(page, "Try it").click();
  await stateOf(watcher, ({ paused }) => paused);
  const resumed = new Promise((resolve) => watcher.on("state", ({ paused }) => paused || resolve()));
  network.cut();
  await resumed;
  await stateOf(watcher, ({ paused }) => paused);
  await page.keyboard.press("d");
  await ship(page, "6H 2H 2D");
  await expect(page.locator(".verdict")).toBeVisible();
  expect(watcher.state.paused).toBe(true);
  await button(page, "Back to your table").click();
  await stateOf(watcher, ({ paused }) => !paused);
  watcher.close();
});

test("a replay steps from mark to mark, and any seat can be taken", async ({ page, origin }) => {
  const { id, others } = await setUpTable(page, origin, { position: POSITION, pace: FREE });
  await missAWin(page, others[0]);
  await page.goto(`/t/${id}/rounds/1`);
  const caption = page.locator(".marked b");
  await expect(caption).toContainText("could have gone out");
  await button(page, "Next key moment").click();
  await expect(caption).toContainText("wins the round");
  await expect(button(page, "Take a seat")).toBeDisabled();
  await page.keyboard.press("ArrowUp");

  await button(page, "Take a seat").click();
  await page.getByRole("dialog").getByRole("button", { name: "Mallard" }).click();
  await ship(page, "6S");
  await expect(page.locator(".verdict")).toContainText("That would have won the round.");
  await button(page, "Back to the replay").click();
  await button(page, "Try it").click();
  await ship(page, "2H");
  await expect(page.locator(".verdict")).toContainText("That leaves you 10 cards.");
});

test("a Record from the first release has its marks, and its seats can be taken", async ({ page }) => {
  await page.route("**/api/v1/tables/*/rounds/1", (route) => route.fulfill({ json: released }));
  await page.goto("/t/ABCDEFGH/rounds/1");
  await button(page, "Next key moment").click();
  await expect(page.locator(".marked b")).toHaveText("The Stock is gone!");
  await button(page, "Take a seat").click();
  await page.getByRole("dialog").getByRole("button", { name: released.names[0] }).click();
  await expect(port(page, 0)).toContainText("You");
  await ship(page, "5S");
  await expect(page.locator(".verdict")).toContainText("That would have won the round.");
});

test("bots wait while someone watches a round's replay, and closing it comes back to the table", async ({
  page,
  origin,
  scripts,
}) => {
  const { url } = await setUpTable(page, origin, { position: POSITION, pace: FREE, bots: ["easy"], mode: "turns" });
  const watcher = connect(url, { watch: true });
  scripts.push(watcher);
  await ship(page, "6H 2H 2D");
  await page.getByRole("link", { name: "Replay" }).click();
  await stateOf(watcher, ({ paused }) => paused);
  await button(page, "Step forward").click();
  await page.reload();
  await expect(page.locator(".bar-title")).toContainText("1 of");
  await button(page, "Close").click();
  await expect(page.locator(".outcome")).toContainText("You win the round");
  await stateOf(watcher, ({ paused }) => !paused);
});

test("a replay keeps its move, leads to the next round, and closes to where it was opened", async ({
  page,
  origin,
}) => {
  const { id, others } = await setUpTable(page, origin, {
    position: POSITION,
    pace: { ...FREE, breakMs: 0 },
    winsNeeded: 2,
  });
  for (const round of [1, 2]) {
    await expect(page.locator(".bar-title")).toContainText(`Round ${round}`);
    await ship(page, "6H 2H 2D");
  }
  await stateOf(others[0], ({ phase }) => phase === "matchOver");
  others[0].send({ type: "leave" });
  await button(page, "Leave").click();
  await page.getByRole("link", { name: /Your profile/ }).click();
  await page.getByRole("link", { name: "Replay: round 1" }).click();
  await button(page, "Step forward").click();
  await expect(page).toHaveURL(/move=1$/);
  await page.reload();
  await button(page, "Next round").click();
  await expect(page.locator(".bar-title")).toContainText("round 2");
  await expect(page.getByRole("link", { name: "Table" })).toHaveCount(0);
  await button(page, "Close").click();
  await expect(page).toHaveURL(/\/me$/);
  await page.goto(`/t/${id}?watch`);
  await expect(page.locator("main")).toContainText("Nobody is playing at this table");
});

test("a key that is held down in a replay does not flood the browser's history", async ({ page }) => {
  await page.clock.install();
  await page.route("**/api/v1/tables/*/rounds/1", (route) => route.fulfill({ json: released }));
  await page.goto("/t/ABCDEFGH/rounds/1");
  await page.locator(".replay").waitFor();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 5_000);
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    window.writes = 0;
    history.replaceState = (...entry) => ++window.writes && replace(...entry);
  });
  for (const key of Array(20).fill(["ArrowRight", "ArrowLeft"]).flat().concat("ArrowRight")) {
    await page.keyboard.press(key);
    await page.clock.runFor(30);
  }
  await page.clock.runFor(400);
  expect([await page.evaluate(() => window.writes <= 5), page.url()]).toEqual([true, expect.stringMatching(/move=1$/)]);
});

test("a firing window that is taken over from a replay has no clock", async ({ page, origin }) => {
  const position = { seats: [POSITION.seats[0], { hand: cards("2S 9S 3C 4C 5C 7D 8D"), tolerance: ["6C"] }] };
  const { id, others } = await setUpTable(page, origin, { position, pace: FREE });
  await others[0].move(attack(0, "2S 9S"));
  await button(page, "Let it in").click();
  await stateOf(others[0], ({ phase }) => phase === "roundOver");
  await page.goto(`/t/${id}/rounds/1?move=1`);
  await button(page, "Take a seat").click();
  await page.getByRole("dialog").locator(".button").first().click();
  await expect(page.locator(".window")).toBeVisible();
  await expect(page.locator(".window .seconds")).toHaveCount(0);
});
