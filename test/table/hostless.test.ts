import { describe, expect, test } from "vitest";
import { roomReportOf } from "../../worker/game/table/views.ts";
import { open, winRound } from "./harness.ts";

const ROOM = { room: { site: "example.org", name: "den" } };

describe.each([
  ["a public table", { public: true }],
  ["a room", ROOM],
])("%s", (_, kind) => {
  const dealt = (options, ...players) =>
    open({ ...kind, ...options })
      .join(...players)
      .wait(3_000);

  test("counts down for its first person, with easy bots and no host", () => {
    const table = open(kind).wait(500).join("ann");
    expect([table.seating, table.view]).toMatchObject(["ann easy easy easy", { phase: "countdown", until: 3_500 }]);
    expect([table.view.host, table.send("ann", "remove", { seat: 1 })]).toEqual([null, "not-host"]);
  });

  test("gives a newcomer a bot's seat at once during a countdown", () => {
    const table = open(kind).join("ann").wait(2_999).join("bob");
    expect([table.seating, table.view.until]).toEqual(["ann bob easy easy", 3_000]);
  });

  test("deals a newcomer in at the next round, and a lone person's match starts afresh", () => {
    const table = dealt({ seats: 2, bots: ["normal"] }, "ann")
      .join("bob", "cat")
      .waitFor("roundOver", "ann");
    expect([table.you("bob").waiting, table.you("cat").waiting, table.column("wins")]).toEqual([
      "next",
      "full",
      [0, 1],
    ]);
    expect([table.wait(6_000).seating, table.column("wins"), table.table.firstRound]).toEqual(["ann bob", [0, 0], 2]);
  });

  test("keeps the score of two people when a third is dealt in at no wins", () => {
    const table = dealt({ seats: 3 }, "ann", "bob").join("cat");
    winRound(table, "ann");
    expect([table.wait(6_000).seating, table.column("wins")]).toEqual(["ann bob cat", [1, 0, 0]]);
  });

  test("starts the next match by itself for whoever stays", () => {
    const table = dealt({ winsNeeded: 1 }, "ann", "bob").drop("bob").waitFor("matchOver", "ann");
    expect(table.waitFor("playing").seating).toBe("ann easy easy easy");
  });

  test("keeps the bots that its options name while it has room for them", () => {
    const table = dealt({ bots: ["hard"] }, "ann").join("bob");
    expect(table.waitFor(() => table.view.round === 2, "ann").seating).toBe("ann bob hard easy");
  });

  test("is not overfilled when its last person leaves it to a crowd", () => {
    const table = dealt({ seats: 2, bots: ["hard"] }, "ann").join("bob", "cat", "dan");
    expect([table.do("ann", "leave").seating, table.view.phase]).toEqual(["bob cat", "countdown"]);
  });

  test("once abandoned, gives its people 10 s to return and then goes to a newcomer", () => {
    const abandoned = () => dealt({}, "ann").drop("ann").join("bob").wait(9_999);
    expect(roomReportOf(abandoned().table, null)).toMatchObject({ listed: false, people: 2 });
    expect(abandoned().join("ann").wait(1).view).toMatchObject({ phase: "playing", paused: false });

    const table = abandoned().wait(1);
    expect([table.seating, table.view]).toMatchObject(["bob easy easy easy", { phase: "countdown", paused: false }]);
    expect(table.record(1).winners).toEqual([]);
  });

  test("paused by a forgotten tab, starts a new match for a newcomer at once", () => {
    const table = dealt({}, "ann").wait(300_000);
    expect([table.view.paused, table.join("bob").view.phase]).toEqual([true, "countdown"]);
    expect(table.you("bob").seat).toBe(1);
  });
});

test("a room's Result names its site and room", () => {
  const table = open({ ...ROOM, winsNeeded: 1 }).join("ann");
  const [{ content }] = table.waitFor("matchOver", "ann").inserted("result");
  expect(content).toMatchObject({ site: "example.org", room: "den" });
});
