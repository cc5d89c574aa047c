import { expect, test } from "vitest";
import { mayReclaim } from "../../worker/game/table/members.ts";
import { isMinor } from "../../worker/game/table/step.ts";
import { open, winRound } from "./harness.ts";

/** Ann's token is good for 20 s, and Bob's for an hour. */
function playing() {
  const table = open({ room: { site: "forum", name: "club", members: true }, seats: 2, winsNeeded: 1 });
  return show(show(table, "ann", 20_000), "bob", 3_600_000).wait(3_000);
}

function show(table, player, validUntil) {
  table.run({ type: "hello", player, name: player, member: { id: `#${player}`, validUntil } });
  return table;
}

test("a member whose token expires finishes the match, and is not dealt into the next without a new one", () => {
  const table = playing().wait(25_000);
  expect([mayReclaim(table.table, "ann", 20_000), mayReclaim(table.table, "cat", 20_000)]).toEqual([true, false]);
  expect(mayReclaim(winRound(table, "ann").table, "ann", 20_000)).toBe(false);
  expect(table.inserted("result")[0].content.seats).toMatchObject([{ member: "#ann", points: 1 }, { member: "#bob" }]);
  expect(table.wait(9_000).seating).toBe("bob easy");
  expect(winRound(show(playing().wait(25_000), "ann", 99_000), "ann").wait(9_000).seating).toBe("ann bob");
});

test("in a later match, a token reclaims a seat only if it is the latest, or was good at that match's deal", () => {
  const { table } = winRound(playing(), "bob").wait(9_000 + 25_000);
  expect([mayReclaim(table, "ann", 20_000), mayReclaim(table, "ann", 11_000)]).toEqual([true, false]);
});

test("a token that expires in a countdown still reclaims the seat, and one that expires in line gets none", () => {
  const { table } = winRound(playing().wait(9_000), "bob").wait(15_000);
  expect([table.matchStartedAt, mayReclaim(table, "ann", 20_000)]).toEqual([21_000, true]);
  const full = show(playing(), "cat", 4_000).do("ann", "leave");
  expect(winRound(full, "bob").wait(9_000).seating).toBe("bob easy");
});

test("a new token is stored at once, and is no sign of life", () => {
  const table = playing().wait(31_000);
  const before = table.table;
  const step = table.run({ type: "hello", player: "ann", member: { id: "#ann", validUntil: 99_000 } });
  expect([table.column("covered")[0], isMinor(step, before)]).toEqual([true, false]);
});

test("a member who leaves is still named in the Result", () => {
  const table = playing().do("ann", "leave");
  expect(winRound(table, "bob").inserted("result")[0].content.left).toMatchObject([{ member: "#ann" }]);
});
