/** Tournaments at a set time in workerd: what is refused, what they cost, and how long they are kept. */
import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import { DAY, HOUR, pass, site } from "./harness.ts";

const inside = (id, work) => runInDurableObject(env.ROOMS.getByName(id), (_, { storage }) => work(storage));

/** Moves the clock to the room's alarm, and rings it. Tells whether there was one. */
async function nextAlarm(id) {
  const at = await inside(id, (storage) => storage.getAlarm());
  if (at !== null) await pass(at - Date.now());
  return at !== null && runDurableObjectAlarm(env.ROOMS.getByName(id));
}

test.each([
  ["startsAt", () => ({ startsAt: Date.now() })],
  ["startsAt", () => ({ startsAt: Math.round(Date.now() / 1_000) + 60 })],
  ["startsAt", () => ({ startsAt: Date.now() + 367 * DAY })],
  ["startsAt", () => ({ startsAt: "2030-01-01T20:00Z" })],
  ["startsAt", () => ({ repeat: "daily", timeZone: "UTC" })],
  ["repeat", () => ({ startsAt: Date.now() + HOUR, repeat: "monthly", timeZone: "UTC" })],
  ...[undefined, "", "Mars/Olympus", "+02:00", "2027-01-01T00:00[UTC]"].map((timeZone) => [
    "timeZone",
    () => ({ startsAt: Date.now() + HOUR, repeat: "daily", timeZone }),
  ]),
])("a bad %s is named (%#), whether it is for a new tournament or an old one", async (field, time) => {
  const cup = await site.tournament({});
  for (const answer of [await site.call("POST /tournaments", time()), await site.organise(cup, "schedule", time())])
    expect(answer).toMatchObject({ status: 400, body: { error: { message: expect.stringMatching(`^${field}: `) } } });
});

test("only its organiser changes it, and only a start that it has can be skipped", async () => {
  const startsAt = Date.now() + HOUR;
  const cup = await site.tournament({ startsAt, repeat: "daily", timeZone: "asia/tehran" });
  for (const [verb, body] of [["schedule", { startsAt }], ["skip", { startsAt }], ["stop"]])
    expect((await site.organise({ ...cup, organiser: "somebody-else" }, verb, body)).status).toBe(401);
  expect((await site.organise(cup, "skip", { startsAt: startsAt + 1 })).status).toBe(404);
  expect((await site.organise(cup, "skip", { startsAt })).body.startsAt).toBe(startsAt + DAY);
});

test("a room with no set time has no calendar", async () => {
  for (const id of [(await site.tournament({})).id, await site.room("timeless"), "ZZZZZZZZZ"])
    expect((await site.fetch(`/api/v1/rooms/${id}/calendar.ics`)).status).toBe(404);
});

test("a series to which nobody comes writes six rows a start with its two alarms, ends, and is deleted a month later", async () => {
  const startsAt = Date.now() + 90 * DAY;
  const { id } = await site.tournament({ startsAt, repeat: "weekly", timeZone: "UTC" });
  const rows = () => inside(id, ({ sql }) => sql.exec("SELECT total_changes() AS rows").one().rows);
  const before = await rows();
  let alarms = 0;
  while (Date.now() < startsAt + 63 * DAY + 1) alarms += Number(await nextAlarm(id));
  expect([alarms, (await rows()) - before]).toEqual([20, 60]);
  expect(await site.get(`/rooms/${id}/standings`)).toMatchObject({ phase: "over", upcoming: [] });
  while (await nextAlarm(id));
  expect([Math.floor((Date.now() - startsAt) / DAY), (await site.call(`GET /rooms/${id}/standings`)).status]).toEqual([
    93, 404,
  ]);
});
