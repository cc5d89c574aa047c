import { houseBot } from "../../worker/game/bots/index.ts";
import { HABITS, habitBot } from "../bots/habits.ts";
import { newcomer } from "../bots/newcomer.ts";
import { ANSWERS } from "../bots/strategy.ts";

export const SCRIPTS = {
  newcomer: newcomer(10_000),
  normal: houseBot("normal"),
  master: houseBot("master"),
  "ships one card": { ...ANSWERS["only ships"], act: habitBot({ ...HABITS["ships its most cargo"], chain: 1 }).act },
  ...ANSWERS,
};

/** For each harbour but the master's: a script that lacks the answer to its captain, and one that has it. */
export const LESSONS = [
  ["ships one card", "only ships"],
  ["only ships", "also sabotages"],
  ["also fires", "only ships"],
  ["only ships", "also hires"],
  ["only ships", "also sabotages"],
];
