import { spawn } from "node:child_process";
import { once } from "node:events";
import { QUICK } from "../support/crowd.ts";
import { inSeconds, SECRET, SITE, tokenOf } from "../support/members.ts";
import { startProxy } from "../support/proxy.ts";
import { addressPrinted, startServer } from "../support/server.ts";
import { test as base, expect } from "./support/fixtures.ts";
import { element, events, frameIn, iframe } from "./support/other-site.ts";
import { BY, button, playUntil } from "./support/player.ts";

const test = base.extend({
  /** A game that knows the site, behind a network that a test can break. */
  club: async ({ site: _ }, use) => {
    const server = await startServer({ variables: { SITES: JSON.stringify({ [SITE]: { secret: SECRET } }) } });
    const network = await startProxy(server.origin);
    await use(network);
    network.stop();
    await server.stop();
  },
});

const LONG_ROUND = { seats: 2, mode: "turns", pace: { countdownMs: 0, turnMs: 600_000 } };
const member = (claims) => tokenOf({ sub: 7, name: "مریم", options: LONG_ROUND, ...claims });
const setToken = (page, token) =>
  page.locator("ciq-table").evaluate((table, token) => Object.assign(table, { token }), token);

test("the example site signs a member in, and their win reaches its ladder", async ({ page, visitor }) => {
  // At such a slow pace the bot makes no move in so short a round, and one shipment wins it.
  const options = { seats: 2, winsNeeded: 1, pace: { ...QUICK, restMs: 5_000, roundMs: 4_000, breakMs: 2_000 } };
  const example = spawn(process.execPath, [
    "--import",
    "tsx",
    "scripts/example.ts",
    "--port",
    "0",
    "--options",
    JSON.stringify(options),
  ]);
  try {
    const { origin } = await addressPrinted(example);
    await page.goto(origin);
    const frame = frameIn(page);
    await expect(frame.locator("main")).toContainText(/Sign in on .?club.example.? to play/);
    await page.getByLabel("Your name").fill("<b>Ann</b>");
    await button(page, "Sign in").click();
    await button(frame, "Play").click();
    await expect(frame.locator(".port.own")).toContainText("<b>Ann</b>");
    await frame.locator(".bar-title").click();
    await playUntil(frame, frame.locator(".outcome[data-won]"), (_, step) => BY.keys(page, step));

    // The id follows from the name, so a restart gives it to nobody else.
    const [, claims] = (await page.locator("ciq-table").getAttribute("token")).split(".");
    expect(JSON.parse(Buffer.from(claims, "base64url")).sub).toMatch(/^[\da-f]{16}$/);

    const reader = await visitor();
    await expect.poll(async () => (await fetch(`${origin}/ladder`)).text()).toContain("<li>");
    await reader.goto(`${origin}/ladder`);
    await expect(reader.locator("li")).toHaveText(/^<b>Ann<\/b>: [1-9]/);
  } finally {
    example.kill();
    await once(example, "exit");
  }
});

test("a token is in no address or event, and a new one is asked for and taken without losing the game", async ({
  page,
  club,
  site,
}) => {
  const addresses = [];
  page.on("request", (request) => addresses.push(request.url()));
  page.on("websocket", (socket) => addresses.push(socket.url()));
  const hellos = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => hellos.push(payload)));
  await page.goto(site.pageWith(element(club.origin, "")));
  const [first, second] = [member({ exp: inSeconds(6) }), member()];
  await setToken(page, first);
  const frame = frameIn(page);
  await button(frame, "Play").click();
  await expect.poll(() => events(page, "ciq:seated")).toMatchObject([{ name: "مریم" }]);
  await frame.locator(".hand").evaluate((hand) => hand.setAttribute("data-same", ""));

  await expect.poll(() => events(page, "ciq:token-needed")).toEqual([{ reason: "expiring" }]);
  await setToken(page, "<h1>Bad gateway</h1>");
  await expect.poll(() => events(page, "ciq:error")).toMatchObject([{ code: "bad-token", message: /not a JWT/ }]);
  await setToken(page, second);
  await expect.poll(() => hellos.some((hello) => hello.includes(second))).toBe(true);
  hellos.length = 0;
  club.cut();
  await expect.poll(() => hellos.filter((hello) => hello.includes(second))).toHaveLength(2);
  await expect(frame.locator(".board:not([data-offline]) .hand[data-same]")).toBeVisible();
  // If the bot has the first turn it may smuggle, and the window would close the menu as it opened.
  await frame.locator(".hand").first().waitFor();
  await button(frame, "Menu").click();
  await frame.getByText("Settings").click();
  await expect(frame.getByLabel("Your name")).toHaveCount(0);

  const frameAddress = await frame.locator("body").evaluate(() => location.href);
  const seen = JSON.stringify([
    addresses,
    frameAddress,
    await page.evaluate(() => [heard, posted, { ...sessionStorage }]),
  ]);
  for (const token of [first, second]) expect(seen).not.toContain(token.split(".")[2]);
});

test("a wrong token is explained to the site and the reader, and a right one mends it", async ({
  page,
  club,
  site,
}) => {
  await page.goto(site.pageWith(element(club.origin, `token="${member({ exp: inSeconds(-600) })}"`)));
  const frame = frameIn(page);
  await expect(frame.getByRole("alert")).toContainText(
    "Your sign-in was not accepted. Reload the page. The token has expired.",
  );
  expect(await events(page, "ciq:error")).toEqual([
    { code: "bad-token", message: "The token has expired.", attribute: "token" },
  ]);
  await expect.poll(() => events(page, "ciq:token-needed")).not.toEqual([]);
  await setToken(page, member());
  await expect(frame.getByRole("alert")).toHaveCount(0);
  await button(frame, "Play").click();
  await expect(frame.locator(".hand")).toBeVisible();

  await setToken(page, member({ sub: undefined }));
  await expect(frame.locator("main")).toContainText("Sign in on");
});

test("a signed-out reader watches, and is told where to sign in", async ({ page, visitor, club, site }) => {
  await page.goto(site.pageWith(element(club.origin, `token="${member()}"`)));
  await button(frameIn(page), "Play").click();
  await expect(frameIn(page).locator(".hand")).toBeVisible();
  const [{ table }] = await events(page, "ciq:seated");

  const reader = await visitor();
  await reader.goto(site.pageWith(element(club.origin, `token="${member({ sub: undefined })}"`)));
  await button(frameIn(reader), "Watch").click();
  await expect(frameIn(reader).locator(".ports")).toContainText("مریم");
  await button(frameIn(reader), "Back").click();
  await expect(frameIn(reader).locator("main")).toContainText(/Sign in on .?forum.example/);
  await reader.goto(`${club.origin}/t/${table}`);
  await expect(reader.locator(".next")).toContainText("Sign in on");
});

test("WordPress's guest is a signed-out reader", async ({ page, club, site }) => {
  await page.goto(site.pageWith(element(club.origin, `token="${member({ sub: 0, name: "" })}"`)));
  await expect(frameIn(page).locator("main")).toContainText("Sign in on");
});

test("a token's time is judged by the server's clock", async ({ page, club, site }) => {
  await page.clock.install({ time: Date.now() + 3_600_000 });
  await page.goto(site.pageWith(element(club.origin, `token="${member()}"`)));
  await button(frameIn(page), "Play").waitFor();
  await page.clock.fastForward(58 * 60_000);
  await button(frameIn(page), "Settings").click();
  expect(await events(page, "ciq:token-needed")).toEqual([]);
  await page.clock.fastForward(65_000);
  await expect.poll(() => events(page, "ciq:token-needed")).toContainEqual({ reason: "expiring" });
});

test("a member plays in a page that is itself in a sandbox, and is told when they leave on another device", async ({
  page,
  visitor,
  club,
  site,
}) => {
  const address = site.pageWith(element(club.origin, `token="${member()}"`));
  await page.goto(site.pageWith(iframe(address, 'sandbox="allow-scripts"')));
  const phone = await visitor();
  await phone.goto(address);
  const frames = [frameIn(frameIn(page)), frameIn(phone)];
  for (const frame of frames) {
    await button(frame, "Play").click();
    await frame.locator(".hand").first().waitFor();
  }
  await button(frames[1], "Menu").click();
  await button(frames[1], "Leave the table").click();
  await expect(frames[0].locator("main")).toContainText("You have left");
});
