/** The page never pretends: with the connection down it says so, and shows nothing as done that the table has not heard. */
import { createApi } from "../../web/client/node.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, handOn, ship } from "./support/player.ts";
import { crowd, HAND, SLOW, setUpTable, stateOf } from "./support/tables.ts";

/** The page's own way to the table goes through a proxy, and everyone else's does not. */
async function tableBehind(network, page, origin) {
  const table = await setUpTable(page, origin, { position: crowd(2, HAND), pace: SLOW, pageOrigin: network.origin });
  return {
    ...table,
    async down() {
      network.refusing = true;
      network.cut();
      await expect(page.getByText("Connection lost.")).toBeVisible();
    },
    async up() {
      network.refusing = false;
      await page.evaluate(() => dispatchEvent(new Event("online")));
    },
  };
}

test("with the server gone, no clock runs and everything at the table still opens", async ({
  page,
  origin,
  network,
}) => {
  const { down } = await tableBehind(network, page, origin);
  const files = () => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const help = [/crib-.*js/, /crib-.*css/, /help-/].map((name) => expect.stringMatching(name));
  await expect.poll(files).toEqual(expect.arrayContaining(help));
  await down();
  await expect(page.locator(".readiness")).toHaveText("No connection");
  await expect(page.getByRole("timer")).toHaveCount(0);
  for (const name of ["Menu", "How to play"]) {
    await button(page, name).click();
    await expect(page.getByRole("dialog").getByRole("listitem").first()).toBeVisible();
    await button(page, "Close").click();
  }
});

test("an armed move is cancelled only when the table has heard", async ({ page, origin, network }) => {
  const { down, up } = await tableBehind(network, page, origin);
  await ship(page, "2H");
  await expect(page.locator(".readiness")).toContainText("Resting");
  await ship(page, "3S");
  await expect(page.locator(".readiness")).toContainText("Armed");
  await down();
  await button(page, "Cancel").click();
  await expect(page.locator(".readiness")).toContainText("Armed");
  await up();
  await expect.poll(() => handOn(page, "[aria-pressed=true]")).toEqual(["3S"]);
  await page.reload();
  await expect(page.locator(".readiness")).toHaveText(/^Resting/);
});

test("Leave is done only when the table has heard", async ({ page, origin, network }) => {
  const { down, up, others } = await tableBehind(network, page, origin);
  await down();
  await button(page, "Menu").click();
  await button(page, "Leave the table").click();
  await expect(page.getByText("you have not left yet")).toBeVisible();
  await up();
  await expect(button(page, /^Play now/)).toBeVisible();
  expect((await stateOf(others[0], ({ seats }) => seats[0].bot)).seats[0].bot).toBe("normal");
});

test("Play now shows that it is waiting for the server", async ({ page }) => {
  await page.route("**/quick", () => {});
  await page.goto("/");
  await button(page, /^Play now/).click();
  await expect(button(page, /^Play now/)).toContainText("Finding a table…");
});

test("a network that passes HTTP but no WebSocket is named as the cause", async ({ page, origin }) => {
  await page.addInitScript(() => {
    window.WebSocket = new Proxy(WebSocket, { construct: (Real) => new Real(`ws://${location.host}/icon.svg`) });
  });
  await page.goto((await createApi(origin).createTable()).url);
  await expect(page.getByText("seems to block WebSockets")).toBeVisible();
});

test("a server whose allowance is spent says so, whether the table or Cloudflare does", async ({ page, origin }) => {
  const { url } = await createApi(origin).createTable();
  let code = 4503;
  await page.clock.install();
  await page.routeWebSocket(/socket/, (socket) => (code ? socket.close({ code }) : socket.connectToServer()));
  await page.goto(url);
  await expect(page.getByText("used up its allowance")).toBeVisible();

  code = 1011;
  await page.route("**/api/**", (route) => route.fulfill({ status: 429, body: "error code: 1027" }));
  await page.reload();
  await expect(page.getByText("used up its allowance")).toBeVisible();

  code = null;
  await page.clock.fastForward(300_000);
  await expect(page.locator(".players")).toContainText("You");
});

test("the clock is right again after the device has slept", async ({ page, origin }) => {
  await setUpTable(page, origin, { position: crowd(2, HAND) });
  await expect(page.getByRole("timer")).toHaveText(/^(10:00|9:\d\d)$/);
  // Asleep, `performance.now()` stands still while every other clock goes on.
  await page.evaluate(() => {
    const { now } = Performance.prototype;
    performance.now = () => now.call(performance) - 600_000;
  });
  const shown = await page.getByRole("timer").textContent();
  await expect(page.getByRole("timer")).not.toHaveText(shown);
  await expect(page.getByRole("timer")).toHaveText(/^[89]:/);
});
