import { puzzles } from "../i18n/en/puzzles.ts";
import { textOnDemand } from "../i18n/index.ts";

export const puzzleText = textOnDemand("puzzles", puzzles);
