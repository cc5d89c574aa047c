import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import type { SeatController } from "../model/controller.ts";
import type { TableStore } from "../model/store.ts";
import { animate } from "./effects.ts";
import { Announcer, Log } from "./log.tsx";
import { Port } from "./port.tsx";
import { Water } from "./water.tsx";
import "./board.css";
import "./port.css";
import "./desk.css";

const TICK_MS = 200;

interface Props {
  store: TableStore;
  /** The player's side, unless they only watch. */
  controller?: SeatController | undefined;
  bar: ComponentChildren;
  /** A message to show over the Stock. */
  overlay?: ComponentChildren;
  /** What is below the player's own port. */
  children: ComponentChildren;
}

/** The other ports in order of play, starting after the player's own. */
function Ports({ store, controller }: Pick<Props, "store" | "controller">): JSX.Element {
  const { seats, you } = store.state.value;
  const others = seats
    .map((_, step) => (step + 1 + (you.seat ?? -1)) % seats.length)
    .filter((seat) => seat !== you.seat);
  const target = controller?.builder.target.value;
  return (
    <div class="ports">
      {others.map((seat) => (
        <Port
          key={seat}
          store={store}
          seat={seat}
          targeted={seat === target}
          onAim={you.seat === null ? undefined : controller?.builder.aim}
        />
      ))}
    </div>
  );
}

/** The table: the same view for a live game, a lesson and a replay. Its bands are fixed, so nothing moves under a finger. */
export function Board({ store, controller, bar, overlay, children }: Props): JSX.Element {
  const root = useRef<HTMLElement>(null);
  useEffect(() => {
    const timer = setInterval(() => store.tick(), TICK_MS);
    const unsubscribe = store.state.subscribe((state) => {
      // After the frame that shows the state, so as not to lengthen it. A hidden tab would save them all up.
      if (!document.hidden) requestAnimationFrame(() => setTimeout(() => root.current && animate(root.current, state)));
    });
    return () => {
      clearInterval(timer);
      unsubscribe();
    };
  }, [store]);

  const { seats, you, phase } = store.state.value;
  const { table } = t();
  const others = seats.length - (you.seat === null ? 0 : 1);
  return (
    <main
      ref={root}
      class="board"
      translate={false}
      data-phase={phase}
      data-offline={store.offline.value || undefined}
      data-alarm={controller?.answer.window.value?.kind === "fire" || undefined}
    >
      <h1 class="visually-hidden">{table.title}</h1>
      <div class="bar">{bar}</div>
      <section class="harbour" aria-label={table.ports} data-ports={others} style={{ "--ports": others }}>
        <Ports store={store} controller={controller} />
        <Water store={store}>{overlay}</Water>
      </section>
      <section class="desk" aria-label={table.desk}>
        {you.seat !== null && <Port store={store} seat={you.seat} />}
        {children}
      </section>
      <section class="log-column">
        <h2>{table.log}</h2>
        <Log store={store} />
      </section>
      <Announcer store={store} />
      <div class="sprites" aria-hidden="true" />
    </main>
  );
}
