import { profile } from "../i18n/en/profile.ts";
import { textOnDemand } from "../i18n/index.ts";

export const profileText = textOnDemand("profile", profile);
