import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import ICAL from "ical.js";
import { expect, onTestFinished, test } from "vitest";
import { createApi } from "../../web/client/node.ts";
import { joinRoom, QUICK } from "../support/crowd.ts";
import { restartServer, startServer } from "../support/server.ts";

/** Fridays at 20:00 in London, where the clocks go forward on 28 March. */
const STARTS = ["2027-03-19T20:00Z", "2027-03-26T20:00Z", "2027-04-02T19:00Z", "2027-04-09T19:00Z"].map(Date.parse);
const NAME = "Friday; \\ جمعه‌شب‌های بندر, with a long name";

test("a weekly tournament runs three times, across a change of the clocks and kill -9", {
  timeout: 180_000,
}, async () => {
  const data = mkdtempSync(join(tmpdir(), "ciq-series-"));
  let server = await startServer({ data, now: STARTS[0] - 3_600_000 });
  const scripts = [];
  onTestFinished(async () => {
    for (const script of scripts) script.close();
    await server.stop();
    rmSync(data, { recursive: true, force: true, maxRetries: 5 });
  });
  const killAndComeBack = async (now) => {
    server = await restartServer(server, (place) => startServer({ ...place, now }));
  };
  const api = createApi(server.origin);
  const time = { startsAt: STARTS[0], repeat: "weekly", timeZone: "Europe/London" };
  const options = { seats: 2, pace: { ...QUICK, roundMs: 1_500 } };
  const { id, url, organiser } = await api.createTournament({ name: NAME, minutes: 30, options, ...time });
  const feed = async () => {
    const text = await (await fetch(`${server.origin}/api/v1/rooms/${id}/calendar.ics`)).text();
    expect(text.split("\r\n").filter((line) => Buffer.byteLength(line) > 75 || line.includes("\n"))).toEqual([]);
    expect(text.replaceAll("\r\n ", "")).toContain("\r\nNAME:Friday\\; \\\\ ");
    return new ICAL.Component(ICAL.parse(text)).getAllSubcomponents("vevent").map((event) => new ICAL.Event(event));
  };
  const startsIn = (events) => events.map(({ startDate }) => startDate.toJSDate().getTime());

  const events = await feed();
  expect(startsIn(events)).toEqual((await api.getStandings(id)).upcoming);
  expect(startsIn(events).slice(0, 4)).toEqual(STARTS);
  expect([events[0].summary, events[0].component.getFirstPropertyValue("url"), events[0].duration.toSeconds()]).toEqual(
    [NAME, url, 1_800],
  );

  const winners = [];
  // The second start falls in an outage.
  for (const [week, early] of [5_000, -600_000, 5_000].entries()) {
    await killAndComeBack(STARTS[week] - early);
    const players = ["Ann", week === 1 ? "Cy" : "Bob"].map((name) => joinRoom(url, name, `the-secret-key-of-${name}`));
    scripts.push(...players);
    const standings = () => api.getStandings(id);
    await expect.poll(async () => (await standings()).standings[0]?.points).toBeGreaterThan(0);
    expect(await standings()).toMatchObject({
      phase: "running",
      startsAt: STARTS[week],
      endsAt: STARTS[week] + 1_800_000,
    });
    await api.endTournament(id, organiser);
    await expect.poll(async () => (await standings()).phase).toBe("over");
    winners.unshift((await standings()).standings[0].name);
    for (const player of players) player.close();
  }

  await killAndComeBack(STARTS[3] - 86_400_000);
  const season = await api.getStandings(id, { period: "all" });
  const sums = {};
  for (const { name, player, points, rounds } of (await api.getResults(id)).flatMap(({ result }) => [
    ...result.seats,
    ...result.left,
  ]))
    if (player) sums[name] = [(sums[name]?.[0] ?? 0) + points, (sums[name]?.[1] ?? 0) + rounds];
  expect(Object.fromEntries(season.standings.map(({ name, points, rounds }) => [name, [points, rounds]]))).toEqual(
    sums,
  );
  expect(Object.keys(sums).sort()).toEqual(["Ann", "Bob", "Cy"]);
  expect(season).toMatchObject({ phase: "waiting", startsAt: STARTS[3] });
  expect(season.podiums.map(({ startsAt, places }) => [startsAt, places[0].name])).toEqual(
    winners.map((name, ago) => [STARTS[2 - ago], name]),
  );

  await api.scheduleTournament(id, { ...time, startsAt: STARTS[3] + 3_600_000 }, organiser);
  const [moved] = await feed();
  expect([startsIn([moved]), moved.uid, moved.sequence]).toEqual([[STARTS[3] + 3_600_000], events[3].uid, 1]);
});
