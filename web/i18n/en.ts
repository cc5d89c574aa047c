/** The page's strings, in English. Those of a page that loads on demand load with it, and only their types are named here. */
import type { embed } from "./en/embed.ts";
import type { lessons } from "./en/lessons.ts";
import type { matches } from "./en/matches.ts";
import type { optionsForm } from "./en/options-form.ts";
import type { profile } from "./en/profile.ts";
import type { puzzles } from "./en/puzzles.ts";
import type { replay } from "./en/replay.ts";
import type { rooms } from "./en/rooms.ts";
import type { rules } from "./en/rules.ts";
import { site } from "./en/site.ts";
import type { snippet } from "./en/snippet.ts";
import { table } from "./en/table.ts";

export type { Who } from "./en/grammar.ts";

export const en = { ...site, ...table };

/** The strings of a first visit. */
export type Text = typeof en;

export interface TextOnDemand {
  optionsForm: typeof optionsForm;
  matches: typeof matches;
  lessons: typeof lessons;
  rules: typeof rules;
  profile: typeof profile;
  puzzles: typeof puzzles;
  replay: typeof replay;
  snippet: typeof snippet;
  embed: typeof embed;
  rooms: typeof rooms;
}
