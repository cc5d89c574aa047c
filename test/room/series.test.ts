import { describe, expect, test } from "vitest";
import { toppedUp } from "../../worker/room/core/calendar.ts";
import { expiryOf } from "../../worker/room/core/room.ts";
import { standingsOf, timetableOf } from "../../worker/room/core/views.ts";
import { auditResults, openRoom } from "./harness.ts";

const [MINUTE, DAY] = [60_000, 86_400_000];
const FIRST = Date.parse("2027-01-15T00:01Z");
const iso = (times) => times.map((time) => new Date(time).toISOString().slice(5, 16));

const scheduled = (repeat) =>
  openRoom({ minutes: 1, winsNeeded: 1 }).organise("schedule", { time: { startsAt: FIRST, repeat, timeZone: "UTC" } });
const shown = (room) => standingsOf(room.room, room.standings("month"), 100, room.now);
/** The server is down until then. */
const jump = (room, to) => room.restart(to - room.now).wait(250);

/** Both come a second early, and the first wins the one match that they play. */
function playEdition(room, at, winner, loser) {
  jump(room, at - 1_000)
    .ask(winner, loser)
    .dealt(winner, loser)
    .pause(winner, loser)
    .win(winner);
  return room.wait(at + MINUTE - room.now);
}

test.each([
  ["weekly", "Europe/London", "2027-03-19T20:00Z", ["03-19T20:00", "03-26T20:00", "04-02T19:00"]],
  ["daily", "America/New_York", "2027-11-06T00:00Z", ["11-06T00:00", "11-07T00:00", "11-08T01:00"]],
  ["daily", "Asia/Tehran", "2027-03-20T16:30Z", ["03-20T16:30", "03-21T16:30", "03-22T16:30"]],
  // 01:30 does not happen on the 28th.
  ["daily", "Europe/London", "2027-03-27T01:30Z", ["03-27T01:30", "03-28T01:30", "03-29T00:30"]],
])("a %s series in %s from %s keeps its local hour", (repeat, timeZone, from, starts) => {
  const series = { repeat, timeZone, first: Date.parse(from) };
  const all = toppedUp([series.first], series);
  expect([all.length, iso(all.slice(0, 3))]).toEqual([8, starts]);
  expect(toppedUp(all.slice(1, 2), series).slice(0, 7)).toEqual(all.slice(1));
});

test("it starts by itself, with those who are there, and keeps the names of those who are not", () => {
  const room = scheduled().ask("ann", "bob", "cat").pause("cat").wait(59_750);
  expect([shown(room), room.seating]).toMatchObject([{ phase: "waiting", startsAt: FIRST, ranked: 3 }, []]);
  expect([shown(room.wait(250)), room.seating]).toMatchObject([
    { phase: "running", startsAt: FIRST, endsAt: FIRST + MINUTE, ranked: 3 },
    ["ann bob"],
  ]);
  expect(shown(room)).not.toHaveProperty("upcoming");
  expect(expiryOf(scheduled().room)).toBe(FIRST + 30 * DAY);
});

describe("a start that falls in an outage", () => {
  test("happens late, with the time that is left", () => {
    expect(shown(jump(scheduled(), FIRST + 30_000))).toMatchObject({ phase: "running", endsAt: FIRST + MINUTE });
  });

  test("is missed if there is none", () => {
    expect(jump(scheduled(), FIRST + MINUTE).phase).toBe("over");
    expect(shown(jump(scheduled("daily"), FIRST + 3 * DAY + MINUTE))).toMatchObject({
      phase: "waiting",
      startsAt: FIRST + 4 * DAY,
    });
  });
});

describe("a series", () => {
  test("shows each podium for a while, then starts afresh, and adds the season up", () => {
    const room = playEdition(scheduled("weekly"), FIRST, "ann", "bob");
    expect(shown(room)).toMatchObject({ phase: "over", startsAt: FIRST, upcoming: { 0: FIRST + 7 * DAY, length: 8 } });
    expect(shown(jump(room, FIRST + 16 * MINUTE))).toMatchObject({ phase: "waiting", endsAt: null, ranked: 0 });
    playEdition(room, FIRST + 7 * DAY, "cat", "ann");
    playEdition(room, FIRST + 14 * DAY, "cat", "bob");
    expect([room.score("month"), room.score("all")]).toEqual(["cat 1, bob 0", "cat 2, ann 1, bob 0"]);
    expect(shown(room).podiums).toMatchObject([
      { startsAt: FIRST + 7 * DAY, places: [{ name: "cat", points: 1 }] },
      { startsAt: FIRST, places: [{ name: "ann", points: 1 }] },
    ]);
    auditResults(room);
    expect(shown(room.organise("remove", { player: "ann" })).podiums[1].places).toEqual([]);
  });

  test("does not seat someone next time because their page was left open", () => {
    const room = scheduled("daily").ask("ann").dealt("ann").win("ann");
    room.organise("end").wait(10_000);
    for (const to of [FIRST + 20 * MINUTE, FIRST + DAY]) Object.assign(room, { now: to }).wait(5_000);
    expect([room.phase, room.seating, room.score("month")]).toEqual(["running", [], ""]);
    expect(room.ask("ann").wait(3_000).seating).toEqual(["ann"]);
  });

  test("ends after two months of starts with no play, counted from the last that had some", () => {
    const room = playEdition(scheduled("weekly"), FIRST + 14 * DAY, "ann", "bob");
    expect(jump(room, FIRST + 76 * DAY).phase).toBe("waiting");
    expect(shown(jump(room, FIRST + 78 * DAY))).toMatchObject({
      phase: "over",
      upcoming: [],
      startsAt: FIRST + 77 * DAY,
    });
    expect(room.score("all")).toBe("ann 1, bob 0");
  });

  test("can miss one, be moved, start early and be stopped, and its calendar follows", () => {
    const room = scheduled("weekly");
    const days = () =>
      timetableOf(room.room, room.now).events.map(({ startsAt }) => Math.round((startsAt - FIRST) / DAY) + 0);
    room.organise("skip", { startsAt: FIRST }).organise("skip", { startsAt: FIRST + 56 * DAY });
    expect(days()).toEqual([7, 14, 21, 28, 35, 42, 49, 63]);
    expect(timetableOf(room.room, room.now).events.map(({ edition }) => edition)).toEqual([2, 3, 4, 5, 6, 7, 8, 10]);
    room.organise("schedule", { time: { startsAt: FIRST + 2 * DAY, repeat: "daily", timeZone: "UTC" } });
    expect(days()).toEqual([2, 3, 4, 5, 6, 7, 8, 9]);
    expect([room.organise("start").phase, days()]).toEqual(["running", [0, 3, 4, 5, 6, 7, 8, 9, 10]]);
    expect([room.organise("stop").phase, days()]).toEqual(["running", [0]]);
    expect([jump(room, FIRST + 5 * DAY).phase, timetableOf(room.room, room.now).revision]).toEqual(["over", 5]);
  });

  test("that is stopped before its first start is called off, and can be set again", () => {
    const room = scheduled("weekly").ask("ann").organise("stop");
    expect(shown(room).calledOff).toBe(true);
    expect([room.phase, timetableOf(room.room, room.now).events]).toMatchObject(["over", [{ isCalledOff: true }]]);
    expect(shown(room.organise("schedule", { time: { startsAt: FIRST + DAY } }))).toMatchObject({
      phase: "waiting",
      startsAt: FIRST + DAY,
      ranked: 1,
    });
  });
});
