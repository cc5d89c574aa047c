import { connect, createApi } from "../../web/client/node.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, handOn, link } from "./support/player.ts";
import { crowd, HAND, SIZES, setUpTable, skipGuide, stateOf } from "./support/tables.ts";
import { passStage, sailTo, sitOut } from "./support/voyage.ts";

test.use({ viewport: SIZES.phone });
test.beforeEach(({ page }) => skipGuide(page));

async function begin(page, stage) {
  await sailTo(page, stage);
  await page.goto(`/voyage?stage=${stage}`);
  await button(page, "Play").click();
}

test("a harbour's prize is worn at a live table, and people are looked for once", async ({ page, origin, scripts }) => {
  const api = createApi(origin);
  scripts.push(connect((await api.createTable({ public: true, seats: 8, pace: "relaxed" })).url, { name: "Teal" }));
  await expect.poll(async () => (await api.listTables()).some(({ seats }) => seats[0]?.name === "Teal")).toBe(true);
  const asked = [];
  page.on("request", (request) => request.url().endsWith("/tables") && asked.push(request));

  await begin(page, 4);
  await passStage(page);
  await expect(page.getByRole("dialog")).toContainText("You have won the flag of the waves");
  await button(page, "Wear it").click();
  await expect(link(page, "Join them")).toHaveAttribute("href", /^\/t\//);
  await button(page, "Try again").click();
  await expect(page.locator(".stage-result")).toBeHidden();
  await passStage(page);
  await button(page, "Next stage").click();
  await expect(page.getByRole("dialog", { name: "5. Closed for business" })).toBeVisible();
  expect(asked).toHaveLength(1);

  const { others } = await setUpTable(page, origin, { position: crowd(2, HAND), start: false });
  await stateOf(others[0], ({ seats }) => seats[0].flag === "waves");
});

test("a loss says why, and one tap deals the stage again", async ({ page }) => {
  await page.clock.install();
  await begin(page, 24);
  await sitOut(page, page.locator(".stage-result"));
  await expect(page.locator(".stage-result")).toContainText(/Davit. wins.*(You still had \d+ cards|Time ran out)/);
  await page.reload();
  await button(page, "Replay").click();
  await button(page, "Close").click();
  await button(page, "Try again").click();
  await expect(page.locator(".hand")).toBeVisible();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a stage of four moves counts them, and ends with the fourth", async ({ page }) => {
  await begin(page, 15);
  await expect(button(page, "4 moves left")).toBeVisible();
  const result = page.locator(".stage-result");
  const drawn = async () => {
    await page.keyboard.press("d");
    return result.isVisible();
  };
  await expect.poll(drawn, { intervals: [300], timeout: 90_000 }).toBe(true);
  await expect(result).toContainText("Out of moves");
  await expect(button(page, "0 moves left")).toBeVisible();
});

test("a stage that is not open shows the map, and a second tab takes a stage over", async ({ page, context }) => {
  await page.goto("/voyage?stage=9");
  await link(page, "Cast off").click();
  await page.getByRole("dialog").waitFor();
  const hand = await handOn(page);
  const second = await context.newPage();
  await second.goto(page.url());
  await expect.poll(() => handOn(second)).toEqual(hand);
  await expect(page.locator(".chart")).toBeVisible();
});

test("two devices' stages and days are merged, and an erasure reaches both", async ({ page, origin, visitor }) => {
  const phone = await visitor({ timezoneId: "UTC" });
  const now = Date.now();
  const dayOf = (daysAgo) => {
    const at = now - daysAgo * 86_400_000;
    return {
      [new Date(at).toISOString().slice(0, 10)]: { wrong: 0, hints: 0, solved: true, onTime: { at, offset: 0 } },
    };
  };
  const identity = { key: `a-sailor-on-two-devices-${now}`, name: "Tern" };
  const keep = async (device, entries) => {
    await device.clock.install({ time: new Date(now).setUTCHours(12) });
    await device.goto("/icon.svg");
    await device.evaluate((entries) => {
      for (const [name, value] of Object.entries(entries)) localStorage[`ciq.${name}`] = JSON.stringify(value);
    }, entries);
    await Promise.all([device.waitForResponse("**/me/progress"), device.goto("/")]);
  };
  const stages = { 1: { stars: 3, biggest: 31, quickestMs: 8_000 } };
  await keep(page, { identity, daily: { ...dayOf(3), ...dayOf(1) }, progress: { stages, runs: [], bestStreak: 0 } });
  await keep(phone, { identity, daily: dayOf(2) });
  await expect(phone.locator(".way").first()).toHaveText("Today’s puzzle 3-day streak");
  await link(phone, "The voyage Stage 2 of 24").click();
  await expect(phone.locator(".logbook")).toContainText("2 of 72 starsBiggest shipment: 31 · Quickest win: 8.0 s");

  await createApi(origin).eraseProfile(identity.key);
  for (const device of [page, phone]) {
    await device.goto("/");
    await expect(link(device, "The voyage Stage 1 of 24")).toBeVisible();
    await expect(link(device, "Today’s puzzle Go out in one move")).toBeVisible();
  }
  expect((await createApi(origin).getProfile(identity.key)).progress).toBeUndefined();
});

test("when the server's day is spent, the bots are played in the page, and the rest says so", async ({ page }) => {
  await page.goto("/");
  await page.route("**/api/v1/tables", (route) =>
    route.request().method() === "POST"
      ? route.fulfill({ status: 503, json: { error: { code: "allowance-spent", message: "" } } })
      : route.continue(),
  );
  await button(page, /^Play the bots/).click();
  await button(page, "Play").click();
  await expect(page.locator(".bar-title")).toContainText("not rated");
  await page.goBack();
  await expect(button(page, "Play now Back after midnight UTC")).toBeVisible();
});

for (const locale of ["en", "fa"]) {
  test(`in ${locale}, every way to play is on a short phone's first screen`, async ({ visitor }) => {
    const page = await visitor({ viewport: SIZES.short, locale });
    await page.goto("/");
    await expect(page.locator(".way")).toHaveCount(7);
    await expect(page.locator(".way").last()).toBeInViewport({ ratio: 1 });
  });
}

test("the home page and a table keep within a phone's safe area", async ({ page }) => {
  const insets = { top: 44, bottom: 34, left: 10, right: 20 };
  await (await page.context().newCDPSession(page)).send("Emulation.setSafeAreaInsetsOverride", { insets });
  await page.goto("/");
  expect((await page.locator(".masthead").boundingBox()).y).toBe(44);
  await begin(page, 1);
  expect(await page.locator(".board").boundingBox()).toEqual({ x: 10, y: 44, width: 330, height: 562 });
});
