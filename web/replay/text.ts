import { replay } from "../i18n/en/replay.ts";
import { textOnDemand } from "../i18n/index.ts";

export const replayText = textOnDemand("replay", replay);
