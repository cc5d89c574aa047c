/** The page on a slow line, and on one that dies. */
import { expect, test } from "./support/fixtures.ts";
import { button, handOn, port, ship, total } from "./support/player.ts";
import { attack, crowd, FREE, HAND, setUpTable, stateOf } from "./support/tables.ts";

/** The page is 300 ms from the table, and has what it needs to show its own moves ahead of the answer. */
async function slowTable(network, page, origin) {
  const loaded = page.waitForResponse("**/prediction-*");
  const position = crowd(2, HAND);
  position.seats[1].tolerance = ["6C"];
  const table = await setUpTable(page, origin, { position, pace: FREE, pageOrigin: network.origin });
  network.roundTripMs = 300;
  await page.reload();
  await (await loaded).finished();
  await expect(port(page, 0).locator(".icon-signal")).toBeVisible();
  return table;
}

/** From now on the page sends nothing, though its line stays up. Gives the function that lets it all go. */
async function holdMoves(page) {
  await page.evaluate(() => {
    const [{ send }, held] = [WebSocket.prototype, []];
    WebSocket.prototype.send = function (text) {
      if (text.includes('"move"')) held.push([this, text]);
      else send.call(this, text);
    };
    window.release = () => {
      WebSocket.prototype.send = send;
      for (const [socket, text] of held) if (socket.readyState === WebSocket.OPEN) socket.send(text);
    };
  });
  return () => page.evaluate(() => window.release());
}

test("a move shows before the table has it, and a refusal puts it back", async ({ page, origin, network }) => {
  const { others } = await slowTable(network, page, origin);
  const release = await holdMoves(page);
  await ship(page, "6H");
  await expect(total(page, 1)).toHaveText("118");
  await expect(page.locator(".play")).toContainText("+6");
  await expect(page.locator('[data-card="6H"]')).toBeHidden();
  expect(others[0].state.stock).toBe(120);

  await others[0].move({ type: "hire", card: "3C" });
  await expect(total(page, 1)).toHaveText("112");
  await release();
  await expect(page.locator(".preview")).toHaveAttribute("data-tone", "refused");
  await expect(page.locator('[data-card="6H"]')).toBeVisible();
});

test("a slow player has a longer window, is marked, and can see their round trip", async ({
  page,
  origin,
  network,
  visitor,
}) => {
  const { others, url } = await slowTable(network, page, origin);
  await ship(page, "2H");
  await stateOf(others[0], ({ seats }) => seats[0].lag >= 290);
  await others[0].move(attack(0, "4H TH"));
  const { windows, now, seats } = others[0].state;
  expect(windows[0].until - now).toBe(FREE.fireMs + Math.min(500, seats[0].lag));
  await button(page, "Let it in").click();

  const watcher = await visitor();
  await watcher.goto(`${url}?watch`);
  await expect(port(watcher, 0)).toContainText("slow connection");
  await expect(port(watcher, 1)).not.toContainText("slow connection");
  await button(page, "Menu").click();
  await expect(page.locator(".players li").first()).toContainText(/ping \d{3} ms/);
});

test("a move on a dead line is played once, and its player is never away", async ({ page, origin, network }) => {
  const { others } = await setUpTable(page, origin, {
    position: crowd(2, HAND),
    pace: FREE,
    pageOrigin: network.origin,
  });
  const heard = [];
  others[0].on("state", ({ events }) => heard.push(...events.map(({ type }) => type)));
  await page.locator('[data-card="2H"]').click();
  network.lose("up", "down");
  await page.keyboard.press("s");
  await expect.poll(() => handOn(page)).not.toContain("2H");
  await others[0].move({ type: "draw" });
  expect(heard.filter((type) => type !== "seatChanged")).toEqual(["ship", "cargo", "draw"]);
});
