/** What a room does for keys that say hello and do not play, and for people who are slow to come. */
import { describe, expect, test, vi } from "vitest";
import { whyNotAsk } from "../../worker/room/core/admission.ts";
import { openRoom } from "./harness.ts";

const keys = (prefix, count, from = 0) => Array.from({ length: count }, (_, index) => `${prefix}${from + index}`);

/** A player's address is the letters of their name. Those of "rude" never go to a table. */
function roomWith(options) {
  const room = openRoom({ seats: 2, winsNeeded: 1, ...options });
  room.sourceOf = (player) => player.replace(/\d+$/, "");
  room.absent = { has: (player) => player.startsWith("rude") };
  return room;
}

describe.each([
  ["a room", {}],
  ["a tournament", { minutes: 10 }],
])("%s", (_, options) => {
  const filled = () => roomWith({ ...options, seats: 8 }).ask(...keys("rude", 500));
  const started = (room) => room.organise("start");

  test("that 500 keys have filled seats someone from another address", () => {
    const room = started(filled().ask("ann")).dealt("ann");
    expect(room.room.askers.size).toBe(500);
  });

  test("seats someone from the same address once those keys have gone, or have been called in vain", () => {
    const [gone, called] = [filled(), filled()];
    expect(whyNotAsk(gone.room, "rude500", "rude", gone.now)).toBe("full");
    gone.pause(...keys("rude", 500));
    started(called).wait(11_000);
    for (const { room, now } of [gone, called]) expect(whyNotAsk(room, "rude500", "rude", now)).toBeNull();
  });

  test("opens no more tables for sockets that repeat hello", () => {
    const room = started(roomWith(options).ask(...keys("rude", 20)));
    for (let second = 0; second < 60; second += 5) room.ask(...keys("rude", 20)).wait(5_000);
    expect(room.tables.size).toBe(10);
  });

  test("opens at most 240 tables a minute for an address whose keys never play, and others still get theirs", () => {
    const room = started(roomWith(options));
    for (let wave = 0; wave < 3; wave++) {
      const wave200 = keys("rude", 200, 200 * wave);
      room
        .ask(...wave200)
        .wait(3_250)
        .pause(...wave200);
    }
    expect(room.tables.size).toBe(240);
    expect(room.ask("ann", "bob").dealt("ann", "bob").seating).toEqual(["ann bob"]);
  });

  test("goes on calling someone who is slow to come, and seats them when they do", () => {
    const room = roomWith(options);
    room.deaf.add("ann");
    started(room.ask("ann")).wait(200_000).deaf.clear();
    expect(room.dealt("ann").seating).toEqual(["ann"]);
  });

  test("keeps an empty table for people who are half a minute late", () => {
    const room = roomWith(options);
    room.deaf = new Set(["ann", "bob"]);
    const [table] = started(room.ask("ann", "bob")).wait(30_000).tables.keys();
    room.goTo("ann", table).wait(5_000).goTo("bob", table);
    expect([room.dealt("ann", "bob").seating, room.tables.size]).toEqual([["ann bob"], 1]);
  });
});

test("a class of 500 behind one address are all dealt in, at tables of two", () => {
  const room = roomWith({ minutes: 10 }).ask(...keys("pupil", 500));
  expect(room.organise("start").wait(4_000).seating).toHaveLength(250);
});

test("a visitor's keys do not push out entrants who have only paused", () => {
  const room = roomWith({ minutes: 10 })
    .ask(...keys("pupil", 30))
    .pause(...keys("pupil", 3))
    .ask(...keys("rude", 475), "ann");
  expect([...room.room.entrants.keys()].filter((player) => !player.startsWith("rude"))).toEqual([
    ...keys("pupil", 30),
    "ann",
  ]);
});

test("someone who has played never gives way", () => {
  const room = roomWith({ minutes: 10, seats: 8 }).ask("ann", "bob").organise("start").dealt("ann").win("ann");
  room
    .pause("ann", "bob")
    .drop("ann", "bob")
    .ask(...keys("rude", 499), "cat");
  expect([...room.room.entrants.keys()].filter((player) => !player.startsWith("rude"))).toEqual(["ann", "bob", "cat"]);
});

test("a tournament takes three new names at once and then one a minute, and ends with the latest", () => {
  const room = roomWith({ minutes: 10 }).ask("ann");
  const names = keys("Name ", 20).map((name) => {
    room.wait(1_000).run({ type: "ask", player: "ann", name, source: "ann" });
    return room.standings()[0].name;
  });
  expect(room.run({ type: "tick" }).dueAt).toBeLessThan(room.now + 60_000);
  expect([new Set(names).size, room.wait(60_000).standings()[0].name]).toEqual([3, "Name 19"]);
});

test("a join does the same work on names, however many have the same one", ({ onTestFinished }) => {
  const room = roomWith({ minutes: 10 });
  const normalize = vi.spyOn(String.prototype, "normalize");
  onTestFinished(() => normalize.mockRestore());
  const work = keys("ann", 90).map((player) => {
    normalize.mockClear();
    room.run({ type: "ask", player, name: "\uFDFA".repeat(24), source: "ann" });
    return normalize.mock.calls.length;
  });
  expect([work.at(-1), new Set(room.standings().map(({ name }) => name)).size]).toEqual([work[12], 90]);
});
