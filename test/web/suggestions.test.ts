import { expect, test } from "vitest";
import { freeSince, hintAt } from "../../web/table/model/suggestions.ts";
import { play } from "../../worker/game/engine/index.ts";
import { roundWith, stateOf } from "./support.ts";

const dealt = roundWith("2H JO 9H 4D 5D 6D 7D", "6C", "6C");
const ship = (round, seat, target, cards, now) => play(round, seat, { type: "attack", target, ship: cards }, now).round;

const withSeats = (state, own, others) => ({
  ...state,
  seats: state.seats.map((seat, index) => ({ ...seat, ...(index === 0 ? own : others) })),
});

/** When Suggest comes to a newcomer, after this run of [round, time]. */
function hintAfter(...moments) {
  const states = moments.map(([round, now]) => stateOf(round, now));
  return hintAt(withSeats(states.at(-1), { hints: true }), states.reduce(freeSince, Infinity));
}

test("against people, a newcomer's Suggest comes 4 s after the deal, a rest or a lock", () => {
  expect(hintAfter([dealt, 100])).toBe(4_100);
  expect(hintAfter([dealt, 0], [ship(dealt, 0, 1, ["JO"], 1_000), 1_000])).toBe(1_000 + 800 + 1_200 + 4_000);

  const locked = ship(dealt, 1, 0, ["JO"], 1_000);
  const later = play(locked, 2, { type: "pass" }, 3_000).round;
  expect(hintAfter([dealt, 0], [locked, 1_000], [later, 3_000])).toBe(1_000 + 800 + 4_000);
});

test("it does not come while a window holds the player", () => {
  expect(hintAfter([dealt, 0], [ship(dealt, 0, 1, ["2H", "9H"], 1_000), 1_000])).toBe(Infinity);
});

test.each([
  [{}, {}, { hints: true }, null],
  [{ pace: "blitz" }, { hints: true }, {}, 4_000],
  [{ pace: "blitz" }, {}, { bot: "easy" }, 0],
  [{ hints: false }, {}, { bot: "easy" }, null],
])("with %j, for %j among %j, it comes at %s", (options, own, others, expected) => {
  expect(hintAt(withSeats(stateOf(dealt, 0, options), own, others), 0)).toBe(expected);
});
