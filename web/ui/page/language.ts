/** Which language the page is in, and the loading of its strings. */

import { signal } from "@preact/signals";
import { host } from "../../host.ts";
import { type Section, type Sections, setText, t } from "../../i18n/index.ts";
import { bestLanguage } from "../../i18n/locale.ts";
import { settings } from "../../storage/settings.ts";

const FILES = import.meta.glob<Partial<Sections>>(["../../i18n/*/*.ts", "!**/grammar.ts"]);

export const LANGUAGES = [...new Set(["en", ...Object.keys(FILES).flatMap((path) => path.split("/").at(-2) ?? [])])];

/** Whether the wanted language could not be fetched. */
export const languageFailed = signal(false);

/** The sections that the screens have asked for so far, and what has come of each language. */
const needed = new Set<Section>(["site", "table"]);
const fetched: Record<string, Partial<Sections>> = {};
let shown: string | undefined;

/** The language that we have for a tag such as "fa-IR", if any. */
export function languageFor(tag: string): string | undefined {
  return bestLanguage(tag, LANGUAGES);
}

/** A language's name for itself. */
export function languageName(code: string): string {
  return new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
}

export function wantedLanguage(): string {
  const wishes = [host().look.language.value, settings.language.value, ...navigator.languages];
  return wishes.map((tag) => tag && languageFor(tag)).find(Boolean) || "en";
}

/** A section that has not been translated is in English. */
async function fetchSections(code: string, sections: Section[]): Promise<void> {
  const fileOf = (code: string, section: Section): (typeof FILES)[string] | undefined =>
    FILES[`../../i18n/${code}/${section}.ts`];
  const modules = await Promise.all(sections.map((section) => (fileOf(code, section) ?? fileOf("en", section))?.()));
  fetched[code] = Object.assign({}, fetched[code], ...modules);
}

/** Loads these sections, for a screen that is about to be shown. */
export async function loadText(sections: Section[]): Promise<void> {
  for (const section of sections) needed.add(section);
  // Before the first language is shown, it will fetch these too.
  const code = shown;
  if (code === undefined) return;
  await fetchSections(code, sections);
  if (code === shown) setText(fetched[code] ?? {});
}

async function fetchNeeded(code: string): Promise<void> {
  // A screen may ask for more meanwhile.
  while ([...needed].some((section) => !fetched[code]?.[section])) await fetchSections(code, [...needed]);
}

/** Loads and shows the wanted language. If it cannot be fetched the present one stays, or at first it is English. */
export async function showLanguage(): Promise<void> {
  const wanted = wantedLanguage();
  const code = await fetchNeeded(wanted).then(
    () => wanted,
    () => shown ?? fetchNeeded("en").then(() => "en"),
  );
  if (shown && wanted !== wantedLanguage()) return;
  languageFailed.value = code !== wanted;
  shown = code;
  setText(fetched[code] ?? {});
  Object.assign(document.documentElement, { lang: code, dir: t().direction });
}
