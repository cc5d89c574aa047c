import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { t } from "../../web/i18n/index.ts";
import { bestLanguage, pluralsOf } from "../../web/i18n/locale.ts";

test.each([
  ["pt-BR", "pt-BR"],
  [" PT_br ", "pt-BR"],
  ["pt", "pt-BR"],
  ["pt-PT", "pt-BR"],
  ["zh-Hant-TW", "zh-Hant"],
  ["zh-CN", "zh"],
  ["fa-IR", "fa"],
  ["tlh", undefined],
  ["", undefined],
])("the tag %j chooses %s", (tag, code) => {
  expect(bestLanguage(tag, ["en", "fa", "pt-BR", "zh-Hant", "zh"])).toBe(code);
});

test("plurals follow the language's own rules", () => {
  const forms = { one: "karta", few: "karty", other: "kart" };
  expect([1, 2, 5, 22].map((count) => pluralsOf("pl")(count, forms))).toEqual(["karta", "karty", "kart", "karty"]);
  expect([0, 1, 2].map(t().room.matchesWon)).toEqual(["0 matches won", "1 match won", "2 matches won"]);
});

test("every language has every section", () => {
  const [english, ...others] = readdirSync("web/i18n", { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => readdirSync(`web/i18n/${name}`));
  expect(others).toEqual([english]);
});

/** The sections that a file uses, along with all that it imports at once. */
function sectionsUsedBy(entry) {
  const files = new Set([entry]);
  for (const file of files) {
    for (const [, path] of readFileSync(file, "utf8").matchAll(/^import (?!type)[^;]*"(\.[^"]+\.tsx?)";/gm))
      files.add(join(dirname(file), path));
  }
  const uses = [...files].flatMap((file) => [...readFileSync(file, "utf8").matchAll(/\bt\("(\w+)"\)/g)]);
  return [...new Set(uses.map(([, section]) => section))].sort();
}

test("whatever loads on demand asks for just the sections that it uses", () => {
  const sources = readdirSync("web", { recursive: true }).filter((name) => name.endsWith(".tsx"));
  const loads = sources.flatMap((name) =>
    [...readFileSync(`web/${name}`, "utf8").matchAll(/onDemand\([^;]*?import\("([^"]+)"\)([^;]*);/g)].map(
      ([, path, needs]) => ({
        file: join("web", dirname(name), path),
        asked: [...needs.matchAll(/"(\w+)"/g)].map(([, section]) => section).sort(),
      }),
    ),
  );
  expect(loads.length).toBeGreaterThan(10);
  expect(loads).toEqual(loads.map(({ file }) => ({ file, asked: sectionsUsedBy(file) })));
  expect(sectionsUsedBy("web/routes/site.tsx")).toEqual([]);
});

test("a language is not given in another script", () => {
  expect([
    bestLanguage("zh-TW", ["en", "zh"]),
    bestLanguage("zh-TW", ["zh", "zh-Hant"]),
    bestLanguage("zh-CN", ["zh-Hant", "zh"]),
  ]).toEqual([undefined, "zh-Hant", "zh"]);
});
