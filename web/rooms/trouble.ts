import { isLoopback } from "../../worker/game/protocol/ids.ts";
import { ROOM_LIMITS } from "../../worker/game/protocol/limits.ts";
import { t } from "../i18n/index.ts";
import { roomText } from "../live/room-text.ts";
import type { RoomTrouble } from "./visit.ts";

export function troubleText(trouble: RoomTrouble): string {
  if (trouble === "offline" || trouble === "allowance" || trouble === "badToken") return t().errors[trouble];
  if (trouble === "noTable") return roomText().noRoom;
  return trouble === "full" ? roomText().full(ROOM_LIMITS.people) : roomText()[trouble];
}

/** An organiser who serves the game from a laptop may well have opened it by its loopback address. */
export function addressWarning(): string | null {
  return isLoopback(location.hostname) ? roomText().onlyHere : null;
}
