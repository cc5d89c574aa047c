import { afterEach, expect, test } from "vitest";
import { en } from "../../web/i18n/en.ts";
import { setText, t } from "../../web/i18n/index.ts";
import { bestLanguage, pluralsOf } from "../../web/i18n/locale.ts";

afterEach(() => setText(en));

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
  expect([0, 1, 2].map(en.room.matchesWon)).toEqual(["0 matches won", "1 match won", "2 matches won"]);
});

test("a string that a language lacks is shown in English", () => {
  setText({ move: { ship: "Enviar", waits: { busy: "Esperando" } }, home: null });
  expect([t().move.ship, t().move.draw, t().move.waits.busy, t().move.waits.resting, t().home.people(1, 4)]).toEqual([
    "Enviar",
    "Draw",
    "Esperando",
    "Resting",
    "1 of 4 people",
  ]);
});
