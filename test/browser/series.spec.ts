/** Tournaments at a set time, as their organisers and players meet them. */
import { createApi } from "../../web/client/node.ts";
import { expect, test } from "./support/fixtures.ts";
import { element, frameIn } from "./support/other-site.ts";
import { button } from "./support/player.ts";

const DAY_MS = 86_400_000;

test("an organiser sets a weekly hour, each reader sees it in their own time, and one can be skipped", async ({
  origin,
  visitor,
}) => {
  const organiser = await visitor({ timezoneId: "Asia/Tehran", locale: "en-GB" });
  await organiser.goto("/");
  await button(organiser, /^Hold a tournament/).click();
  await organiser.getByText("At a set time").click();
  await organiser.getByText("Every week").click();
  await organiser.getByLabel("Date and time").fill("2020-01-01T20:00");
  await button(organiser, "Make the tournament").click();
  await expect(organiser.getByRole("alert")).toContainText("still to come");
  const day = new Date(Date.now() + 3 * DAY_MS).toISOString().slice(0, 10);
  await organiser.getByLabel("Date and time").fill(`${day}T20:00`);
  await button(organiser, "Make the tournament").click();
  await expect(organiser.locator(".start-time")).toContainText(/\d days.*20:00/);
  const id = organiser.url().split("/").at(-1);
  const startsAt = Date.parse(`${day}T16:30Z`);
  expect(await createApi(origin).getStandings(id)).toMatchObject({
    startsAt,
    repeat: "weekly",
    timeZone: "Asia/Tehran",
  });

  const reader = await visitor({ timezoneId: "Asia/Tokyo", locale: "en-US" });
  await reader.goto(organiser.url());
  await expect(reader.locator(".start-time time")).toContainText(/1:30\sAM/);
  await button(reader, "Add to calendar").click();
  await expect(reader.getByLabel("Address for a calendar")).toHaveValue(`${origin}/api/v1/rooms/${id}/calendar.ics`);

  await button(organiser, "Change the time").click();
  await button(organiser, "Skip the next one").click();
  await expect(organiser.getByRole("dialog")).toContainText("Call off the one on");
  await button(organiser, "Skip the next one").click();
  await expect(reader.locator(".start-time time")).toHaveAttribute(
    "datetime",
    new Date(startsAt + 7 * DAY_MS).toISOString(),
  );

  await button(organiser, "Change the time").click();
  await button(organiser, "Call it off").click();
  await expect(organiser.getByRole("dialog")).toContainText("Call off every start");
  await button(organiser, "Call it off").click();
  await expect(reader.getByText("has called this tournament off")).toBeVisible();
  await expect(organiser.getByRole("dialog")).toHaveCount(0);
});

test("someone who put their name down, and came back, is dealt in by the start itself", async ({
  page,
  origin,
  context,
}) => {
  const api = createApi(origin);
  const { id, url, organiser } = await api.createTournament({ startsAt: Date.now() + DAY_MS });
  await page.goto(url);
  await button(page, "Put my name down").click();
  await expect(page.getByText("Your name is down")).toBeVisible();
  await page.close();
  await expect.poll(() => api.getStandings(id)).toMatchObject({ present: 0, ranked: 1 });

  const later = await context.newPage();
  await later.goto(url);
  await expect(later.getByText("Your name is down")).toBeVisible();
  await api.scheduleTournament(id, { startsAt: Date.now() + 3_000 }, organiser);
  await expect(later.locator(".hand")).toBeVisible();
});

test("an embed counts down, and turns into Play", async ({ page, origin, game, site }) => {
  const { id } = await createApi(origin).createTournament({ startsAt: Date.now() + DAY_MS });
  await page.clock.install();
  await page.goto(site.pageWith(element(game, `table="${id}"`)));
  const frame = frameIn(page);
  await expect(frame.getByRole("timer")).toHaveText(/^23:5\d:\d\d$/);
  await expect(button(frame, "Put my name down")).toBeVisible();
  await page.clock.fastForward(DAY_MS);
  await expect(button(frame, "Play")).toBeVisible();
  await expect(frame.getByRole("timer")).toHaveCount(0);
});
