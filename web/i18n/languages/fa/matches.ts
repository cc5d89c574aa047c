import type { matches as english } from "../../en/matches.ts";
import { n } from "./grammar.ts";

export const matches: typeof english = {
  recent: "مسابقه‌های اخیر شما",
  won: "برد",
  lost: "باخت",
  byBot: (wins) => `(${n(wins)} برد با ربات)`,
  left: "(رفت)",
  stranger: "حریف",
  replayOf: (round) => `بازپخش دور ${n(round)}`,
  replays: "بازپخش‌ها",
};
