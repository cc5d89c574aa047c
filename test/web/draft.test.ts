import { expect, test } from "vitest";
import { draftOf, likelyTarget, moveOf, revised, tapped } from "../../web/table/model/draft.ts";
import { arranged } from "../../web/table/model/hand-order.ts";
import { selectedCards, selectionAfterTap } from "../../web/table/model/window-answer.ts";
import { cards, sightWith } from "./support.ts";

const HAND = "3S 9S 2H 6H 6H QH 2D";
const draft = (kind, codes) => ({ kind, target: 1, cards: cards(codes) });

test.each([
  ["ship", "6H 2H 2D", "6H 2H 2D"],
  ["ship", "9S", "illegal-lead"],
  ["ship", "6H 3S", "no-match"],
  ["ship", "6H QH 2H", "smuggle-not-last"],
  ["ship", "2H 6H 6H", "2H 6H 6H"],
  ["ship", "2H 6H 6H 6H", "2H 6H"],
  ["ship", "6H 2H 2D 2H", "6H"],
  ["sabotage", "6H QH 9S 3S", "6H QH 9S 3S"],
  ["sabotage", "6H 2H 3S", "illegal-lead"],
  ["hire", "3S", "wrong-suit"],
  ["hire", "2D 2D", ""],
])("in a %s against a 6, tapping %s gives %s", (kind, taps, expected) => {
  const sight = sightWith(HAND, "6C");
  const result = cards(taps).reduce((sofar, card) => tapped(sofar, sight, card), draft(kind, ""));
  expect(result.cards?.join(" ") ?? result).toBe(expected);
});

test.each([
  ["the limit falls under the lead", draft("ship", "6H 2H"), HAND, "4C", draft("ship", "")],
  ["the limit falls under a later card", draft("ship", "2H 6H 6H"), HAND, "4C", draft("ship", "2H 6H")],
  ["a card has left the hand", draft("ship", "2D 2H QH"), "2D 2H", "6C", draft("ship", "2D 2H")],
  ["the worker to be sabotaged has gone", draft("sabotage", "6H QH 9S"), HAND, "", draft("ship", "9S")],
])("when %s, what is still valid stays", (_, built, hand, worker, expected) => {
  expect(revised(built, sightWith(hand, worker))).toEqual(expected);
});

test.each([
  [draft("ship", "6H"), { type: "attack", target: 1, ship: ["6H"] }],
  [draft("sabotage", "6H QH"), { type: "attack", target: 1, sabotage: ["6H", "QH"] }],
  [draft("sabotage", "6H QH 9S"), { type: "attack", target: 1, sabotage: ["6H", "QH"], ship: ["9S"] }],
  [draft("hire", "2D"), { type: "hire", card: "2D" }],
])("a draft and its move give each other: %j", (built, move) => {
  expect(moveOf(built)).toEqual(move);
  expect(draftOf(move, 1)).toEqual(built);
});

test("half a sabotage is no move", () => {
  expect(moveOf(draft("sabotage", "6H"))).toBeNull();
});

test("the preselected target is the leader, unless another has a claim there", () => {
  const sight = sightWith(HAND, "6C", "6C");
  sight.seats[2] = { ...sight.seats[2], hand: 1, claim: { by: 1, until: 500 } };
  expect([499, 500].map((now) => likelyTarget(sight, now))).toEqual([1, 2]);
});

test("cards that another's move brings go at the end, and one's own move sorts the hand", () => {
  const [shown, hand] = [cards("9S 6H"), cards("6H 9S 2S 6H JO 3D")];
  expect(arranged(shown, hand, false)).toEqual(cards("9S 6H 2S 3D JO"));
  expect(arranged(shown, hand, true)).toEqual(cards("2S 9S 6H 3D JO"));
});

test("a window's choice starts sensible, and follows taps", () => {
  const hand = cards("AS JD 6H 6H 2C");
  const fire = { kind: "fire", until: 1 };
  const pick = { kind: "pick", owed: 2, until: 2 };
  expect(selectedCards(fire, hand, undefined, [])).toEqual(["JD"]);
  expect(selectedCards(fire, hand, undefined, ["JD"])).toEqual(["AS"]);
  expect(selectedCards(fire, hand, undefined, ["JD", "AS"])).toEqual(["JD"]);
  expect(selectionAfterTap(fire, hand, ["JD"], "6H")).toBe("not-a-picture");
  expect(selectedCards(pick, hand, ["KS"], [])).toEqual(["AS", "JD"]);
  expect(selectionAfterTap(pick, hand, ["AS", "JD"], "2C")).toEqual(["JD", "2C"]);
  expect(selectionAfterTap(pick, hand, ["6H"], "6H")).toEqual(["6H", "6H"]);
  expect(selectionAfterTap(pick, hand, ["6H", "6H"], "6H")).toEqual([]);
});
