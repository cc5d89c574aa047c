import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { readRoomId } from "../../worker/game/protocol/ids.ts";
import { api } from "../app/api.ts";
import { isRecent, type KeptSeat } from "../app/kept-seats.ts";
import { signInSite } from "../app/member.ts";
import { quickTable } from "../app/quick-play.ts";
import { guide } from "../app/router.ts";
import { needsShortLesson } from "../app/settings.ts";
import { ApiError, type Options, type Standings, type Summary } from "../client/index.ts";
import { isolated, t } from "../i18n/index.ts";
import { Guide } from "../live/guide.tsx";
import { roomText } from "../live/room-text.ts";
import { HarbourScene } from "../ui/harbour-scene.tsx";
import { GuideLink, Page, PuzzleOffer } from "../ui/page.tsx";
import { usePolling } from "../ui/polling.ts";
import { useTask } from "../ui/task.ts";
import { useWhileShown } from "../ui/while-shown.ts";
import { Alert, Words } from "../ui/words.tsx";
import type { Config, Place } from "./config.ts";
import { Crowd, LEADERS, Leaders, peopleAt } from "./crowd.tsx";
import { site, tell, tellError } from "./parent.ts";
import { embedText } from "./text.ts";
import { accepted, noteRefused } from "./token.ts";
import { heldSeat } from "./way-back.ts";

/** What can be seen of a table, or of a room and all its tables. */
interface Glance {
  id: string;
  options: Options;
  tables: Summary[];
  room: Standings | null;
}

function refused(error: unknown): never {
  if (error instanceof ApiError && error.code === "bad-token") noteRefused();
  throw error;
}

async function idAt(place: Place): Promise<string> {
  if (place.kind === "table") return place.id;
  if (place.kind === "room") return (await api.openRoom(place.name, place.options, site)).id;
  if (place.kind === "members") return (await api.openMembersRoom(accepted.value?.token ?? "").catch(refused)).id;
  return (await quickTable(place.request)).id;
}

async function glanceAt(id: string): Promise<Glance> {
  if (readRoomId(id)) {
    const room = await api.getStandings(id, { top: LEADERS });
    return { id, options: room.options, tables: room.tables, room };
  }
  const table = await api.getTable(id);
  return { id, options: table.options, tables: [table], room: null };
}

function reported(error: unknown): never {
  tellError(error);
  throw error;
}

interface Props {
  config: Config;
  /** The frame has just loaded, and nobody has come here by leaving a table. */
  first: boolean;
  onEnter: (id: string, watch?: boolean) => void;
  children: ComponentChildren;
}

/** All that a reader who scrolls past gets: who is playing, who leads, and a button. It holds no seat and no socket. */
export function Teaser({ config, first, onEnter, children }: Props): JSX.Element {
  const { place } = config;
  const glance = useSignal<Glance | null>(null);
  const held = useSignal<KeptSeat | null>(null);
  const looking = useTask();
  const entering = useTask();
  const goIn = useWhileShown(onEnter);
  const ready = useRef(false);

  const signedOutOf = signInSite(glance.value?.room ?? {});
  const watch = config.watch || signedOutOf !== undefined;

  const look = async (): Promise<void> => {
    try {
      if (place.kind !== "quick") glance.value = await glanceAt(glance.value?.id ?? (await idAt(place)));
      entering.fail(null);
    } catch (error) {
      // A room that has expired is made again on the next look.
      glance.value = null;
      if (!ready.current) tellError(error);
      throw error;
    } finally {
      if (!ready.current) tell("ciq:ready", { table: glance.value?.id ?? null });
      ready.current = true;
    }
  };
  usePolling(async () => {
    const isFirstLook = first && !ready.current;
    await looking.run(look);
    held.value = watch ? null : await heldSeat(place, glance.value?.id ?? null);
    if (isFirstLook && held.value && isRecent(held.value)) goIn(held.value.room ?? held.value.table);
  });

  const {
    id,
    tables = [],
    room = null,
    options = place.kind === "room" ? place.options : undefined,
  } = glance.value ?? {};
  // A new token may mend what the last one could not do.
  useEffect(() => {
    if (ready.current) void looking.run(look);
  }, [accepted.value]);
  const isTournament = id?.length === 9;
  const enter = async (): Promise<void> => {
    const known = watch && !isTournament ? tables[0]?.id : (held.value?.room ?? held.value?.table);
    goIn(known ?? (await idAt(place).catch(reported)), watch);
  };
  if (guide.value) return <Guide onPlay={watch ? undefined : enter} />;

  const { common, home } = t();
  const [text, rooms] = [embedText(), roomText()];
  const people = peopleAt(tables).length;
  const anyone = people > 0;
  const showsNames = !options?.public;
  const count = room ? rooms.present(people) : home.people(people, tables[0]?.seats.length ?? 0);
  const vacancy = place.kind === "quick" ? text.quick : isTournament ? rooms.joined(room?.ranked ?? 0) : text.empty;
  const tagline = options?.mode === "turns" ? text.taglineTurns : home.tagline;
  const verb =
    room?.phase === "over" || (isTournament && watch)
      ? rooms.seeStandings
      : watch
        ? common.watch
        : isTournament
          ? rooms.join
          : common.play;
  return (
    <Page name="teaser">
      <HarbourScene />
      <h1>
        <Words text={isTournament ? room?.name || rooms.tournament : tagline} />
      </h1>
      {anyone && showsNames ? (
        <Crowd tables={tables} />
      ) : (
        <p class="muted">
          <Words text={held.value ? home.seatKept : anyone ? count : vacancy} />
        </p>
      )}
      {room && showsNames && <Leaders room={room} />}
      {signedOutOf && <b>{rooms.signIn(isolated(signedOutOf))}</b>}
      {children}
      <Alert message={entering.error ?? looking.error} />
      <button
        type="button"
        class="button primary"
        disabled={watch && !anyone && !isTournament}
        aria-busy={entering.busy}
        onClick={() => entering.run(enter)}
      >
        <Words text={held.value && room?.phase !== "over" ? home.backToMatch : verb} />
      </button>
      <div class="row">
        {!watch && !held.value && needsShortLesson() && (
          <GuideLink to="learn" class="button">
            {common.shortLesson}
          </GuideLink>
        )}
        {!anyone && !held.value && <PuzzleOffer />}
      </div>
    </Page>
  );
}
