import { lessons } from "../i18n/en/lessons.ts";
import { textOnDemand } from "../i18n/index.ts";

export const lessonText = textOnDemand("lessons", lessons);
