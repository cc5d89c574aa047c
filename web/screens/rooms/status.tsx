import type { JSX } from "preact";
import { isLoopback } from "../../../worker/game/protocol/ids.ts";
import { ROOM_LIMITS } from "../../../worker/game/protocol/limits.ts";
import { host } from "../../host.ts";
import { minutesText, t } from "../../i18n/index.ts";
import type { RoomStay, RoomTrouble } from "../../session/room-stay.ts";
import { Words } from "../../ui/controls/words.tsx";
import { useSecondsUntil } from "../../ui/page/starts.tsx";

/** The seconds that a tournament has left. Before its start that is its whole length. */
export function useSecondsLeft(stay: RoomStay): number {
  const { endsAt, minutes = 0 } = stay.standings.value ?? {};
  const seconds = useSecondsUntil(endsAt, () => stay.now());
  return endsAt ? seconds : Math.ceil(minutes * 60);
}

export function Clock({ stay }: { stay: RoomStay }): JSX.Element {
  const seconds = useSecondsLeft(stay);
  return (
    <time class="room-clock" role="timer" dir="ltr" translate={false} aria-label={t("rooms").timeLeft}>
      {minutesText(seconds)}
    </time>
  );
}

export function troubleText(trouble: RoomTrouble): string {
  if (trouble === "offline" || trouble === "allowance" || trouble === "badToken") return t().errors[trouble];
  if (trouble === "noTable") return t("rooms").noRoom;
  return trouble === "full" ? t("rooms").full(ROOM_LIMITS.people) : t("rooms")[trouble];
}

/** An organiser who serves the game from a laptop may well have opened it by its loopback address. */
export function addressWarning(): string | null {
  return isLoopback(host().address.peek().hostname) ? t("rooms").onlyHere : null;
}

/** For the table's top bar: the player's place, and the tournament's time. It is in words, since the round has the clock. */
export function Note({ stay }: { stay: RoomStay }): JSX.Element {
  const { place = 0, points = 0 } = stay.standings.value?.you ?? {};
  const minutes = Math.ceil(useSecondsLeft(stay) / 60);
  const text = t("rooms");
  const score = t().list([...(points > 0 ? [text.placeShort(place)] : []), text.points(points)]);
  return (
    <>
      {place > 0 && <b key={score}>{score}</b>} <Words text={text.minutesLeft(minutes)} />
    </>
  );
}
