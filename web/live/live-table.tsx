import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { isBreak } from "../../worker/game/protocol/vocabulary.ts";
import { identity, rename } from "../app/identity.ts";
import { forgetSeat, keptSeatAt, noteLeft } from "../app/kept-seats.ts";
import { memberToken, signInSite } from "../app/member.ts";
import { embedded, guide, showGuide } from "../app/router.ts";
import { needsShortLesson, settings } from "../app/settings.ts";
import { hasPlace } from "../client/connection.ts";
import type { State } from "../client/index.ts";
import { allowanceWaitMs } from "../client/reconnecting-socket.ts";
import { t } from "../i18n/index.ts";
import { Board } from "../table/view/board.tsx";
import { Controls } from "../table/view/controls.tsx";
import { useStable } from "../table/view/use-stable.ts";
import { ErrorPage } from "../ui/error-page.tsx";
import { Words } from "../ui/words.tsx";
import { Banner } from "./banner.tsx";
import type { TableContext } from "./context.ts";
import { Guide } from "./guide.tsx";
import { CountdownPanel, ResultPanel, WatcherPanel } from "./panels.tsx";
import { rememberSeat } from "./remember-seat.ts";
import { useIsSecondTab } from "./second-tab.ts";
import { Session } from "./session.ts";
import { TopBar } from "./top-bar.tsx";
import { WaitingRoom } from "./waiting-room.tsx";
import { useWakeLock } from "./wake-lock.ts";
import "./live.css";

interface Props {
  id: string;
  watch: boolean;
  /** In place of the name that the browser remembers. */
  name?: string | undefined;
  /** Starts the first match as soon as the player is seated. */
  start?: boolean;
  /** Names the embed that this is in, so that it can come back here after a reload. */
  embed?: string;
  note?: ComponentChildren;
  onExit: () => void;
  onBack?: (() => void) | undefined;
  /** Goes to another table, or to the room, if only that can seat the player. */
  onMove: (id: string) => void;
  onSession?: (session: Session) => void;
}

type Screen = "waiting" | "countdown" | "watching" | "playing" | "result";

function screenOf({ phase, you }: State): Screen {
  if (isBreak(phase)) return "result";
  return phase !== "waiting" && you.seat === null ? "watching" : phase;
}

const PANELS = { countdown: CountdownPanel, watching: WatcherPanel, result: ResultPanel };

function BelowPort({ context, screen }: { context: TableContext; screen: Exclude<Screen, "waiting"> }): JSX.Element {
  if (screen === "playing") return <Controls controller={context.controller} />;
  const Panel = PANELS[screen];
  return <Panel context={context} />;
}

function NoTable({ session, onRetry }: { session: Session | null; onRetry: () => void }): JSX.Element {
  const { errors, table, common } = t();
  const trouble = session?.trouble.value;
  if (session?.closed.value && trouble !== "allowance") {
    return (
      <ErrorPage message={errors[trouble ?? "offline"]}>
        {trouble !== "noTable" && (
          <button type="button" class="button" onClick={onRetry}>
            {common.retry}
          </button>
        )}
      </ErrorPage>
    );
  }
  return (
    <p class="loading" role="status">
      <Words text={trouble ? errors[trouble] : table.connecting} />
    </p>
  );
}

/** A seat can be given up no later than this before a deal, or the table might hear of it only after that. */
const LEAVE_AHEAD_MS = 1_000;

/** Someone alone with bots pauses the table by going. Among people they give up their seat, so there must be a bot's to come back to. */
function costOfLesson(
  { phase, until, host, seats, you, room }: State,
  now: number,
): "nothing" | "pauses" | "leaves" | "spoils" {
  if (you.seat === null || phase === "waiting") return "nothing";
  if (room?.length === 9) return "spoils";
  const people = seats.filter(({ bot }) => bot === null).length;
  if (people === 1) return "pauses";
  const isInTime = phase !== "playing" && now < (until ?? 0) - LEAVE_AHEAD_MS;
  return host === null && people < seats.length && isInTime ? "leaves" : "spoils";
}

/** What a reload, or the Back button, will find. */
function setQuery(query: string): void {
  if (!embedded) history.replaceState(null, "", location.pathname + query);
}

export function LiveTable({
  id,
  watch,
  name,
  start,
  embed,
  note,
  onExit,
  onBack,
  onMove,
  onSession,
}: Props): JSX.Element {
  const { key } = identity();
  const current = useSignal<Session | null>(null);
  /** Each request for a seat opens a new session. */
  const requests = useSignal(0);
  const retries = useSignal(0);
  const secondTab = useIsSecondTab(id, key);
  /** The offer outlasts their first round, since the countdown is soon over. */
  const cameNew = useMemo(needsShortLesson, []);
  /** They have gone from the table to take the lesson, and come back when it closes. */
  const steppedOut = useSignal(false);
  const isOut = steppedOut.value && guide.value !== null;
  const sitDown = (): void => {
    setQuery("");
    requests.value++;
  };

  useLayoutEffect(() => {
    if (isOut) return;
    steppedOut.value = false;
    const watching = watch && requests.value === 0;
    const session = new Session(id, { key, name: name ?? identity().name, watch: watching, token: memberToken.peek() });
    rememberSeat(session, embed);
    session.connection.on("state", ({ phase, round, host, you, player, room = "", membersOf }) => {
      if (player && !watching && (room?.length === 9 || signInSite({ membersOf }))) onMove(room);
      // Whoever asks to watch their own table gets their seat back.
      if (watching && player && !embedded && keptSeatAt(id)) sitDown();
      if (you.seat !== null && (phase === "countdown" || phase === "playing") && !steppedOut.value) guide.value = null;
      if (start && phase === "waiting" && round === 0 && you.seat !== null && host === you.seat) {
        session.send({ type: "start" });
      }
    });
    onSession?.(session);
    current.value = session;
    for (const type of ["click", "keydown"]) addEventListener(type, session.touch, true);
    addEventListener("pagehide", session.hide);
    return () => {
      removeEventListener("pagehide", session.hide);
      for (const type of ["click", "keydown"]) removeEventListener(type, session.touch, true);
      session.hide();
      current.value = null;
      session.connection.close();
    };
  }, [id, key, requests.value, retries.value, isOut]);

  const session = current.value;
  const controller = session?.controller.value;
  const standing = useStable(() => {
    if (!controller) return null;
    const state = controller.store.state.value;
    return {
      screen: screenOf(state),
      isNameFixed: state.room?.length === 9 || state.membersOf,
      isInPlay: hasPlace(state) && !state.paused,
      cost: costOfLesson(state, controller.store.now.value),
    };
  }, [controller]);
  const mustRetry = session?.closed.value && session.trouble.value === "allowance";
  useEffect(() => {
    const timer = mustRetry ? setTimeout(() => retries.value++, allowanceWaitMs()) : undefined;
    return () => clearTimeout(timer);
  }, [mustRetry, session]);
  const token = memberToken.value;
  useEffect(() => {
    if (token && session?.closed.value) retries.value++;
    else if (token) session?.connection.renew(token);
  }, [token]);
  useWakeLock(standing?.isInPlay === true && !session?.trouble.value);
  if (guide.value) return <Guide />;
  if (!session || !controller || !standing || session.closed.value)
    return <NoTable session={session} onRetry={() => retries.value++} />;

  if (session.aside.value) return session.aside.value;

  const { screen, cost } = standing;
  const learn = async (): Promise<void> => {
    if (cost === "leaves") await session.leave();
    steppedOut.value = cost !== "nothing";
    showGuide("learn");
  };
  const context: TableContext = {
    session,
    controller,
    secondTab: secondTab && !standing.isNameFixed,
    leave: async () => {
      await session.leave();
      noteLeft(id);
      setQuery("?watch");
      onExit();
    },
    exit: onExit,
    moveTo: async (other) => {
      await session.leave();
      forgetSeat(id);
      onMove(other);
    },
    rename: standing.isNameFixed
      ? null
      : (name) => {
          rename(name);
          session.send({ type: "rename", name });
        },
    note,
    back: onBack,
    sitDown,
    learn: cameNew && !settings.introduced.value && cost !== "spoils" ? learn : null,
  };
  const banner = <Banner context={context} />;
  if (screen === "waiting") return <WaitingRoom context={context} banner={banner} />;
  return (
    <Board store={controller.store} controller={controller} bar={<TopBar context={context} />} overlay={banner}>
      <BelowPort context={context} screen={screen} />
    </Board>
  );
}
