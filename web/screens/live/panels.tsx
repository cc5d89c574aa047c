/** What takes the controls' place when the player has no move to make. */

import type { JSX } from "preact";
import type { Card } from "../../../worker/game/engine/index.ts";
import type { SeatView } from "../../client/index.ts";
import { t } from "../../i18n/index.ts";
import type { TableStore } from "../../table/model/store.ts";
import { useKeys } from "../../table/view/keys.ts";
import { Outcome } from "../../table/view/outcome.tsx";
import { secondsLeft } from "../../table/view/timer.tsx";
import { useStable } from "../../table/view/use-stable.ts";
import { Cards } from "../../ui/art/card.tsx";
import { Anchor } from "../../ui/controls/anchor.tsx";
import { Alert, Words } from "../../ui/controls/words.tsx";
import { onDemand } from "../../ui/loading/on-demand.tsx";
import { PuzzleOffer } from "../../ui/page/guide.tsx";
import type { TableContext } from "./context.ts";
import { isStalled, standingOf, WayToPlay } from "./standing.tsx";

const Missed = onDemand(async () => (await import("./missed.tsx")).Missed, { text: ["puzzles"], isPart: true });

const SAMPLE_CHAIN: Card[] = ["6H", "2H", "2D", "9D"];

function useSecondsToGo(store: TableStore): number {
  return useStable(() => Math.max(1, secondsLeft(store, store.state.value.until ?? 0)), [store]);
}

function LessonOffer({ context: { learn } }: { context: TableContext }): JSX.Element | null {
  return (
    learn && (
      <button type="button" class="button lesson-offer" onClick={learn}>
        {t().common.shortLesson}
      </button>
    )
  );
}

function RatingChange({ seat }: { seat: SeatView | undefined }): JSX.Element | null {
  if (seat?.rating === undefined || seat.ratingChange === undefined) return null;
  const { result, port, number } = t();
  const { rating, provisional = false, ratingChange } = seat;
  return (
    <span>
      {result.rating} <b>{port.ratingFigure(rating, provisional)}</b>{" "}
      <span class="rating-change" dir="ltr" data-gain={ratingChange >= 0}>
        {(ratingChange < 0 ? "−" : "+") + number(Math.abs(ratingChange))}
      </span>
    </span>
  );
}

export function CountdownPanel({ context }: { context: TableContext }): JSX.Element {
  const { table, number } = t();
  const seconds = useSecondsToGo(context.controller.store);
  return (
    <div class="panel countdown">
      <h2>
        {table.getReady}{" "}
        <b key={seconds} class="count">
          {number(seconds)}
        </b>
      </h2>
      <Cards cards={SAMPLE_CHAIN} />
      <p>
        <Words text={table.gist} />
      </p>
      <LessonOffer context={context} />
    </div>
  );
}

export function ResultPanel({ context }: { context: TableContext }): JSX.Element {
  const { stay, controller } = context;
  const state = controller.store.state.value;
  const { phase, until, round, host, you, seats, winners } = state;
  const { result, room, table } = t();
  const seconds = useSecondsToGo(controller.store);
  const over = phase === "matchOver";
  const mayRematch = until === null && you.seat !== null && host !== null;
  const rematch = (): void => stay.send({ type: "rematch" });
  useKeys((key) => {
    if (key === "R" && mayRematch) rematch();
    return false;
  });
  return (
    <Outcome store={controller.store}>
      <Alert message={controller.notice.text.value} />
      {you.seat !== null && <Missed context={context} />}
      <p class="figures">
        <RatingChange seat={seats[you.seat ?? -1]} />
        {until !== null && <b>{(over ? result.nextMatch : result.nextRound)(seconds)}</b>}
      </p>
      {you.waiting && <b>{you.waiting === "next" && !isStalled(state) ? table.nextUp : standingOf(state)}</b>}
      <div class="row">
        {mayRematch && (
          <button type="button" class="button primary" onClick={rematch}>
            {result.rematch}
          </button>
        )}
        {over && host !== null && host === you.seat && (
          <button type="button" class="button" onClick={() => stay.send({ type: "configure", options: {} })}>
            {result.changeTable}
          </button>
        )}
        {!over && !winners?.includes(you.seat ?? -1) && <LessonOffer context={context} />}
        {!you.waiting && you.seat === null && <WayToPlay context={context} />}
        <Anchor class="button" to={`/t/${stay.id}/rounds/${round}`} beside>
          {result.replay}
        </Anchor>
        {over && (
          <button type="button" class="button" onClick={context.leave}>
            {room.leaveShort}
          </button>
        )}
      </div>
    </Outcome>
  );
}

export function WatcherPanel({ context }: { context: TableContext }): JSX.Element {
  const { store } = context.controller;
  const { you } = store.state.value;
  return (
    <div class="panel gallery">
      <h2 aria-live="polite">
        <Words text={standingOf(store.state.value)} />
      </h2>
      {you.waiting === "next" && (
        <p>
          <Words text={t().table.gist} />
        </p>
      )}
      <WayToPlay context={context} />
      {you.waiting && (context.learn ? <LessonOffer context={context} /> : <PuzzleOffer />)}
    </div>
  );
}
