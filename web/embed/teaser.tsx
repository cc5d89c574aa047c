import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { api } from "../app/api.ts";
import type { KeptSeat } from "../app/kept-seats.ts";
import { quickTable } from "../app/quick-play.ts";
import { guide } from "../app/router.ts";
import { needsShortLesson } from "../app/settings.ts";
import type { Summary } from "../client/index.ts";
import { nameOf, t } from "../i18n/index.ts";
import { Guide } from "../live/guide.tsx";
import { roleOf } from "../table/model/roles.ts";
import { Emblem } from "../ui/emblem.tsx";
import { HarbourScene } from "../ui/harbour-scene.tsx";
import { GuideLink, Page, PuzzleOffer } from "../ui/page.tsx";
import { usePolling } from "../ui/polling.ts";
import { useTask } from "../ui/task.ts";
import { Alert, Words } from "../ui/words.tsx";
import type { Config, Place } from "./config.ts";
import { site, tell, tellError } from "./parent.ts";
import { heldSeat, isRecent } from "./way-back.ts";

async function tableAt(place: Place): Promise<string> {
  if (place.kind === "table") return place.id;
  if (place.kind === "room") return (await api.openRoom(place.name, place.options, site)).id;
  return (await quickTable(place.request)).id;
}

function reported(error: unknown): never {
  tellError(error);
  throw error;
}

interface Props {
  config: Config;
  /** The frame has just loaded, and nobody has come here by leaving a table. */
  first: boolean;
  onEnter: (table: string) => void;
  children: ComponentChildren;
}

/** All that a reader who scrolls past gets: who is playing, and a button. It holds no seat and no socket. */
export function Teaser({ config: { place, watch }, first, onEnter, children }: Props): JSX.Element {
  const summary = useSignal<Summary | null>(null);
  const held = useSignal<KeptSeat | null>(null);
  const looking = useTask();
  const entering = useTask();
  const ready = useRef(false);

  const look = async (): Promise<void> => {
    try {
      if (place.kind !== "quick") summary.value = await api.getTable(summary.value?.id ?? (await tableAt(place)));
      entering.fail(null);
    } catch (error) {
      // A room that has expired is made again on the next look.
      summary.value = null;
      if (!ready.current) tellError(error);
      throw error;
    } finally {
      if (!ready.current) tell("ciq:ready", { table: summary.value?.id ?? null });
      ready.current = true;
    }
  };
  usePolling(async () => {
    const isFirstLook = first && !ready.current;
    await looking.run(look);
    held.value = watch ? null : await heldSeat(place, summary.value);
    if (isFirstLook && held.value && isRecent(held.value)) onEnter(held.value.table);
  });
  const enter = async (): Promise<void> => onEnter(held.value?.table ?? (await tableAt(place).catch(reported)));

  if (guide.value) return <Guide onPlay={watch ? undefined : enter} />;

  const { embed, common, home } = t();
  const seats = summary.value?.seats ?? [];
  const options = summary.value?.options ?? (place.kind === "room" ? place.options : undefined);
  const people = seats.filter(({ bot, away }) => bot === null && !away).length;
  const anyone = people > 0;
  const vacancy = place.kind === "quick" ? embed.quick : embed.empty;
  const note = held.value ? home.seatKept : anyone ? home.people(people, seats.length) : vacancy;
  return (
    <Page name="teaser">
      <HarbourScene />
      <h1>
        <Words text={options?.mode === "turns" ? home.taglineTurns : home.tagline} />
      </h1>
      {anyone && !options?.public ? (
        <ul class="crew" aria-label={embed.playing}>
          {seats.map((seat, index) => (
            <li key={seat.name}>
              <Emblem seat={index} /> <bdi>{nameOf(seat)}</bdi> <small>{roleOf(seat)}</small>
            </li>
          ))}
        </ul>
      ) : (
        <p class="muted">
          <Words text={note} />
        </p>
      )}
      {children}
      <Alert message={entering.error ?? looking.error} />
      <button
        type="button"
        class="button primary"
        disabled={watch && !anyone}
        aria-busy={entering.busy}
        onClick={() => entering.run(enter)}
      >
        <Words text={watch ? common.watch : held.value ? home.backToMatch : common.play} />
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
