import { expect, test } from "vitest";
import { readFrame } from "../../worker/game/protocol/requests.ts";

const key = "k".repeat(16);
const move = (move, fields) => ({ type: "move", id: "m1", seen: 0, move, ...fields });
const read = (frame) => readFrame(frame.constructor === Object ? JSON.stringify(frame) : frame);

test.each([
  { type: "hello", key },
  { type: "hello", key: "k".repeat(128), name: "Ann", watch: true },
  move({ type: "attack", target: 1, sabotage: ["3C", "KC"], ship: ["JO"] }, { arm: true }),
  move({ type: "pick", cards: [] }, { id: "i".repeat(32) }),
  { type: "configure", options: { seats: 3 } },
  { type: "emote", emote: "nice" },
])("%j is read as it is", (frame) => {
  expect(read(frame)).toMatchObject({ ok: true, value: frame });
});

test("a move of an unknown type is left for the rules to refuse", () => {
  expect(read(move({ type: "steal" })).value.move).toEqual({ type: "unknown" });
});

test.each([
  ["", null, "This is not JSON"],
  ["null", null, "Expected a JSON object"],
  ["[]", null, "Expected a JSON object"],
  [new ArrayBuffer(4), null, "Frames must be text"],
  [{ type: "shout" }, null, "type: "],
  [{ type: "hello" }, null, "key: missing"],
  [{ type: "hello", key: "k".repeat(15) }, null, "key: must be a string of 16 to 128"],
  [{ type: "hello", key: "k".repeat(129) }, null, "key: "],
  [{ type: "hello", key, name: "n".repeat(8_192) }, null, "This frame is too large"],
  [move({ type: "draw" }, { id: "i".repeat(33) }), null, "id: "],
  [move({ type: "draw" }, { seen: -1 }), "m1", "seen: "],
  [move({ type: "draw" }, { seat: 1 }), "m1", "seat: unknown field"],
  [move({ type: "hire", card: "6h" }), "m1", "move.card: "],
  [move({ type: "attack", ship: ["2H"] }), "m1", "move.target: missing"],
  [move([]), "m1", "move"],
  [move(JSON.parse("[".repeat(8) + "]".repeat(8))), null, "JSON may be nested at most 8 deep"],
  [{ type: "configure", options: [] }, null, "options: must be an object"],
  [{ type: "configure", options: { public: true } }, null, "options.public: unknown field"],
  [{ type: "emote", emote: "free text" }, null, "emote: "],
])("bad frame %# is refused by its cause, with its id if it has one", (frame, id, start) => {
  const { ok, id: found, message } = read(frame);
  expect([ok, found, message.slice(0, start.length)]).toEqual([false, id, start]);
});
