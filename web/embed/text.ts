import { embed } from "../i18n/en/embed.ts";
import { textOnDemand } from "../i18n/index.ts";

export const embedText = textOnDemand("embed", embed);
