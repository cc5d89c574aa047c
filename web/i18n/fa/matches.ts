import type { matches as english } from "../en/matches.ts";
import { n } from "./grammar.ts";

export const matches: typeof english = {
  last: "آخرین مسابقهٔ شما",
  all: "مسابقه‌های گذشته",
  won: "برد",
  lost: "باخت",
  byBot: (wins) => `(${n(wins)} برد با ربات)`,
  left: "(رفت)",
  stranger: "حریف",
  replayOf: (round) => `بازپخش دور ${n(round)}`,
  notKept: "میز بسته شده و این مرورگر نسخه‌ای از بازپخش‌ها ندارد.",
  replays: "بازپخش‌ها",
};
