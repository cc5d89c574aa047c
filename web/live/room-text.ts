import { rooms } from "../i18n/en/rooms.ts";
import { textOnDemand } from "../i18n/index.ts";

export const roomText = textOnDemand("rooms", rooms);
