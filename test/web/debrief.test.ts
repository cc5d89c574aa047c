import { expect, test } from "vitest";
import { debriefOf } from "../../web/practice/debrief.ts";
import { hire, position, sabotage, ship } from "../engine/notation.ts";
import { playing } from "../table/harness.ts";

const PORT = { hand: "2S 3S 4S AS KS 5H 6H", tolerance: "6S" };

/** Ann makes these moves, and the clock ends the round. */
function debriefAfter(moves, missedWayOut = false) {
  const pace = { transitMs: 0, restMs: 0, claimMs: 0, roundMs: 5_000 };
  const table = playing({ pace, position: position({ stock: 99, seats: [PORT, PORT] }) });
  table.play("bob", ship("6H 5H", 0));
  for (const move of moves) table.play("ann", move);
  return Object.values(debriefOf(table.wait(5_000).record(1), 0, missedWayOut));
}

test.each([
  ["made no move", [], /seen a whole round/, /chain cards/],
  ["shipped one card", [ship("4S", 1)], /dumped 4 cards at once/, /chain cards/],
  ["spent an Ace early", [sabotage("2S KS", "4S AS", 1)], /threw a worker out/, /keep your Ace/],
  ["never hired", [ship("3S 4S", 1)], /dumped 7 cards at once/, /Hire/],
  ["never sabotaged", [ship("3S 4S", 1), hire("2S")], /dumped 7/, /Sabotage/],
])("someone who %s hears what is true of their own play", (_, moves, wentWell, toTry) => {
  expect(debriefAfter(moves)).toEqual([expect.stringMatching(wentWell), expect.stringMatching(toTry)]);
});

test("a way out that was missed comes before any other advice", () => {
  expect(debriefAfter([], true)[1]).toMatch(/You had a way out/);
});
