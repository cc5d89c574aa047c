import fc from "fast-check";
import { expect, test } from "vitest";
import { distinctName, folded, lookOf } from "../../worker/game/protocol/distinct-names.ts";
import { cleanName } from "../../worker/game/protocol/names.ts";

const FAMILY = "👨‍👩‍👧‍👦";
const characters = (text) => [...new Intl.Segmenter().segment(text)].length;

test.each([
  ["is trimmed", "  Ann \t Lee\n", "Ann Lee"],
  ["is cut at 24 characters", "x".repeat(30), "x".repeat(24)],
  ["is cut between emoji, not inside one", FAMILY.repeat(25), FAMILY.repeat(24)],
  ["keeps an accent with its letter", `${"x".repeat(23)}e\u0301z`, `${"x".repeat(23)}é`],
  ["loses control characters", "A\u0000n\u001B[2Jn\u0085", "An[2Jn"],
  ["loses direction overrides", "\u202EAnn\u202C\u2066!\u2069", "Ann!"],
  ["loses half a surrogate pair", "Ann\uD83D", "Ann"],
  ["keeps Persian's half-space", "علی\u200Cرضا", "علی\u200Cرضا"],
  ["keeps markup as text", "<b>Ann</b>", "<b>Ann</b>"],
  ["cannot be a tower of accents", `x${"\u0316".repeat(200)}`, "x\u0316\u0316"],
  ["cannot have fifteen accents on a letter", `x${"\u0316".repeat(15)}y`, "x\u0316\u0316y"],
  ["keeps the accents that its script needs", "Nguyễn ကျော် བསྒྲུབས", "Nguyễn ကျော် བསྒྲུབས"],
  ["loses an accent with no letter", "\u0301Ann \u0301Lee", "Ann Lee"],
  ["is empty if it is only an accent", "\u200D\u0301", ""],
  ["is empty if it is only a blank note", "\u{1D159}", ""],
  ["loses characters as wide as a line", `Ann${"\uFDFD".repeat(24)}`, "Ann"],
  ["is cut before it is normalised", `x${"\u0316\u0301".repeat(4_000)}y`, "x\u0316\u0316"],
  ["is empty if nothing in it shows", "\u3164\u200B\u200D \u2800", ""],
])("a name %s", (_, given, shown) => {
  expect(cleanName(given)).toBe(shown);
});

test.each([
  ["Ann", ["Bob"], "Ann"],
  ["Ann", ["Ann"], "Ann 2"],
  ["ANN", ["Ann", "ann 2"], "ANN 3"],
  ["A\u200Dnn", ["Ann"], "A\u200Dnn 2"],
  ["\u0410nna", ["Anna"], "\u0410nna 2"],
  ["Bob", ["\u0392\u03BFb"], "Bob 2"],
  ["x".repeat(24), ["x".repeat(24)], `${"x".repeat(22)} 2`],
])("%s among %j is shown as %s", (name, taken, shown) => {
  expect(distinctName(name, new Set(taken.map(lookOf)))).toBe(shown);
});

test.each([
  ["Café", "CAFE\u0301"],
  ["Straße", "STRASSE"],
  ["Ｌｏｂｂｙ", "lobby"],
  ["ΟΔΟΣ", "οδοσ"],
  ["كيف", "کیف"],
])("%s and %s are one spelling", (one, other) => {
  expect(folded(one)).toBe(folded(other));
});

test("any text gives a short name with no control or override in it", () => {
  const property = fc.property(fc.string({ unit: "binary", maxLength: 60, size: "max" }), (text) => {
    const name = cleanName(text);
    expect(characters(name)).toBeLessThanOrEqual(24);
    expect(name).not.toMatch(/[\p{Cc}\p{Cs}\p{Bidi_Control}]|^\s|\s$/u);
  });
  fc.assert(property, { seed: 1, numRuns: 1_000 });
});
