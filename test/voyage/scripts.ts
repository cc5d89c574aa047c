import { houseBot } from "../../worker/game/bots/index.ts";
import { newcomer } from "../bots/newcomer.ts";
import { ANSWERS } from "../bots/strategy.ts";

export const SCRIPTS = {
  newcomer: newcomer(10_000),
  normal: houseBot("normal"),
  master: houseBot("master"),
  ...ANSWERS,
};
