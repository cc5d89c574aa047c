import { expect, test } from "vitest";
import { hashedId, randomId, readTableId } from "../../worker/game/protocol/ids.ts";

test.each([
  ["as it is", "K7Q02X1M"],
  ["in lower case", "k7q02x1m"],
  ["with spaces and a newline", "  k7q0 2x1m\n"],
  ["with a dash", "K7Q0-2X1M"],
  ["with the dash of a word processor", "K7Q0 – 2X1M"],
  ["with Persian digits", "K۷Q۰۲X۱M"],
  ["with Arabic digits", "K٧Q٠٢X١M"],
  ["with O for zero and l for one", "K7QO2XlM"],
  ["with I for one", "K7Qo2XIM"],
  ["from a Cyrillic keyboard", "К7QО2Х1М"],
  ["in full-width forms", "Ｋ７Ｑ０２Ｘ１Ｍ"],
  ["between the direction marks of a chat", "\u200FK7Q02X1M\u200E"],
  ["as a link", "https://ciq.example/t/K7Q02X1M"],
  ["as a link with a query", "ciq.example/t/k7q02x1m?from=chat#top"],
  ["as an embed link", "http://192.168.1.4:8787/embed/t/K7Q02X1M/"],
  ["as a replay's link", "https://ciq.example/t/K7Q02X1M/rounds/3"],
  ["as a link in a sentence", "Come and play (https://ciq.example/t/K7Q02X1M). See you!"],
])("an id is read %s", (_, typed) => {
  expect(readTableId(typed)).toBe("K7Q02X1M");
});

test.each(["", "K7Q02X1", "K7Q02X1MM", "K7Q02X1ж", "https://ciq.example/rules", "--------"])("%j is no id", (typed) => {
  expect(readTableId(typed)).toBeNull();
});

test("ids use the whole alphabet, and read back as themselves", () => {
  const ids = Array.from({ length: 500 }, () => randomId(8));
  expect(ids.map(readTableId)).toEqual(ids);
  expect(new Set(ids.join("")).size).toBe(32);
});

test("a hashed id never changes, since stored tables and rooms go by it", async () => {
  // SHA-256("abc") begins ba 78 16 bf 8f 01 cf ea.
  expect(await hashedId("abc", 8)).toBe("TRPZF1FA");
});
