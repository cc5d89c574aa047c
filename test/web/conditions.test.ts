import { expect, test } from "vitest";
import { conditionsOf } from "../../web/table/model/narration.ts";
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
