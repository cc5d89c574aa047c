import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import { api } from "../app/api.ts";
import type { Summary } from "../client/index.ts";
import { t } from "../i18n/index.ts";
import { roleOf } from "../table/view/port.tsx";
import { Emblem } from "../ui/emblem.tsx";
import { HarbourScene } from "../ui/harbour-scene.tsx";
import { Alert, Page } from "../ui/page.tsx";
import { usePolling, useTask } from "../ui/task.ts";
import type { Config, Place } from "./config.ts";
import { site, tell, tellError } from "./parent.ts";

async function tableAt(place: Place): Promise<string> {
  if (place.kind === "table") return place.id;
  return (await (place.kind === "room" ? api.openRoom(place.name, place.options, site) : api.quickPlay(place.request)))
    .id;
}

function reported(error: unknown): never {
  tellError(error);
  throw error;
}

interface Props {
  config: Config;
  onEnter: (table: string) => void;
  children: ComponentChildren;
}

/** All that a reader who scrolls past gets: who is playing, and a button. It holds no seat and no socket. */
export function Teaser({ config: { place, watch }, onEnter, children }: Props): JSX.Element {
  const summary = useSignal<Summary | null>(null);
  const looking = useTask();
  const entering = useTask();
  const ready = useRef(false);

  const look = async (): Promise<void> => {
    try {
      if (place.kind !== "quick") summary.value = await api.getTable(summary.value?.id ?? (await tableAt(place)));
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
  usePolling(() => looking.run(look));

  const { embed, common, home } = t();
  const seats = summary.value?.seats ?? [];
  const anyone = seats.some(({ bot, away }) => bot === null && !away);
  return (
    <Page name="teaser">
      <HarbourScene />
      <h1>{home.tagline}</h1>
      {anyone ? (
        <ul class="crew" aria-label={embed.playing}>
          {seats.map((seat, index) => (
            <li>
              <Emblem seat={index} /> <bdi>{seat.name}</bdi> <small>{roleOf(seat)}</small>
            </li>
          ))}
        </ul>
      ) : (
        <p class="muted">{place.kind === "quick" ? embed.quick : embed.empty}</p>
      )}
      {children}
      <Alert message={entering.error ?? looking.error} />
      <button
        type="button"
        class="button primary"
        disabled={watch && !anyone}
        onClick={() => entering.run(() => tableAt(place).then(onEnter, reported))}
      >
        {watch ? common.watch : common.play}
      </button>
    </Page>
  );
}
