import { allLocales } from "@faker-js/faker";
import rudeWords from "naughty-words/en.json" with { type: "json" };
import { expect, test } from "vitest";
import { isFitName } from "../../worker/platform/name-filter.ts";

test.each([
  "Anusha",
  "Shital",
  "Ana L.",
  "Anu S",
  "Emi Fukuda",
  "Tom Dickson",
  "Yamashita",
  "Fu Wei",
  "Ngọc Bích",
  "Montenegro",
  "Cassandra",
])("%s is kept", (name) => expect(isFitName(name)).toBe(true));

test.each([
  "fuckwit",
  "xXfuuuckXx",
  "sh1t",
  "Shit 69",
  "BigAss",
  "big dick",
  "dickhead",
  "shitfaced",
  "a$$hole",
  "ＦＵＣＫ",
  "f u c k",
])("%s is replaced", (name) => expect(isFitName(name)).toBe(false));

// docs/rooms.md gives these figures.
test("on public lists, it replaces almost no real name, and misses so many rude phrases", () => {
  const lists = Object.values(allLocales).flatMap(({ person }) => [person?.first_name, person?.last_name]);
  const names = [...new Set(lists.flatMap((list) => Object.values(list ?? {}).flat()))];
  expect([names.length, names.filter((name) => !isFitName(name))]).toEqual([41_511, ["Anal"]]);
  expect([rudeWords.length, rudeWords.filter((phrase) => !isFitName(phrase)).length]).toEqual([403, 87]);
});
