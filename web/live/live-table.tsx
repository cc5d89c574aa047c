import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { CLOSE } from "../../worker/protocol/limits.ts";
import { identity, rename } from "../app/identity.ts";
import { embedded } from "../app/router.ts";
import type { State } from "../client/index.ts";
import { t } from "../i18n/index.ts";
import { Board } from "../table/view/board.tsx";
import { Controls } from "../table/view/controls.tsx";
import { ErrorPage } from "../ui/error-page.tsx";
import { Banner } from "./banner.tsx";
import type { TableContext } from "./context.ts";
import { notify } from "./notifications.ts";
import { CountdownPanel, ResultPanel, WatcherPanel } from "./panels.tsx";
import { useIsSecondTab } from "./second-tab.ts";
import { Session } from "./session.ts";
import { TopBar } from "./top-bar.tsx";
import { WaitingRoom } from "./waiting-room.tsx";
import "./live.css";

interface Props {
  id: string;
  watch: boolean;
  /** In place of the name that the browser remembers. */
  name?: string | undefined;
  /** Starts the first match as soon as the player is seated. */
  start?: boolean;
  onExit: () => void;
  onSession?: (session: Session) => void;
}

function belowPort(context: TableContext, { phase, you }: State): JSX.Element {
  if (phase === "countdown") return <CountdownPanel store={context.controller.store} />;
  if (phase !== "playing") return <ResultPanel context={context} />;
  return you.seat === null ? <WatcherPanel context={context} /> : <Controls controller={context.controller} />;
}

export function LiveTable({ id, watch, name, start, onExit, onSession }: Props): JSX.Element {
  const { key } = identity();
  const current = useSignal<Session | null>(null);
  /** Each request for a seat opens a new session. */
  const requests = useSignal(0);
  const [secondTab, dismiss] = useIsSecondTab(id, key);

  useLayoutEffect(() => {
    const session = new Session(id, { key, name: name ?? identity().name, watch: watch && requests.value === 0 });
    session.connection.on("state", (state) => {
      notify(id, state);
      if (start && state.phase === "waiting" && state.round === 0 && state.host === state.you.seat)
        session.send({ type: "start" });
    });
    onSession?.(session);
    current.value = session;
    for (const type of ["click", "keydown"]) addEventListener(type, session.touch, true);
    return () => {
      for (const type of ["click", "keydown"]) removeEventListener(type, session.touch, true);
      session.connection.close();
    };
  }, [id, key, requests.value]);

  const session = current.value;
  const controller = session?.controller.value;
  const { errors, table } = t();
  if (session?.status.value === "closed") {
    const reasons: Record<number, string> = { [CLOSE.removed]: errors.removed, [CLOSE.noTable]: errors.noTable };
    return <ErrorPage message={reasons[session.closeCode.value ?? 0] ?? errors.offline} />;
  }
  if (!session || !controller) {
    return (
      <p class="loading" role="status">
        {session?.closeCode.value === CLOSE.overLimit
          ? errors.crowded
          : session?.status.value === "reconnecting"
            ? errors.offline
            : table.connecting}
      </p>
    );
  }

  const context: TableContext = {
    session,
    controller,
    leave: () => {
      session.send({ type: "leave" });
      onExit();
    },
    rename: (name) => {
      rename(name);
      session.send({ type: "rename", name });
    },
    sitDown: () => {
      // Or a reload would make them a watcher again.
      if (!embedded) history.replaceState(null, "", location.pathname);
      requests.value++;
    },
  };
  const state = controller.store.state.value;
  const banner = <Banner context={context} secondTab={secondTab} onDismiss={dismiss} />;
  if (state.phase === "waiting") return <WaitingRoom context={context} banner={banner} />;
  return (
    <Board store={controller.store} controller={controller} bar={<TopBar context={context} />} overlay={banner}>
      {belowPort(context, state)}
    </Board>
  );
}
