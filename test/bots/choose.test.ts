import { describe, expect, test } from "vitest";
import { cuedWayOut } from "../../worker/game/bots/choose.ts";
import { houseBot, playRound, playRounds } from "../../worker/game/bots/index.ts";
import { forecast, MODES, seeded, sightOf, waysOut } from "../../worker/game/engine/index.ts";
import { LEVELS } from "../../worker/game/protocol/vocabulary.ts";
import { endgame } from "../engine/endgames.ts";
import { accept, draw, fire, game, hire, pass, pick, sabotage, ship } from "../engine/notation.ts";
import { sightFrom } from "./sights.ts";

/** The strength at which a bot goes by rules of thumb at their best. */
const BY_RULE = 80;

describe.each(["easy", "normal", BY_RULE])("by rules of thumb, %s", (level) => {
  const choices = (layout) => {
    const moves = Array.from({ length: 20 }, (_, seed) => houseBot(level).act(sightFrom(layout), 0, seeded(seed)));
    return [...new Set(moves.map((move) => JSON.stringify(move)))].map((move) => JSON.parse(move));
  };

  test.each([
    ["chains, and smuggles last", 60, { hand: "9H 2H", tolerance: "2S" }, "6S", ship("2H 9H")],
    ["sabotages its way past a limit", 60, { hand: "2H QH TS", tolerance: "2S" }, "2S", sabotage("2H QH", "TS")],
    ["hires when it cannot attack", 60, { hand: "9H 4S KD" }, "2S", hire("4S")],
    ["draws when it can do nothing else", 60, { hand: "9H KD", tolerance: "2S" }, "2S", draw],
    ["passes when it cannot draw", 0, { hand: "9H" }, "2S", pass],
    ["goes out when it can", 0, { hand: "KH AH", import: 30, export: 30 }, "", ship("KH AH")],
  ])("%s", (_, stock, own, tolerance, move) => {
    expect(choices({ stock, seats: [own, { tolerance }] })).toEqual([move]);
  });
});

describe.each(LEVELS)("%s", (level) => {
  test("moves are all valid, with 2 to 8 players in both modes, and show every kind of play", () => {
    const rounds = Array.from({ length: 14 }, (_, seed) =>
      playRound(Array(2 + (seed % 7)).fill(houseBot(level)), { seed, mode: MODES[seed % 2] }),
    );
    const moves = rounds.flatMap(({ moves }) => moves.flat());
    const kinds = moves.flatMap(({ type, sabotage, ship }) => [type, sabotage && "sabotage", ship?.[1] && "chain"]);
    expect([...new Set(kinds)]).toEqual(expect.arrayContaining(["chain", "sabotage", "hire", "fire", "accept"]));
    expect(new Set(rounds.map(({ reason }) => reason))).toContain("out");
  });

  test.each([
    ["fires to stop much cargo", 60, { hand: "2H KH", import: 40 }, "2H KH", "QS 2D", fire("QS")],
    ["fires to stop a win", 0, { hand: "2H 7H 3S 4S 5S" }, "2H 7H", "QS 2D", fire("QS")],
    ["keeps its worker against little cargo", 60, { hand: "2H 7H" }, "2H 7H", "QS 2D", accept],
    ["accepts with no picture", 60, { hand: "2H KH", import: 40 }, "2H KH", "TS JO", accept],
  ])("%s", (_, stock, shipper, chain, hand, answer) => {
    const { round } = game({ asIs: true, stock, seats: [shipper, { hand, tolerance: "6S" }] }).play(0, ship(chain));
    expect(houseBot(level).answer(sightOf(round, 1), round.windows[0], seeded(1))).toEqual(answer);
  });

  test("picks all that it may, and keeps what gets past a limit or moves a pile", () => {
    const { round } = game({ stock: 0, seats: [{ hand: "2H 3S KS 9D JO TC" }, {}] }).play(0, ship("2H"));
    expect(houseBot(level).answer(sightOf(round, 0), round.windows[0], seeded(1))).toEqual(pick("TC 9D"));
  });
});

test("a rule of thumb attacks whoever is nearest to winning, unless they are claimed", () => {
  const played = game({ seats: [{ hand: "5H 5S" }, { import: 40 }, {}, { hand: "JO", import: 60 }] });
  const target = () => houseBot(BY_RULE).act(sightOf(played.round, 0), 0, seeded(1)).target;
  expect(target()).toBe(2);
  played.play(3, ship("JO", 2));
  expect(target()).toBe(1);
});

test.each([
  [6, "9H"],
  [7, "AD"],
])(
  "against a last %i cards, a rule of thumb leads %s: an Ace that is drawn at once would come straight back",
  (hand, lead) => {
    const sight = sightFrom({ stock: 0, seats: [{ hand: "9H AD", export: 95 }, { hand }] });
    expect(houseBot(BY_RULE).act(sight, 0, seeded(1))).toEqual(ship(lead));
  },
);

test("the page points out a way out only in a hand of up to ten cards", () => {
  const cued = (hand) => cuedWayOut(sightFrom({ stock: 0, seats: [{ hand }, {}] }), 0)?.type;
  const ten = "TH 9H 2S 3S 4S 5S 6S 7S 8S 9S";
  expect([cued(ten), cued(`${ten} 2C`)]).toEqual(["attack", undefined]);
  expect(waysOut(sightFrom({ stock: 0, seats: [{ hand: `${ten} 2C` }, {}] }))).toHaveLength(1);
});

test.each(["hard", "master"])("%s takes every sure win", (level) => {
  const random = seeded(1);
  const sights = Array.from({ length: 400 }, () => endgame(7, random)).filter((sight) => waysOut(sight).length > 0);
  const verdicts = sights.map((sight) => forecast(sight, houseBot(level).act(sight, 0, random)).wins);
  expect(verdicts.length).toBeGreaterThan(100);
  expect(new Set(verdicts)).toEqual(new Set(["yes"]));
});

test("the weakest bots ship short chains, never hire or fire, and still finish their rounds", () => {
  const rounds = Array.from({ length: 60 }, (_, seed) => playRound(Array(4).fill(houseBot(0)), { seed }));
  const moves = rounds.flatMap(({ moves }) => moves.flat());
  expect(new Set(moves.map(({ type }) => type))).toEqual(new Set(["attack", "accept", "pick", "draw", "pass"]));
  expect(rounds.filter(({ reason }) => reason === "out").length).toBeGreaterThanOrEqual(50);
});

test("playRounds repeats for a seed, credits each bot whatever its seat, and names a mistake", () => {
  const tally = playRounds([houseBot(0), houseBot("hard")], { rounds: 20, seed: 3 });
  expect(tally).toEqual(playRounds([houseBot(0), houseBot("hard")], { rounds: 20, seed: 3 }));
  expect(tally.wins[1]).toBeGreaterThan(15);
  expect(() => playRounds([{ act: () => pass }, houseBot(0)])).toThrow('{"type":"pass"} was refused (must-draw)');
  expect(() => playRounds([houseBot(0)])).toThrow("2 to 8 bots, not 1");
  expect(() => playRounds(["hard", houseBot(0)])).toThrow('a function "act"');
  expect(() => playRounds([{ act: async () => draw }, houseBot(0)])).toThrow("not a promise");
  for (const name of ["mode", "pace", "opening"]) {
    expect(() => playRounds([houseBot(0), houseBot(0)], { [name]: "x" })).toThrow(`${name} must be one of`);
  }
  for (const level of ["expert", 131, -1, Number.NaN]) expect(() => houseBot(level)).toThrow("from 0 to 130");
  expect(["easy", "hard"].map(houseBot)).toHaveLength(2);
  expect(() => houseBot("easy", { style: "miser" })).toThrow("A style is one of hoarder,");
});
