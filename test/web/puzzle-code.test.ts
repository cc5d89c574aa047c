import { expect, test } from "vitest";
import { tableFor } from "../../web/practice/problem.ts";
import { puzzleCode, readPuzzleCode } from "../../web/practice/puzzle-code.ts";
import { sightOf } from "../../worker/game/engine/index.ts";
import { winningMove } from "../../worker/game/puzzles/highlights.ts";
import { review } from "../../worker/game/puzzles/review.ts";
import { ship } from "../engine/notation.ts";
import { recordOfBots } from "../puzzles/records.ts";
import { roundWith } from "./support.ts";

function reviewed(record) {
  const steps = review(record);
  for (let step = steps.next(); ; step = steps.next()) if (step.done) return step.value;
}

const WAYS = Array.from({ length: 40 }, (_, seed) => recordOfBots([2, 3, 4, 8][seed % 4], seed)).flatMap((record) => {
  const [{ rounds, chances }, winning] = [reviewed(record), winningMove(record)];
  const missed = chances.map(({ round, seat, way }) => [round, seat, way]);
  return winning ? [[rounds[winning.laidAt - 1], winning.from, winning.move], ...missed] : missed;
});
const CODE = puzzleCode(...WAYS[0]);

test("every win and missed win of forty rounds is a puzzle that looks as it did, and that its answer solves", async () => {
  expect(WAYS.length).toBeGreaterThan(40);
  for (const [round, seat, move] of WAYS) {
    const code = puzzleCode(round, seat, move);
    expect(code).toMatch(/^[0-9a-z]{40,300}$/);
    const puzzle = readPuzzleCode(code);
    const looks = (sight) => {
      const ports = sight.seats.map((port) => [port.hand, port.import.count, port.export, port.tolerance]);
      return [sight.stock, sight.hand, ...ports.slice(sight.seat), ...ports.slice(0, sight.seat)];
    };
    expect(looks(sightOf(puzzle.round, 0))).toEqual(looks(sightOf(round, seat)));
    const table = tableFor({ ...puzzle, scene: { round: puzzle.round, seat: 0, names: [] } });
    await table.move(puzzle.answer);
    // An opponent takes a moment over a window.
    Object.assign(table, { now: () => 5_000 }).run({ type: "tick" });
    table.close();
    expect(table.verdict.value).toEqual({ kind: "right" });
  }
});

test("a win that needed a Jack's luck is a gamble, in which it has that luck", () => {
  const round = roundWith("JH", "");
  round.seats[0] = { ...round.seats[0], hand: ["JH"], export: Array(9).fill("2C") };
  expect(readPuzzleCode(puzzleCode(round, 0, ship("JH")))).toMatchObject({ isGamble: true, answer: ship("JH") });
  round.seats[0].export = Array(30).fill("2C");
  expect(puzzleCode(round, 0, ship("JH"))).toBeNull();
});

test("a link says nothing of cards that its solver could not see", () => {
  const [round, seat, move] = WAYS[0];
  const other = (cards) => cards.map(() => "7D");
  const seats = round.seats.map((port, index) => ({
    ...port,
    export: other(port.export),
    hand: index === seat ? port.hand : other(port.hand),
  }));
  expect(puzzleCode({ ...round, seats }, seat, move)).toBe(CODE);
});

test("any wrong character, or any cut, is refused with its cause", () => {
  for (let at = 0; at < CODE.length; at++) {
    expect(readPuzzleCode(CODE.slice(0, at))).toBe(at === 0 ? "missing" : "cutShort");
    for (const digit of "0123456789abcdefghijklmnopqrstuvwxyz".replace(CODE[at], ""))
      expect(at === 2 || at === 3 ? ["altered", "cutShort"] : ["altered"]).toContain(
        readPuzzleCode(CODE.slice(0, at) + digit + CODE.slice(at + 1)),
      );
  }
  expect(readPuzzleCode("020308")).toBe("newer");
  expect(readPuzzleCode("010307")).toBe("altered");
});

test.each([
  ["in capitals", CODE.toUpperCase()],
  ["with a full stop and a bracket", `#${CODE}).`],
  ["with a line broken in it", `${CODE.slice(0, 21)}%0A${CODE.slice(21)}`],
  ["with a direction mark", `${CODE}%E2%80%8F`],
])("a link %s still opens", (_, text) => {
  expect(readPuzzleCode(text)).toEqual(readPuzzleCode(CODE));
});
