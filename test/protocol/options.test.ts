import { expect, test } from "vitest";
import { OptionsRequestSchema } from "../../worker/game/protocol/options.ts";
import { check } from "../../worker/game/protocol/parse.ts";
import { setUp } from "../../worker/game/protocol/set-up.ts";

function read(request) {
  const parsed = check(OptionsRequestSchema, request);
  return parsed.ok ? setUp(parsed.value) : parsed;
}

const seats = [{ hand: ["2H"] }, { hand: ["3H"] }];

test("no options give the defaults", () => {
  expect(read({}).value.options).toEqual({
    mode: "realtime",
    seats: 4,
    pace: "standard",
    winsNeeded: 3,
    opening: "one-six",
    public: false,
    bots: [],
    hints: true,
  });
});

test("a pace overrides some of standard's values", () => {
  expect(read({ pace: { restMs: 0, fireMs: 200, breakMs: 3_600_000 } }).value.options.pace).toEqual({
    transitMs: 800,
    restMs: 0,
    claimMs: 1_000,
    fireMs: 200,
    pickMs: 6_000,
    roundMs: 240_000,
    turnMs: 45_000,
    countdownMs: 3_000,
    breakMs: 3_600_000,
  });
});

test("a position sets the seats, has empty piles by default, and stays out of the options", () => {
  const { options, position } = read({ position: { seats } }).value;
  expect(options).toMatchObject({ seats: 2, custom: true });
  expect(options).not.toHaveProperty("position");
  expect(position).toMatchObject({ stock: [], turn: 0, seats: [{ tolerance: [], import: [], export: [] }, {}] });
});

test("a position may hold 432 cards, in any mix", () => {
  expect(read({ position: { stock: Array(430).fill("JO"), seats } }).ok).toBe(true);
});

test.each([
  [{ seat: 2 }, "seat: unknown field"],
  [{ custom: true }, "custom: unknown field"],
  [{ constructor: 1 }, "constructor: unknown field"],
  [JSON.parse('{"__proto__":{}}'), "__proto__: unknown field"],
  [{ pace: { toString: 1 } }, "pace.toString: unknown field"],
  [{ mode: "live" }, "mode: "],
  [{ seats: 1 }, "seats: must be a whole number from 2 to 8"],
  [{ seats: 9 }, "seats: "],
  [{ seats: 2.5 }, "seats: "],
  [{ seats: "4" }, "seats: "],
  [{ seats: null }, "seats: "],
  [{ winsNeeded: 0 }, "winsNeeded: "],
  [{ winsNeeded: 10 }, "winsNeeded: "],
  [{ opening: "six" }, "opening: "],
  [{ hints: "no" }, "hints: "],
  [{ bots: ["easy", "evil"] }, "bots.1: "],
  [{ seats: 2, bots: ["easy", "easy"] }, "bots: "],
  [{ pace: "slow" }, "pace: "],
  [{ pace: { rest: 1 } }, "pace.rest: unknown field"],
  [{ pace: { restMs: -1 } }, "pace.restMs: "],
  [{ pace: { restMs: 3_600_001 } }, "pace.restMs: "],
  ...["turnMs", "roundMs", "fireMs", "pickMs"].map((field) => [{ pace: { [field]: 199 } }, `pace.${field}: `]),
  [{ public: true, pace: {} }, "public: "],
  [{ public: true, position: { seats } }, "public: "],
  [{ position: {} }, "position.seats: missing"],
  [{ position: { seats: [seats[0]] } }, "position.seats: "],
  [{ position: { seats: [seats[0], { hand: ["1H"] }] } }, "position.seats.1.hand.0: "],
  [{ position: { seats: [seats[0], { tolerance: ["6H"] }] } }, "position.seats.1: this player is out already"],
  [{ position: { seats, turn: 2 } }, "position.turn: "],
  [{ position: { seats, stock: Array(431).fill("JO") } }, "position: it has 433 cards"],
  [{ position: { seats }, seats: 3 }, "seats: "],
  [[], "Expected a JSON object"],
  [{ pace: [] }, "pace: "],
  [{ position: [] }, "position: must be an object"],
  [{ position: { stock: ["2H"], seats: [[], []] } }, "position.seats.0: must be an object"],
])("%j is refused with %j", (request, start) => {
  expect(read(request).message?.slice(0, start.length)).toBe(start);
});
