/** What a client may send on its socket. */
import * as v from "valibot";
import type { Move } from "../engine/index.ts";
import { MOST_KEY_LENGTH } from "./ids.ts";
import { MOST_TOLD_MS } from "./lag.ts";
import { LIMITS } from "./limits.ts";
import { CardSchema, LevelSchema, OptionChangesSchema } from "./options.ts";
import { check, isRecord, nested, parseJson, wholeNumber } from "./parse.ts";
import { EMOTES, FACES, FLAGS } from "./vocabulary.ts";

const Cards = v.array(CardSchema);

export const MoveSchema = v.variant("type", [
  v.strictObject({
    type: v.literal("attack"),
    target: v.number(),
    sabotage: v.exactOptional(Cards),
    ship: v.exactOptional(Cards),
  }),
  v.strictObject({ type: v.picklist(["hire", "fire"]), card: CardSchema }),
  v.strictObject({ type: v.literal("pick"), cards: Cards }),
  v.strictObject({ type: v.picklist(["draw", "pass", "accept"]) }),
]);

/** A move of an unknown type is for the rules to refuse, after `game-over`, so it passes here. */
const UnknownMove = v.pipe(
  v.unknown(),
  v.transform(() => ({ type: "unknown" }) as const),
);

type Option = v.GenericSchema & { entries: { type: { literal: string } | { options: readonly string[] } } };

/** A variant tries its options in turn and words an issue for each miss, which costs more than the rest of a frame. */
function byType<Each extends Option>(options: readonly Each[]): (value: unknown) => Each | undefined {
  const map = new Map<unknown, Each>();
  for (const option of options) {
    const { type } = option.entries;
    for (const name of "literal" in type ? [type.literal] : type.options) map.set(name, option);
  }
  return (value) => (isRecord(value) ? map.get(value.type) : undefined);
}

const moveOption = byType(MoveSchema.options);

function schemaOfMove(move: unknown): typeof MoveSchema | (typeof MoveSchema.options)[number] | typeof UnknownMove {
  return moveOption(move) ?? (isRecord(move) && typeof move.type === "string" ? UnknownMove : MoveSchema);
}

function text(min: number, max: number): v.GenericSchema<string> {
  const message = `must be a string of ${min} to ${max} characters`;
  return v.pipe(v.string(message), v.minLength(min, message), v.maxLength(max, message));
}

const MoveId = text(1, 32);
export const KeySchema = text(16, MOST_KEY_LENGTH);

const RequestSchema = v.variant("type", [
  v.strictObject({
    type: v.literal("move"),
    id: MoveId,
    seen: wholeNumber(0, Number.MAX_SAFE_INTEGER),
    move: v.lazy(schemaOfMove),
    arm: v.optional(v.boolean()),
    hint: v.optional(v.boolean()),
  }),
  v.strictObject({
    type: v.literal("hello"),
    key: KeySchema,
    name: v.optional(v.string()),
    watch: v.optional(v.boolean()),
    program: v.optional(v.boolean()),
    token: v.optional(v.string("must be a string")),
  }),
  v.strictObject({ type: v.picklist(["start", "disarm", "rematch", "leave", "here", "pause"]) }),
  v.strictObject({ type: v.literal("read") }),
  v.strictObject({ type: v.literal("lag"), ms: wholeNumber(0, MOST_TOLD_MS) }),
  v.strictObject({ type: v.literal("rename"), name: v.string() }),
  v.strictObject({
    type: v.literal("appear"),
    face: v.exactOptional(v.picklist(FACES)),
    flag: v.exactOptional(v.picklist(FLAGS)),
  }),
  v.strictObject({ type: v.literal("readmit"), name: v.string() }),
  v.strictObject({ type: v.literal("configure"), options: nested(OptionChangesSchema) }),
  v.strictObject({
    type: v.literal("handicap"),
    seat: v.number(),
    wins: wholeNumber(0, Number.MAX_SAFE_INTEGER),
    hints: v.optional(v.boolean()),
  }),
  v.strictObject({ type: v.literal("addBot"), level: LevelSchema }),
  v.strictObject({ type: v.literal("remove"), seat: v.number(), name: v.optional(v.string()) }),
  v.strictObject({ type: v.literal("emote"), emote: v.picklist(EMOTES) }),
]);

const requestOption = byType(RequestSchema.options);

export type Request = v.InferOutput<typeof RequestSchema>;
export type RequestOf<Type extends Request["type"]> = Request & { type: Type };

/** What a well-behaved client sends. */
export type ClientMessage =
  | Exclude<Request, { type: "move" }>
  | { type: "move"; id: string; seen: number; move: Move; arm?: boolean; hint?: boolean };

/** A frame, read. `id` is the move's id where one could be made out, even in a bad frame. */
export type Frame = { id: string | null } & ({ ok: true; value: Request } | { ok: false; message: string });

export function readFrame(data: string | ArrayBuffer): Frame {
  if (typeof data !== "string") return { id: null, ok: false, message: "Frames must be text, not binary" };
  if (data.length > LIMITS.frameChars) {
    return { id: null, ok: false, message: `This frame is too large: the most is ${LIMITS.frameChars} characters` };
  }
  const json = parseJson(data);
  if (!json.ok) return { id: null, ...json };
  const id = isRecord(json.value) && v.is(MoveId, json.value.id) ? json.value.id : null;
  return { id, ...check(requestOption(json.value) ?? RequestSchema, json.value) };
}
