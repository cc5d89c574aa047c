import { describe, expect, test } from "vitest";
import { cardsOf, forecast, PACES, seeded, sightOf, startRound } from "../../worker/game/engine/index.ts";
import { setUp } from "../../worker/game/protocol/set-up.ts";
import { weekdayOf } from "../../worker/game/puzzles/dates.ts";
import { dailyPuzzle } from "../../worker/game/puzzles/index.ts";
import { recipeFor, TOP_LEVEL } from "../../worker/game/puzzles/levels.ts";
import { findPuzzle } from "../../worker/game/puzzles/puzzle.ts";
import { hasTheme, THEMES } from "../../worker/game/puzzles/recipe.ts";
import { finished } from "../../worker/game/puzzles/steps.ts";
import { game, sabotage, ship } from "../engine/notation.ts";
import { allShipments } from "./all-shipments.ts";
import { checkPuzzle, lookOf } from "./checks.ts";
import { datesFrom } from "./dates.ts";

const sightIn = ({ position }) => sightOf(startRound(position, { mode: "realtime", pace: PACES.standard }, 0).round, 0);

describe("the daily puzzle", () => {
  // These are public. If this fails, mend the code and not the list.
  test.each([
    ["2026-12-28", "3S 4C 6C 8H 9H QD TC | 0 | 16 | JS 5C"],
    ["2026-12-29", "3C 4H 5H 6D 6D JS QD | 0 | 10 | 6S JO"],
    ["2026-12-30", "3C 4C 6S 9D 9S AH QS | 0 | 25 | KS 6C"],
    ["2026-12-31", "2H 3D 7H 7S AC TC TH | 0 | 13 | 9S 9H"],
    ["2027-01-01", "3D 6C 7H JH KH QC QS | 0 | 12 | TH 8H"],
    ["2027-01-02", "3D 6D 8C 9D JO QD QH | 0 | 31 | 9C 6H"],
    ["2027-01-03", "2D 3H 4D 4H 6S 8S 9D | 0 | 13 | 6D 8H"],
    ["2028-02-29", "4C 5C 6S 7S 8H JD QS | 0 | 10 | QC 6D"],
    ["2036-06-15", "6D 7H 7S JO JO QD QH | 0 | 30 | 4S 9D"],
  ])("of %s never changes", (date, look) => {
    expect(lookOf(dailyPuzzle(date))).toBe(look);
  });

  test.each(datesFrom("2027-03-01", 14))("of %s is sound, has few answers, and suits its day", (date) => {
    const puzzle = dailyPuzzle(date);
    const sight = sightIn(puzzle);
    const way = checkPuzzle(puzzle);
    const sure = [...allShipments(sight)].filter((attack) => forecast(sight, attack).wins === "yes");
    expect(new Set(puzzle.answers)).toEqual(new Set(sure));
    expect(sure.length).toBeLessThanOrEqual(8);
    expect(cardsOf(way)).toHaveLength([3, 3, 4, 4, 5, 6, 7][weekdayOf(date)]);
    expect(sure.every((answer) => answer.sabotage)).toBe(weekdayOf(date) >= 4);
    expect(setUp({ position: puzzle.position }).ok).toBe(true);
  });

  test.each(["2027-02-30", "2027-13-01", "2027-1-5", "31/01/2027", "2027-01-31T00:00", "", undefined, new Date(0)])(
    "refuses the date %j",
    (date) => {
      expect(() => dailyPuzzle(date)).toThrow(/must be a real one, written like "2027-01-31"/);
    },
  );
});

describe("the endless run", () => {
  test.each(THEMES)("on the theme %s needs it in every answer, and longer ones higher up", (theme) => {
    const lengths = [1, TOP_LEVEL].map((level) => {
      const random = seeded(level);
      const puzzle = finished(findPuzzle(recipeFor(level, theme, random), random));
      expect(puzzle.answers.filter((answer) => !hasTheme(sightIn(puzzle), answer, theme))).toEqual([]);
      return cardsOf(checkPuzzle(puzzle)).length;
    });
    expect(lengths[1]).toBeGreaterThan(lengths[0]);
  });

  test.each([1, 2, 3])("at level %i needs only what the short lesson teaches", (level) => {
    const random = seeded(level);
    const puzzle = finished(findPuzzle(recipeFor(level, null, random), random));
    expect(cardsOf(checkPuzzle(puzzle))).toHaveLength(level);
    expect(THEMES.filter((theme) => hasTheme(sightIn(puzzle), puzzle.answers[0], theme))).toEqual([]);
    expect(puzzle.position.seats[0].import).toEqual([]);
  });
});

test.each([
  [ship("5H QH"), "smuggle"],
  [ship("JO QH"), "bribe"],
  [ship("5H JO"), ""],
  [sabotage("5H KH", "5D QD"), "sabotage queen"],
  [sabotage("5H KH", "KD AD"), "sabotage ace"],
])("the themes of %j are %j", (attack, themes) => {
  const { round } = game({ stock: 0, seats: [{ export: 20 }, { tolerance: "6S" }] });
  expect(THEMES.filter((theme) => hasTheme(sightOf(round, 0), attack, theme)).join(" ")).toBe(themes);
});
