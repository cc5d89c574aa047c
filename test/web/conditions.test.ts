import { expect, test } from "vitest";
import { conditionsOf, headline, isDanger } from "../../web/table/model/narration.ts";
import { roundWith, stateOf } from "./support.ts";

test("a port that is party to two windows shows each one's own time", () => {
  const windows = [
    { kind: "fire", from: 0, to: 1, cards: ["2H", "9H"], until: 3_500 },
    { kind: "fire", from: 2, to: 0, cards: ["2S", "9S"], until: 5_000 },
  ];
  const state = stateOf({ ...roundWith("4D 5D", "6C", "6C"), windows }, 2_000);
  expect(conditionsOf(state, 0, 2_000)).toMatchObject([
    { kind: "busy", until: 3_500 },
    { kind: "locked", until: 5_000 },
  ]);
});

test("as the Stock ends only the port with the fewest cards is marked as a danger, and later each that has no Import", () => {
  const marked = (state) => state.seats.map((_, seat) => isDanger(state, seat));
  const state = stateOf(roundWith("4D 5D", "6C", "6C", "6C"), 0);
  expect(marked(state)).toEqual([true, false, false, false]);
  const seats = state.seats.map((port, seat) => (seat % 2 ? { ...port, import: { count: 3, top: "2S" } } : port));
  expect(marked({ ...state, seats })).toEqual([true, false, true, false]);
});

test("a match that a covering bot wins is said to be the bot's", () => {
  const state = { ...stateOf(roundWith("4D", "6C"), 0), winners: [0], matchWinners: [0], botWinners: [0] };
  expect(headline(state)).toBe("A bot playing for you wins the match!");
});
