import { connect, createApi, newKey } from "../../web/client/node.ts";
import { FIRST_ROUNDS } from "../../worker/game/protocol/ratings.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, port, ship } from "./support/player.ts";
import { LAST_MOVE, SIZES, setUpTable, skipGuide, stateOf } from "./support/tables.ts";

const identityOf = (page) => page.evaluate(() => JSON.parse(localStorage["ciq.identity"]));

/** A player with so many rated rounds, which they walked out of. */
async function ratedPlayer(origin, rounds = FIRST_ROUNDS) {
  const [api, key] = [createApi(origin), newKey()];
  const walkOut = async () => {
    const table = connect((await api.createTable({ seats: 2, bots: ["easy"] })).url, { key, name: "Curlew" });
    await stateOf(table);
    table.send({ type: "start" });
    await stateOf(table, ({ phase }) => phase === "playing");
    table.send({ type: "leave" });
    await stateOf(table, ({ you }) => you.seat === null);
    table.close();
  };
  await Promise.all(Array.from({ length: rounds }, walkOut));
  await expect.poll(async () => (await api.getProfile(key)).rounds).toBe(rounds);
  return { key, name: "Curlew", rating: (await api.getProfile(key)).rating };
}

async function openAs(page, { key, name }, path) {
  await page.goto("/rules");
  await page.evaluate((identity) => localStorage.setItem("ciq.identity", JSON.stringify(identity)), { key, name });
  await page.goto(path);
}

test.use({ viewport: SIZES.phone });

test("a rating is first shown, as a rank, by the round that settles it, and the profile shows the match until it is erased", async ({
  page,
  origin,
}) => {
  const api = createApi(origin);
  const { url } = await api.createTable({ pace: "blitz", winsNeeded: 1, bots: ["hard", "hard", "hard"] });
  const player = await ratedPlayer(origin, FIRST_ROUNDS - 1);
  const { key } = player;
  await skipGuide(page);
  await openAs(page, player, "/me");
  await expect(page.getByText("Play 1 more rated round, and you will have a rank.")).toBeVisible();
  await expect(page.locator("body")).not.toContainText(String(player.rating));
  await page.goto(`${url}?start`);
  await expect(port(page, 1)).toContainText("strength 100");
  await expect(page.locator(".rating-change")).toHaveText(/^[−+]\d+$/);
  const { rating } = await api.getProfile(key);
  await expect(page.locator(".outcome")).toContainText(`Deckhand ${rating}`);
  await expect(port(page, 0)).toContainText(`Deckhand ${rating}`);

  await button(page, "Leave").click();
  await page.getByRole("link", { name: `Your profile Deckhand ${rating}` }).click();
  await expect(page.getByRole("img", { name: `from 1250 to ${rating}` })).toBeVisible();
  await expect(page.locator(".listing li")).toHaveText([/^Lost/]);

  // As on another device, which has only the table to ask.
  await page.evaluate(() => localStorage.removeItem("ciq.matches"));
  await page.reload();
  await button(page, "Replays").click();
  await page.getByRole("link", { name: "Replay: round 1" }).click();
  await expect(page.locator(".open-hands")).toBeVisible();

  await page.goto("/me");
  await button(page, "Erase my profile").click();
  await button(page, "Erase").click();
  await expect(page.getByText("Play 15 more rated rounds")).toBeVisible();
  expect(await api.getProfile(key)).toMatchObject({ rounds: 0, matches: [] });
});

test("a link carries an identity to a second device, after asking, and no request shows its secret", async ({
  page,
  origin,
  visitor,
}) => {
  const player = await ratedPlayer(origin);
  await openAs(page, player, "/me");
  await button(page, "Another device").click();
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const link = await page.getByRole("textbox", { name: "Link for your other device" }).inputValue();

  const phone = await visitor({ viewport: SIZES.phone });
  const sent = [];
  phone.on("request", (request) => sent.push(request.url().split("#")[0], request.headers().referer));
  await setUpTable(phone, origin, { position: LAST_MOVE, winsNeeded: 1 });
  await ship(phone, "9S");
  const own = await identityOf(phone);
  await expect.poll(async () => (await createApi(origin).getProfile(own.key)).matches).toHaveLength(1);

  await phone.goto(link);
  const dialog = phone.getByRole("dialog");
  await expect(dialog).toContainText(`Curlew Deckhand ${player.rating}`);
  expect((await dialog.getByRole("textbox").inputValue()).replaceAll("-", "")).toBe(own.key);
  expect(phone.url()).toBe(`${origin}/me`);
  await button(phone, "Cancel").click();
  expect(await identityOf(phone)).toEqual(own);

  await phone.goto(link);
  await button(phone, "Replace").click();
  await expect(phone.locator(".rating")).toContainText(String(player.rating));
  expect(await identityOf(phone)).toEqual({ key: player.key, name: "Curlew" });
  expect(sent.join()).not.toContain(player.key);
});

test("a recovery code brings a profile back however it is typed, and a wrong one says why", async ({
  page,
  origin,
}) => {
  const player = await ratedPlayer(origin);
  await openAs(page, player, "/me");
  await button(page, "Recovery code").click();
  const code = await page.getByRole("textbox", { name: "Recovery code", exact: true }).inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.reload();

  const type = async (typed) => {
    await page.getByLabel("Have a recovery code?").fill(typed);
    await button(page, "Restore").click();
  };
  await type(code.slice(1));
  await expect(page.getByRole("alert")).toContainText("26 letters and digits");
  await type(newKey());
  await expect(page.getByRole("alert")).toContainText("No profile has that code");
  await type(` ${code.toLowerCase().replaceAll("-", " ").replaceAll("0", "o")} `);
  await button(page, "Replace").click();
  expect(await identityOf(page)).toEqual({ key: player.key, name: "Curlew" });
});

/** The page wins a match, which its profile then lists. */
async function winAMatch(page, origin) {
  await setUpTable(page, origin, { position: LAST_MOVE, winsNeeded: 1 });
  await ship(page, "9S");
  const { key } = await identityOf(page);
  await expect.poll(async () => (await createApi(origin).getProfile(key)).matches).toHaveLength(1);
  await expect.poll(() => page.evaluate(() => localStorage["ciq.matches"])).toBeTruthy();
}

async function secretOn(page, kind, label) {
  await page.goto("/me");
  await button(page, kind).click();
  return page.getByRole("textbox", { name: label, exact: true }).inputValue();
}

async function restore(page, code) {
  await page.goto("/me");
  await page.getByLabel("Have a recovery code?").fill(code);
  await button(page, "Restore").click();
  await button(page, "Replace").click();
}

test("the home page follows what was played, renamed and erased on another device", async ({
  page,
  origin,
  visitor,
}) => {
  const player = await ratedPlayer(origin);
  const phone = await visitor();
  await openAs(page, player, "/me");
  await winAMatch(page, origin);
  await page.goto("/me");
  await Promise.all([
    page.waitForResponse((response) => response.request().method() === "PUT"),
    page
      .getByLabel("Your name")
      .fill("Whimbrel")
      .then(() => page.keyboard.press("Enter")),
  ]);
  await openAs(phone, player, "/");
  await expect(phone.getByLabel("Your name")).toHaveValue("Whimbrel");
  await expect(phone.getByRole("link", { name: `Your profile Deckhand ${player.rating}` })).toBeVisible();
  await expect(phone.locator(".listing li", { hasText: "Won" })).toHaveCount(1);

  await createApi(origin).eraseProfile(player.key);
  await page.goto("/");
  await expect(page.getByRole("link", { name: "Your profile", exact: true })).toBeVisible();
  await expect(page.getByText("Your last match")).toHaveCount(0);
});

test("matches stay with their key when another takes its place, and are not erased with that one", async ({
  page,
  origin,
}) => {
  await winAMatch(page, origin);
  const code = await secretOn(page, "Recovery code", "Recovery code");
  await restore(page, (await ratedPlayer(origin)).key);
  await expect(page.locator(".rating")).toBeVisible();
  await expect(page.locator(".listing li")).toHaveCount(0);
  await button(page, "Erase my profile").click();
  await button(page, "Erase").click();
  await expect(page.getByText("Play 15 more rated rounds")).toBeVisible();
  await restore(page, code);
  await expect(page.getByRole("link", { name: "Replay: round 1" })).toBeVisible();
});

test("a new player's code is taken, and their link with one wrong character is not", async ({ page, visitor }) => {
  const link = await secretOn(page, "Another device", "Link for your other device");
  const phone = await visitor();
  await phone.goto(link.slice(0, -1) + (link.endsWith("A") ? "B" : "A"));
  await expect(phone.getByRole("alert")).toContainText("cut short or damaged");
  await restore(phone, await secretOn(page, "Recovery code", "Recovery code"));
  expect(await identityOf(phone)).toEqual(await identityOf(page));
});

test("a name that could not be sent is sent later, unless the profile has been erased since", async ({
  page,
  origin,
}) => {
  const api = createApi(origin);
  const renameOffline = async (name) => {
    await page.route("**/api/v1/me", (route) => route.abort());
    await page.goto("/");
    await page.getByLabel("Your name").fill(name);
    await page.keyboard.press("Enter");
    await page.goto("/rules");
    await page.unrouteAll();
  };
  const nameOnceSent = async () => {
    await page.goto("/");
    await expect.poll(() => identityOf(page)).not.toHaveProperty("isUnsent");
    return (await api.getProfile((await identityOf(page)).key)).name;
  };
  await renameOffline("Sent");
  expect(await nameOnceSent()).toBe("Sent");
  await renameOffline("Unsent");
  await api.eraseProfile((await identityOf(page)).key);
  expect(await nameOnceSent()).toBeNull();
});

test("another tab follows a restored profile", async ({ page, origin, context }) => {
  await page.goto("/");
  await page.getByLabel("Your name").waitFor();
  await restore(await context.newPage(), (await ratedPlayer(origin)).key);
  await expect(page.getByLabel("Your name")).toHaveValue("Curlew");
});
