/** Four friends on their phones. */
import { createApi } from "../../web/client/node.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, ship } from "./support/player.ts";
import { cards, FREE, pile, SIZES, setUpTable, skipGuide } from "./support/tables.ts";

const NAMES = ["Ann", "Bob", "Cy", "Di"];
/** Anyone goes out by shipping 2H 9H, and no other way is as short. */
const PORT = { hand: cards("2H 9H"), export: pile(5), tolerance: ["9C"] };
const POSITION = { seats: Array(4).fill(PORT) };
const PHONE = { viewport: SIZES.phone, hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] };

const scores = (page) =>
  page
    .locator(".scoreboard tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll("bdi, td")].map(({ textContent }) => textContent).join(" ")),
    );

test("an evening of two matches, with a handicap and two links to send", async ({ origin, visitor }) => {
  const position = { seats: Array(4).fill({ ...PORT, hand: cards("2H 9H 3S 4S 5S 6S 7S"), export: pile(3) }) };
  const { url } = await createApi(origin).createTable({ position, pace: { ...FREE, countdownMs: 0, breakMs: 300 } });
  const phones = [];
  for (const name of NAMES) {
    const page = await visitor(PHONE);
    await skipGuide(page);
    await page.goto(url);
    await expect(page.locator("main > .sheet").first()).toContainText("Your name");
    await page.getByLabel("Your name").fill(name);
    await page.keyboard.press("Enter");
    phones.push(page);
  }
  const [ann, bob, , di] = phones;
  await expect(ann.locator(".players bdi")).toHaveText(NAMES);
  const fold = (await ann.locator(".next-step").boundingBox()).y;
  for (const part of ["[data-leads]", ".players", ".inviting"]) {
    const { y, height } = await ann.locator(part).boundingBox();
    expect(y + height).toBeLessThanOrEqual(fold);
  }
  await button(ann, "Start the match").click();

  const wins = async (page, round) => {
    await expect(page.locator(".bar-title")).toContainText(`Round ${round}`);
    await page.locator(".hand").waitFor();
    await ship(page, "2H 9H");
  };
  for (const [round, page] of [ann, bob, ann, phones[2], bob, ann].entries()) await wins(page, round + 1);
  await expect.poll(() => scores(di)).toEqual(["Ann 1 3", "Bob 0 2", "Cy 0 1", "Di 0 0"]);
  await expect(di.locator(".winning-move")).toContainText("The winning move29");
  await expect(di.locator(".panel .primary")).toHaveText("Rematch");
  await expect(di.locator(".handicap-offer")).toHaveCount(0);
  await expect(ann.locator(".handicap-offer")).toContainText(/head start of 2 wins for .?Di/);
  await button(ann, "Even it up").click();
  await expect(bob.locator(".scoreboard")).toContainText("Dihead start 2");

  await button(bob, "Rematch").click();
  await expect(ann.locator('.port[data-seat="3"] .wins')).toHaveText("★2");
  await wins(di, 1);
  await expect(ann.getByRole("heading", { name: /Di.? wins the match/ })).toBeVisible();
  await expect.poll(() => scores(ann)).toEqual(["Ann 1 3", "Di 1 1", "Bob 0 2", "Cy 0 1"]);
  await expect(ann.locator(".award")).toHaveText([/Most buried: 10 cards/, /Biggest shipment: 10 cards/]);

  await button(di, "Share").click();
  await button(di, "Copy the picture").click();
  await expect(button(di, "Copied")).toBeVisible();
  const replay = await di.getByLabel("Link to the replay").inputValue();
  const puzzle = await di.getByLabel("Link to the puzzle").inputValue();
  const copied = await di.evaluate(async () => {
    const [item] = await navigator.clipboard.read();
    const { width, height } = await createImageBitmap(await item.getType("image/png"));
    return [width, height, await (await item.getType("text/plain")).text()];
  });
  expect(copied).toEqual([1_200, 630, `${url}/rounds/7?move=1`]);

  const friend = await visitor(PHONE);
  await friend.goto(replay);
  await expect(friend.locator(".bar-title")).toContainText("1 of 1");
  await expect(friend.locator(".marked")).toContainText(/Di.? wins the round/);
  await expect(friend.locator('[property="og:description"]')).toHaveAttribute(
    "content",
    /^Di plays 2♥ 9♥ and dumps 10 cards on Ann to go out/,
  );

  const asked = [];
  friend.on("request", (request) => asked.push(request.url()));
  await friend.goto(puzzle);
  await expect(friend.getByRole("heading", { name: "Can you find it?" })).toBeVisible();
  expect(await friend.locator(".board").textContent()).not.toMatch(/\b(Ann|Bob|Cy|Di)\b/);
  await ship(friend, "2H 9H");
  await expect(friend.getByText("You found it!")).toBeVisible();
  expect(asked.filter((address) => address.includes("/api/"))).toEqual([]);
  await friend.goto(puzzle.slice(0, -5));
  await expect(friend.getByText("has been cut short")).toBeVisible();
});

test("the share sheet is given the picture and the link", async ({ page, origin }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file], url }) => Object.assign(window, { shared: [file.type, url] });
  });
  const { url } = await setUpTable(page, origin, { position: POSITION, winsNeeded: 1, pace: FREE });
  await ship(page, "2H 9H");
  await button(page, "Share").click();
  await button(page, "Share the picture").click();
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual(["image/png", `${url}/rounds/1?move=1`]);
});

test("a host gives a head start and hints by hand, and everyone sees them", async ({ page, origin }) => {
  const { others } = await setUpTable(page, origin, { position: POSITION, start: false });
  await page.getByText("Handicaps").click();
  await page
    .getByRole("group", { name: /Head start for .?Mallard/ })
    .getByText("1")
    .click();
  await expect(page.locator(".players li").nth(1)).toContainText("head start 1");
  await expect.poll(() => others[2].state.seats[1]).toMatchObject({ wins: 1, headStart: 1 });
});

test("a guest gets Start when the host has wandered off, and a hidden tab tells of the match", async ({
  page,
  origin,
  visitor,
}) => {
  const { url } = await createApi(origin).createTable();
  await page.addInitScript(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      window.notes++;
      start.call(this, at);
    };
  });
  await page.goto(url);
  await page.getByRole("heading", { name: "Waiting room" }).click();
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  const guest = await visitor();
  await guest.goto(url);
  await expect(page).toHaveTitle(/is here/);
  await expect(guest.getByText(/Waiting for .* to start/)).toBeVisible();
  await expect.poll(() => page.evaluate(() => window.notes)).toBeGreaterThan(0);
  const notes = await page.evaluate(() => window.notes);
  await button(guest, "Start the match").click({ timeout: 60_000 });
  await expect(page).toHaveTitle(/The match is starting/);
  await expect.poll(() => page.evaluate(() => window.notes)).toBeGreaterThan(notes);
});
