/** What earlier versions stored, every later one must open. */
import * as v from "valibot";
import { expect, test } from "vitest";
import { applyEvent, cardsLeft } from "../../worker/game/engine/index.ts";
import { RecordSchema } from "../../worker/game/protocol/documents.ts";
import record from "../fixtures/record-format-1.json";
import dump from "../fixtures/table-format-1.sql?raw";
import { DRAW } from "../support/site.ts";
import { reset, site, sql, stored } from "./harness.ts";

let copies = 0;

async function storeTable() {
  const id = `F1XTVRE${++copies}`;
  await sql(id, dump.replaceAll("F1XTVRE1", id));
  await reset(id);
  return id;
}

/** With the key that the stored seat was taken with. */
const comeBack = (id, name) => site.join(id, name, { key: `the-secret-key-of-${name}` });

test("a format 1 table opens with its seats, window, armed move and played ids, and plays on", async () => {
  const id = await storeTable();
  const [ann, bob] = [await comeBack(id, "Ann"), await comeBack(id, "Bob")];
  expect(await ann.move(DRAW, { id: "first" })).toMatchObject({
    ...{ ack: "first", phase: "playing", round: 2, stock: 6, windows: [{ kind: "fire", cards: ["6H", "TH"] }] },
    you: { seat: 0, hand: ["2H", "2D", "4S", "5S", "7S"], armed: { id: "armed" }, played: "shipped" },
    seats: [{ name: "Ann", matches: 1 }, { name: "Bob" }],
  });
  expect(await bob.move({ type: "accept" })).toMatchObject({ stock: 0, windows: [] });
});

test("its Record and Result are served as they were", async () => {
  const id = await storeTable();
  expect(await site.get(`/tables/${id}/rounds/1`)).toEqual(record);
  expect(await site.get(`/tables/${id}/matches/1`)).toMatchObject({ format: 1, rounds: [1, 1], winners: [0] });
});

test("a format 1 Record fits today's schema, and replays to its end", () => {
  const { opening, openingEvents, log } = v.parse(RecordSchema, record);
  for (const event of [...openingEvents, ...log.flatMap(({ events }) => events)]) applyEvent(opening, event);
  // Ann shipped two cards. Bob got them and the whole Stock of six, and fired his worker.
  expect([opening.stock, ...opening.seats.map(cardsLeft)]).toEqual([[], 5, 16]);
});

test("it is stored in today's format once it changes, and opens again from that", async () => {
  const id = await storeTable();
  await (await comeBack(id, "Bob")).move({ type: "accept" });
  const { format, seats } = await stored(id);
  expect([format, Object.hasOwn(seats[0].person, "playedIds")]).toEqual([3, false]);
  await reset(id);
  expect(await (await comeBack(id, "Ann")).move(DRAW, { id: "first" })).toMatchObject({ ack: "first", stock: 0 });
});
