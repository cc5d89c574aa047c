import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { OptionsRequestSchema, OptionsSchema } from "../../worker/game/protocol/options.ts";
import { check, parseJson } from "../../worker/game/protocol/parse.ts";
import { readFrame } from "../../worker/game/protocol/requests.ts";
import { setUp } from "../../worker/game/protocol/set-up.ts";
import { bodies, frames } from "../support/garble.ts";

const RUNS = { seed: 6, numRuns: 5_000 };
const SHORT_MESSAGE = /^.{1,340}$/s;

test("any frame is read as what it said, or refused in a few words", () => {
  const outcomes = new Set();
  const property = fc.property(frames, (text) => {
    const { ok, value, message } = readFrame(text);
    outcomes.add(ok);
    if (!ok) expect(message).toMatch(SHORT_MESSAGE);
    else if (value.move?.type !== "unknown") expect(value).toEqual(JSON.parse(text));
  });
  fc.assert(property, RUNS);
  expect(outcomes.size).toBe(2);
});

test("any body gives whole options, or is refused in a few words", () => {
  const outcomes = new Set();
  const property = fc.property(bodies, (text) => {
    const json = parseJson(text);
    const request = json.ok ? check(OptionsRequestSchema, json.value) : json;
    const { ok, value, message } = request.ok ? setUp(request.value) : request;
    outcomes.add(ok);
    if (ok) expect(v.is(OptionsSchema, value.options)).toBe(true);
    else expect(message).toMatch(SHORT_MESSAGE);
  });
  fc.assert(property, RUNS);
  expect(outcomes.size).toBe(2);
});
