/** A room or a tournament: its own page, or the table to which it has sent the player. */
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { isRecent } from "../app/kept-seats.ts";
import { embedded, guide } from "../app/router.ts";
import { recall } from "../app/storage.ts";
import { t } from "../i18n/index.ts";
import { Guide } from "../live/guide.tsx";
import { LiveTable } from "../live/live-table.tsx";
import { roomText } from "../live/room-text.ts";
import type { Session } from "../live/session.ts";
import { ErrorPage } from "../ui/error-page.tsx";
import { Words } from "../ui/words.tsx";
import { useSecondsLeft } from "./clock.tsx";
import { RoomPage } from "./room-page.tsx";
import { troubleText } from "./trouble.ts";
import { useVisit } from "./use-visit.ts";
import { askingName, keptSeatIn, type Visit } from "./visit.ts";

/** How long the last round's result stays up before the podium. */
const LAST_RESULT_MS = 6_000;

interface Props {
  id: string;
  /** Asks for a seat at once. */
  play: boolean;
  /** As for a table. */
  name?: string | undefined;
  embed?: string;
  /** In place of showing the room's page, when the player leaves their table. */
  onExit?: (() => void) | undefined;
  onSession?: (session: Session) => void;
  onBadToken?: () => void;
}

function wasPlaying(id: string): boolean {
  const seat = keptSeatIn(id);
  return recall(askingName(id), "sessionStorage") === true || (seat !== undefined && isRecent(seat));
}

/** For the table's top bar: the player's place, and the tournament's time. It is in words, since the round has the clock. */
function Note({ visit }: { visit: Visit }): JSX.Element {
  const { place = 0, points = 0 } = visit.standings.value?.you ?? {};
  const minutes = Math.ceil(useSecondsLeft(visit) / 60);
  const text = roomText();
  const score = t().list([...(points > 0 ? [text.placeShort(place)] : []), text.points(points)]);
  return (
    <>
      {place > 0 && <b key={score}>{score}</b>} <Words text={text.minutesLeft(minutes)} />
    </>
  );
}

/** Makes the browser's Back return from a watched table to the room's page. A frame shares its history with its page, so it is left out. */
function useBackFromWatching(visit: Visit, isWatching: boolean): void {
  useEffect(() => {
    if (!isWatching || embedded) return;
    const leave = (): void => visit.leaveTable();
    history.pushState(null, "", location.href);
    addEventListener("popstate", leave);
    return () => removeEventListener("popstate", leave);
  }, [isWatching]);
}

export function Room({ id, play, name, embed, onExit, onSession, onBadToken }: Props): JSX.Element {
  const visit = useVisit(id, () => play || wasPlaying(id), name);
  const table = visit.table.value;
  const trouble = visit.trouble.value;
  useEffect(() => {
    if (trouble === "badToken") onBadToken?.();
  }, [trouble]);
  useBackFromWatching(visit, table?.watch === true);
  if (trouble === "removed" || (trouble === "noTable" && !table)) return <ErrorPage message={troubleText(trouble)} />;
  if (!table) return guide.value ? <Guide /> : <Arrival visit={visit} isPassing={onExit !== undefined} name={name} />;

  const back = (): void => (embedded ? visit.leaveTable() : history.back());
  const exit = (): void => {
    if (table.watch && visit.asking.value) visit.leaveTable();
    else visit.stop();
    onExit?.();
  };
  return (
    <>
      <LiveTable
        key={`${table.id} ${table.watch}`}
        {...table}
        name={name}
        embed={embed}
        note={id?.length === 9 ? <Note visit={visit} /> : undefined}
        onExit={exit}
        onBack={table.watch ? back : undefined}
        onMove={(other) => visit.moveTo(other)}
        onSession={(session) => {
          visit.follow(session);
          onSession?.(session);
        }}
      />
      <ToPodium visit={visit} />
    </>
  );
}

/** A component of its own, so that new Standings do not draw the table again. */
function ToPodium({ visit }: { visit: Visit }): null {
  const isOver = visit.standings.value?.phase === "over";
  useEffect(() => {
    const timer = isOver ? setTimeout(() => visit.leaveTable(), LAST_RESULT_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isOver]);
  return null;
}

/** Someone who is only passing through on the way to a table is not shown the room's page, unless it has bad news. */
function Arrival({
  visit,
  isPassing,
  name,
}: {
  visit: Visit;
  isPassing: boolean;
  name: string | undefined;
}): JSX.Element {
  const standings = visit.standings.value;
  const trouble = visit.trouble.value;
  if (standings && !(isPassing && visit.asking.value && !trouble))
    return <RoomPage visit={visit} standings={standings} mayRename={!name} />;
  return (
    <p class="loading" role="status">
      {trouble ? troubleText(trouble) : visit.asking.value ? t().home.finding : t().common.loading}
    </p>
  );
}
