/** What a private table's host is offered is only what can work. */
import { connect, createApi } from "../../web/client/node.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, ship } from "./support/player.ts";
import { LAST_MOVE, setUpTable, stateOf } from "./support/tables.ts";

test("a stand-in host cannot remove whoever made the table, and is not offered to", async ({ page, origin }) => {
  const { url } = await createApi(origin).createTable();
  const owner = connect(url, { name: "Owner" });
  await stateOf(owner);
  await page.goto(url);
  await page.locator(".players").waitFor();
  owner.close();
  await expect(page.getByText("Add a bot", { exact: true })).toBeVisible();
  await expect(button(page, /^Remove .Owner/)).toHaveCount(0);
});

test("after a match, a host who is left alone is offered a bot, and is shown a friend who comes", async ({
  page,
  origin,
  scripts,
}) => {
  const { url, others } = await setUpTable(page, origin, { position: LAST_MOVE, winsNeeded: 1 });
  await ship(page, "9S");
  await button(page, "Rematch").waitFor();
  others[0].send({ type: "leave" });
  await expect(button(page, "Add a bot")).toBeVisible();
  await expect(button(page, "Rematch")).toHaveCount(0);
  scripts.push(connect(url, { name: "Friend" }));
  await expect(page.locator(".outcome")).toContainText(/Waiting for a seat: .Friend/);
  await button(page, "Rematch").click();
  await expect(page.locator(".ports")).toContainText("Friend");
});
