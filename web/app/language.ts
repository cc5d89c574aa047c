/** Which language the page is in. */
import { signal } from "@preact/signals";
import { en, type Text } from "../i18n/en.ts";
import { setText, t } from "../i18n/index.ts";
import { bestLanguage } from "../i18n/locale.ts";
import { imposed, settings } from "./settings.ts";

const files = import.meta.glob<Text>("../i18n/languages/*.ts", { import: "default" });
const loaders = new Map(Object.entries(files).map(([path, load]) => [path.replace(/.*\/|\.ts$/g, ""), load]));

export const LANGUAGES = ["en", ...loaders.keys()];

/** Whether the wanted language could not be fetched. */
export const languageFailed = signal(false);

/** The language that we have for a tag such as "fa-IR", if any. */
export function languageFor(tag: string): string | undefined {
  return bestLanguage(tag, LANGUAGES);
}

/** A language's name for itself. */
export function languageName(code: string): string {
  return new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code;
}

export function wantedLanguage(): string {
  const wishes = [imposed.language.value, settings.language.value, ...navigator.languages];
  return wishes.map((tag) => tag && languageFor(tag)).find(Boolean) || "en";
}

/** Loads and shows the wanted language. If it cannot be fetched, the present one stays. */
export async function showLanguage(): Promise<void> {
  const code = wantedLanguage();
  const load = loaders.get(code);
  const text = load ? await load().catch(() => null) : en;
  if (code !== wantedLanguage()) return;
  languageFailed.value = !text;
  if (!text) return;
  setText(text);
  Object.assign(document.documentElement, { lang: code, dir: t().direction });
}
