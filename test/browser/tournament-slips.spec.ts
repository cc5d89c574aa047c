/** A tournament survives its people's slips, second tabs and odd frames. */
import { connect, connectRoom, createApi } from "../../web/client/node.ts";
import { expect, test } from "./support/fixtures.ts";
import { element, frameIn, iframe } from "./support/other-site.ts";
import { button } from "./support/player.ts";
import { stateOf } from "./support/tables.ts";

/** Nothing happens at a table until the page moves. */
const STILL = { seats: 2, mode: "turns", pace: { countdownMs: 0, turnMs: 600_000 } };

async function openCup(page, origin, options = STILL) {
  const cup = await createApi(origin).createTournament({ options });
  await page.goto(`${cup.url}#organiser=${cup.organiser}`);
  await button(page, "Start the tournament").waitFor();
  return cup;
}

const roomState = (room, test) => new Promise((resolve) => room.on("room", (state) => test(state) && resolve(state)));

async function enter(scripts, url, name) {
  const room = connectRoom(url, { name });
  scripts.push(room);
  await roomState(room, ({ you }) => you);
}

test("an organiser who removes their own row is still the organiser", async ({ page, origin }) => {
  const { url } = await openCup(page, origin);
  await button(page, "Join the tournament").click();
  await button(page, /^Remove /).click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(page.getByText("has removed you")).toBeVisible();
  await page.reload();
  await button(page, "Start the tournament").click();
  await expect(button(page, "End it now")).toBeVisible();
  await page.goto(`${url}?screen`);
  await expect(page.locator(".way-in")).toBeVisible();
});

test("a player is paused in every tab, by any of them", async ({ page, origin, context }) => {
  const { id, url } = await openCup(page, origin);
  const present = async () => (await createApi(origin).getStandings(id)).present;
  await button(page, "Join the tournament").click();
  const second = await context.newPage();
  await second.goto(url);
  await expect(second.locator(".next")).toContainText("another tab");
  await button(second, "Pause").click();
  await expect(button(page, "Play on")).toBeVisible();
  expect(await present()).toBe(0);
});

test("the table's menu pauses a player through a reload, and lets the organiser end it", async ({
  page,
  origin,
  bring,
}) => {
  const { id, url } = await openCup(page, origin);
  await button(page, "Join the tournament").click();
  await expect(page.locator(".standings tbody tr")).toHaveCount(1);
  bring(url, "Ann");
  await expect(page.locator(".standings tbody tr")).toHaveCount(2);
  await button(page, "Start the tournament").click();
  await button(page, "Menu").click();
  await button(page, "Pause after this match").click();
  await page.reload();
  await button(page, "Menu").click();
  await expect(page.getByRole("dialog")).toContainText("You will be paused");
  await button(page, "End it now").click();
  await button(page.getByRole("dialog", { name: "End it now" }), "End it now").click();
  await expect(page.locator(".bar-title")).toContainText("last round");
  expect((await createApi(origin).getStandings(id)).endsAt).toBeLessThanOrEqual(Date.now());
});

test("a name that a form filler sets is the one that joins, and a late joiner is told of their number", async ({
  page,
  origin,
  scripts,
}) => {
  const name = "Wolfeschlegelsteinhausen";
  const { url } = await openCup(page, origin, { ...STILL, pace: { countdownMs: 300_000 } });
  await enter(scripts, url, name);
  await button(page, "Start the tournament").click();
  await page.getByLabel("Your name").evaluate((field, name) => {
    field.value = name;
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  }, name);
  await button(page, "Join the tournament").click();
  await expect(page.locator(".banner")).toContainText(/You play as .Wolfeschlegelsteinhaus 2/);

  await page.goto(`${url}?screen`);
  const row = page.locator(".leaders bdi", { hasText: / 2$/ });
  const isNumberShown = (bdi) => {
    const range = document.createRange();
    range.selectNode(bdi.lastChild);
    return range.getBoundingClientRect().right <= bdi.getBoundingClientRect().right + 1;
  };
  expect(await row.evaluate(isNumberShown)).toBe(true);
});

test("the projector says nothing of a name that it has replaced", async ({ page, origin, scripts }) => {
  const { url } = await createApi(origin).openRoom("rude", { pace: { countdownMs: 300_000 } });
  const table = connect(url, { name: "Ann" });
  scripts.push(table);
  await page.addInitScript(() => localStorage.setItem("ciq.log", "true"));
  await page.goto(`${url.replace("/t/", "/r/")}?screen`);
  await expect(page.locator(".top-table .ports")).toContainText("Ann");
  table.send({ type: "rename", name: "fuckwit" });
  await stateOf(table, ({ seats }) => seats[0].name === "fuckwit");
  table.close();
  await expect(page.locator(".top-table .ports")).toContainText("Away");
  expect(await page.content()).not.toContain("fuckwit");
});

const FRAMES = {
  "the element, with no storage of its own": ({ site, game }, id) => site.pageWith(element(game, `table="${id}"`)),
  "a bare iframe": ({ site, origin }, id) => site.pageWith(iframe(`${origin}/embed/r/${id}`), "127.0.0.1"),
};

for (const [way, address] of Object.entries(FRAMES)) {
  test(`a tournament in ${way} asks for a name, and its player is still in after a reload`, async ({
    page,
    origin,
    game,
    site,
  }) => {
    const api = createApi(origin);
    const { id, organiser } = await api.createTournament({ options: STILL });
    await page.goto(address({ site, origin, game }, id));
    const frame = frameIn(page);
    await frame.getByLabel("Your name").fill("Anusha");
    await button(frame, "Join the tournament").click();
    await expect(frame.locator(".standings")).toContainText("Anusha");
    await page.reload();
    await expect(frame.locator(".next")).toContainText("You are in");
    await api.startTournament(id, organiser);
    await expect(frame.locator(".hand")).toBeVisible();
  });
}

test("in a sandbox the CSV is shown to be copied", async ({ page, origin, game, site, scripts }) => {
  const api = createApi(origin);
  const { id, url, organiser } = await api.createTournament();
  await enter(scripts, url, "Ann");
  await api.endTournament(id, organiser);
  await page.goto(site.pageWith(iframe(`${game}/embed/r/${id}`, 'sandbox="allow-scripts"')));
  const frame = frameIn(page);
  await button(frame, "See the standings").click();
  await frame.getByText("Download as CSV").click();
  await expect(frame.getByRole("textbox", { name: "CSV" })).toHaveValue(/1,"Ann",0,0/);
});
