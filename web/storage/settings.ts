import { THEMES, type Theme } from "../host.ts";
import { type Entry, stored } from "./entries.ts";
import { personal } from "./identity.ts";

export const WIN_CUES = ["auto", "on", "off"] as const;
type WinCue = (typeof WIN_CUES)[number];

export function isTheme(value: unknown): value is Theme {
  return THEMES.includes(value as Theme);
}

function flag(name: string, fallback: boolean): Entry<boolean> {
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
  /** They have finished a round or the lessons, or skipped the guide, and so need no guided round. */
  taught: flag("taught", false),
  /** They have done the short lesson. */
  introduced: flag("introduced", false),
  winCue: stored<WinCue>("winCue", "auto", (value) => WIN_CUES.includes(value as WinCue)),
};

export function needsShortLesson(): boolean {
  return !settings.taught.value && !settings.introduced.value;
}

const WINS_TO_OUTGROW = 3;

/** One up for each win that the player found alone, and one down for each that they were shown. */
const ownWins = personal("ownWins", 0, Number.isInteger);

export function noteWin(wasHint: boolean): void {
  if (ownWins.value < WINS_TO_OUTGROW) ownWins.value = Math.max(0, ownWins.value + (wasHint ? -1 : 1));
}

/** Whether the player is told when they can go out. `isHelped` if their table says that they have hints. */
export function wantsWinCue(isHelped = false): boolean {
  const choice = settings.winCue.value;
  return choice === "auto" ? isHelped || ownWins.value < WINS_TO_OUTGROW : choice === "on";
}
