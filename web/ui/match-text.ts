import { matches } from "../i18n/en/matches.ts";
import { textOnDemand } from "../i18n/index.ts";

export const matchText = textOnDemand("matches", matches);
