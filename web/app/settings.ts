import { effect, type Signal, signal } from "@preact/signals";
import { stored } from "./storage.ts";

export const THEMES = ["auto", "light", "dark"] as const;
export type Theme = (typeof THEMES)[number];

export const WIN_CUES = ["auto", "on", "off"] as const;
type WinCue = (typeof WIN_CUES)[number];

export function isTheme(value: unknown): value is Theme {
  return THEMES.includes(value as Theme);
}

function flag(name: string, fallback: boolean): Signal<boolean> {
  return stored(name, fallback, (value) => typeof value === "boolean");
}

export const settings = {
  theme: stored<Theme>("theme", "auto", isTheme),
  /** Null follows the browser. */
  language: stored<string | null>("language", null, (value) => typeof value === "string"),
  fourColours: flag("fourColours", false),
  sound: flag("sound", true),
  emotes: flag("emotes", true),
  /** The log is open beside the table. */
  log: flag("log", false),
  /** They have finished a round or the lessons, and need no more pointers. */
  taught: flag("taught", false),
  /** They have done the short lesson. */
  introduced: flag("introduced", false),
  winCue: stored<WinCue>("winCue", "auto", (value) => WIN_CUES.includes(value as WinCue)),
};

export function needsShortLesson(): boolean {
  return !settings.taught.value && !settings.introduced.value;
}

/** What an embedding page asks for. It is not saved, and gives way when the player chooses. */
export const imposed = { theme: signal<Theme | null>(null), language: signal<string | null>(null) };

effect(() => {
  const { dataset } = document.documentElement;
  dataset.theme = imposed.theme.value ?? settings.theme.value;
  dataset.deck = settings.fourColours.value ? "four" : "two";
});
