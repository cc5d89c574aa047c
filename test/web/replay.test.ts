import { expect, test } from "vitest";
import { RecordedLink } from "../../web/session/recorded-link.ts";
import { cardsShowing } from "../../worker/game/engine/index.ts";
import record from "../fixtures/record-format-1.json";

test("a format 1 Record replays to its winner, with every card accounted for at every move", () => {
  const frames = new RecordedLink(record, 1).moments;
  const dealt = record.opening.stock.length + record.opening.seats.flatMap(Object.values).flat().length;
  expect(frames.length).toBeGreaterThan(2);
  for (const { state, hands } of frames) {
    expect(state.seats.reduce((sum, port) => sum + cardsShowing(port) + port.tolerance.count, state.stock)).toBe(dealt);
    expect(hands.map(({ length }) => length)).toEqual(state.seats.map(({ hand }) => hand));
  }
  const { state } = frames.at(-1);
  expect(state.winners).toEqual(record.winners);
  expect(cardsShowing(state.seats[record.winners[0]])).toBe(Math.min(...state.seats.map(cardsShowing)));
});

test("a round that the clock ended gets a last frame that says so", () => {
  const { state } = new RecordedLink({ ...record, log: [], reason: "clock", winners: [] }, 1).moments.at(-1);
  expect(state).toMatchObject({ phase: "roundOver", reason: "clock", events: [{ type: "end" }] });
});
