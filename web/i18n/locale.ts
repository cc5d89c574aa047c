/** What any language needs: matching its tag, and choosing its plural forms. */

/**
 * The best of `all` our languages for a tag, in the same script: itself, the same less its last parts, or another region's.
 *
 * @example
 * bestLanguage("pt_br", ["en", "pt", "pt-BR"]); // "pt-BR"
 * bestLanguage("pt-PT", ["en", "pt-BR"]); // "pt-BR"
 * bestLanguage("zh-TW", ["zh", "zh-Hant"]); // "zh-Hant"
 */
export function bestLanguage(tag: string, all: readonly string[]): string | undefined {
  const parts = tag.trim().toLowerCase().split(/[-_]/);
  const script = scriptOf(parts.join("-"));
  const available = all.filter((code) => script === undefined || scriptOf(code) === script);
  for (let length = parts.length; length > 0; length--) {
    const wanted = parts.slice(0, length).join("-");
    const found = available.find((code) => code.toLowerCase() === wanted);
    if (found) return found;
  }
  return available.find((code) => code.split("-")[0] === parts[0]);
}

/** Undefined for a tag that is not well formed. */
function scriptOf(tag: string): string | undefined {
  try {
    return new Intl.Locale(tag).maximize().script;
  } catch {
    return undefined;
  }
}

type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/**
 * @example
 * pluralsOf("pl")(5, { one: "karta", few: "karty", other: "kart" }); // "kart"
 */
export function pluralsOf(language: string): (count: number, forms: PluralForms) => string {
  const rules = new Intl.PluralRules(language);
  return (count, forms) => forms[rules.select(count)] ?? forms.other;
}
