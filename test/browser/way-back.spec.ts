/** There is always a way back to a match, and what the browser keeps of it is true. */

import { connect, createApi } from "../../web/client/node.ts";
import { HOSTS } from "./support/chromium.ts";
import { expect, test } from "./support/fixtures.ts";
import { element, events, frameIn } from "./support/other-site.ts";
import { blockStorage, button, handOn, leaveFromElsewhere, link, port, ship } from "./support/player.ts";
import { attack, crowd, FREE, HAND, LAST_MOVE, setUpTable, stateOf } from "./support/tables.ts";

/** This Chromium gives no storage to a frame from another site. */
const SAME_SITE = HOSTS.game;

test("the home page offers the match first, and Watch on it gives the seat", async ({ page, context, origin }) => {
  const { url } = await setUpTable(page, origin, { position: crowd(2, HAND) });
  const hand = await handOn(page);
  await page.goto((await createApi(origin).createTable()).url);
  await page.locator(".players").waitFor();
  await page.goto("/");
  await expect(page.locator(".ways > :first-child")).toContainText("Back to your match");
  await link(page, "Back to your match").click();
  await expect.poll(() => handOn(page)).toEqual(hand);

  const tab = await context.newPage();
  await tab.goto(`${url}?watch`);
  await expect.poll(() => handOn(tab)).toEqual(hand);
});

test("a match that ended while the player was away is listed, and no longer offered", async ({ page, origin }) => {
  const position = { seats: LAST_MOVE.seats.toReversed() };
  const { others } = await setUpTable(page, origin, { position, pace: FREE, winsNeeded: 1 });
  await page.goto("about:blank");
  await others[0].move(attack(0, "9S"));
  await stateOf(others[0], ({ phase }) => phase === "matchOver");
  await page.goto("/");
  await expect(page.locator(".listing").last()).toContainText("Lost");
  await expect(link(page, "Back to your")).toHaveCount(0);
});

test("after Leave, Back only watches, and quick play finds another table", async ({ page, origin }) => {
  const { id, url } = await createApi(origin).quickPlay({ seats: 2, pace: "blitz" });
  const stranger = connect(url);
  await stateOf(stranger);
  await page.goto(url);
  await button(page, "Menu").click();
  await button(page, "Leave the table").click();
  await expect(button(page, /^Duel/)).toBeVisible();
  await expect(link(page, "Back to your")).toHaveCount(0);
  await page.goBack();
  await expect(page.getByText("You are watching.")).toBeVisible();

  await page.goForward();
  const [request] = await Promise.all([page.waitForRequest("**/quick"), button(page, /^Duel/).click()]);
  expect(request.postDataJSON().not).toBe(id);
  await page.locator(".board").waitFor();
  await leaveFromElsewhere(page);
  stranger.close();
});

test("joining as another player is offered only while another tab keeps the seat", async ({
  page,
  context,
  origin,
}) => {
  const { url } = await setUpTable(page, origin, { position: crowd(2, HAND) });
  await button(page, "Menu").click();
  await expect(button(page, "Leave the table")).toBeVisible();
  await expect(button(page, "Join as another player")).toHaveCount(0);
  const tab = await context.newPage();
  await tab.goto(url);
  await expect(button(tab, "Join as another player")).toBeVisible();
  await page.goto("about:blank");
  await expect(button(tab, "Join as another player")).toHaveCount(0);
});

for (const [kind, attributes, storage] of [
  ["quick play", 'seats="7"', true],
  ["a room", 'room="back"', true],
  ["a room, in a frame with no storage,", 'room="bare"', false],
]) {
  test(`an embed of ${kind} goes straight back after a reload`, async ({ page, game, site }) => {
    if (!storage) await page.addInitScript(`if (parent !== window) (${blockStorage})()`);
    await page.goto(site.pageWith(element(game, attributes), SAME_SITE));
    await button(frameIn(page), "Play").click();
    await frameIn(page).locator(".hand").waitFor();
    const seated = await events(page, "ciq:seated");
    await page.reload();
    await expect(port(frameIn(page), 0)).toContainText("You");
    expect(await events(page, "ciq:seated")).toEqual(seated);
  });
}

test("two embeds on a page keep their own players through a reload", async ({ page, origin, game, site }) => {
  const { id } = await createApi(origin).createTable();
  await page.setViewportSize({ width: 800, height: 1400 });
  await page.goto(site.pageWith(element(game, `table="${id}"`).repeat(2), SAME_SITE));
  for (const index of [0, 1]) {
    await button(frameIn(page, index), "Play").click();
    await frameIn(page, index).locator(".players").waitFor();
  }
  await button(frameIn(page, 1), "Join as another player").click();
  await expect(frameIn(page, 1).locator(".players li").nth(1)).toContainText("You");
  await page.reload();
  for (const index of [0, 1]) await expect(frameIn(page, index).locator(".players li").nth(index)).toContainText("You");
});

test("an embed tells of a round and a match once, when they happen", async ({ page, origin, game, site }) => {
  const options = { position: LAST_MOVE, bots: ["easy"], winsNeeded: 1, mode: "turns", pace: { countdownMs: 0 } };
  const { id } = await createApi(origin).createTable(options);
  await page.goto(site.pageWith(element(game, `table="${id}"`)));
  await button(frameIn(page), "Play").click();
  await button(frameIn(page), "Start the match").click();
  await ship(frameIn(page), "9S");
  await expect.poll(() => events(page, "ciq:match")).toHaveLength(1);

  await page.reload();
  await button(frameIn(page), "Rematch").click();
  await ship(frameIn(page), "9S");
  await expect.poll(() => events(page, "ciq:match")).toMatchObject([{ match: 2 }]);
  expect(await events(page, "ciq:round")).toMatchObject([{ round: 2 }]);
});

test("a kept Record never stands in for a later round of the same number, and entries of a later version stay", async ({
  page,
  origin,
}) => {
  const { id } = await setUpTable(page, origin, { position: LAST_MOVE, pace: FREE, winsNeeded: 1 });
  await ship(page, "9S");
  await page.waitForFunction((name) => localStorage.getItem(name), `ciq.record.${id}.1`);

  // As if that match had been played before the table expired and was made again.
  const later = { table: id, result: { format: 2 } };
  await page.evaluate(
    ([name, later]) => {
      const [[match], record] = ["ciq.matches", name].map((entry) => JSON.parse(localStorage.getItem(entry)));
      localStorage.setItem(name, JSON.stringify({ ...record, endedAt: 5, names: ["Old", "Older"] }));
      localStorage.setItem(
        "ciq.matches",
        JSON.stringify([later, { ...match, result: { ...match.result, endedAt: 5 } }]),
      );
    },
    [`ciq.record.${id}.1`, later],
  );
  await page.goto(`/t/${id}/rounds/1`);
  await expect(page.locator(".open-hands")).toContainText("Mallard");
  await page.goto("/me");
  await link(page, "Replay: round 1").click();
  await expect(page.locator(".open-hands")).toContainText("Older");

  await page.goto(`/t/${id}`);
  await button(page, "Rematch").click();
  await ship(page, "9S");
  const kept = () => page.evaluate(() => JSON.parse(localStorage.getItem("ciq.matches")));
  await expect.poll(kept).toMatchObject([{ table: id }, later, { result: { endedAt: 5 } }]);
});

test("a player whose match is cut short is told why", async ({ page, origin }) => {
  const { others } = await setUpTable(page, origin, { position: LAST_MOVE, mode: "turns", pace: { breakMs: 0 } });
  others[0].send({ type: "leave" });
  await expect(page.locator(".latest")).toContainText("leaves");
  await ship(page, "9S");
  await expect(page.getByText("The match has ended, because too few players were left.")).toBeVisible();
});
