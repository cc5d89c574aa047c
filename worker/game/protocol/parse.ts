import * as v from "valibot";
import { folded } from "./distinct-names.ts";
import { LIMITS } from "./limits.ts";
import { cleanText } from "./names.ts";

export type Parsed<T> = { ok: true; value: T } | { ok: false; message: string };

/** Reads JSON from outside, with or without a byte-order mark. */
export function parseJson(text: string): Parsed<unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch (error) {
    return { ok: false, message: `This is not JSON: ${(error as SyntaxError).message}` };
  }
  if (isDeeperThan(value, LIMITS.jsonDepth)) {
    return { ok: false, message: `JSON may be nested at most ${LIMITS.jsonDepth} deep` };
  }
  return { ok: true, value };
}

function isDeeperThan(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((inner) => isDeeperThan(inner, depth - 1));
}

/** Checks a JSON object against a schema. A failure names the field at fault. */
export function check<Schema extends v.GenericSchema>(schema: Schema, value: unknown): Parsed<v.InferOutput<Schema>> {
  if (!isRecord(value)) return { ok: false, message: "Expected a JSON object" };
  const result = v.safeParse(schema, value, { abortEarly: true });
  return result.success ? { ok: true, value: result.output } : { ok: false, message: describe(result.issues[0]) };
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** For an object inside another. Left to itself, a schema takes an empty array for an object with no fields. */
export function nested<Schema extends v.GenericSchema>(
  schema: Schema,
): v.GenericSchema<v.InferInput<Schema>, v.InferOutput<Schema>> {
  return v.pipe(v.custom<v.InferInput<Schema>>(isRecord, "must be an object"), schema);
}

export function wholeNumber(min: number, max: number): v.GenericSchema<number> {
  const message = `must be a whole number from ${min} to ${max}`;
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

/** A name that is the same in any letter case or Unicode form. */
export function label(min: number, max: number): v.GenericSchema<string> {
  const message = `must be ${min} to ${max} characters`;
  return v.pipe(
    v.string(),
    // Normalising takes quadratic time over a run of accents.
    v.maxLength(16 * max, message),
    v.transform((text) => folded(cleanText(text))),
    v.check((text) => [...text].length >= min && [...text].length <= max, message),
    v.string(),
  );
}

function describe(issue: v.BaseIssue<unknown>, parents: string[] = []): string {
  const path = [...parents, ...(issue.path ?? []).map((step) => String(step.key))];
  // Of a union's branches, the one that got inside the value knows best what is wrong with it.
  const inner = issue.issues?.find((branch) => branch.path);
  if (inner) return describe(inner, path);

  const field = path.join(".").slice(0, 80);
  if (issue.expected === "never") return `${field}: unknown field`;
  if (field && issue.input === undefined) return `${field}: missing`;
  return `${field && `${field}: `}${problemOf(issue).slice(0, 240)}`;
}

const TYPE_NAMES: Record<string, string> = {
  string: "a string",
  number: "a number",
  boolean: "true or false",
  Array: "a list",
  Object: "an object",
};

/** A schema's own message if it has one. The library's are for programmers. */
function problemOf({ message, expected, received }: v.BaseIssue<unknown>): string {
  if (!message.startsWith("Invalid type") || expected === null) return message;
  const choices = expected.replace(/^\(|\)$/g, "").split(" | ");
  const wanted = choices.map((choice) => TYPE_NAMES[choice] ?? choice).join(", ");
  return `must be ${wanted.replace(/, ([^,]*)$/, " or $1")}, not ${TYPE_NAMES[received] ?? received}`;
}

/** Windows PowerShell saves files as UTF-16, with a byte-order mark that says so. */
export function decodeText(bytes: Uint8Array): string {
  const mark = bytes.subarray(0, 2).join();
  return new TextDecoder(mark === "255,254" ? "utf-16le" : mark === "254,255" ? "utf-16be" : "utf-8").decode(bytes);
}
