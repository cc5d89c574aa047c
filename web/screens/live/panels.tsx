/** What takes the controls' place when the player has no move to make. */

import type { ComponentChildren, JSX } from "preact";
import type { Card } from "../../../worker/game/engine/index.ts";
import type { SeatView, State } from "../../client/index.ts";
import { ratingText, t } from "../../i18n/index.ts";
import { explanation, hasWon, headline } from "../../table/model/narration.ts";
import type { TableStore } from "../../table/model/store.ts";
import { useKeys } from "../../table/view/keys.ts";
import { SeatPortrait } from "../../table/view/port.tsx";
import { secondsLeft } from "../../table/view/timer.tsx";
import { useStable } from "../../table/view/use-stable.ts";
import { Cards } from "../../ui/art/card.tsx";
import { Anchor } from "../../ui/controls/anchor.tsx";
import { Alert, Button, Words } from "../../ui/controls/words.tsx";
import { onDemand } from "../../ui/loading/on-demand.tsx";
import { PuzzleOffer } from "../../ui/page/guide.tsx";
import type { TableContext } from "./context.ts";
import { Line } from "./players.tsx";

const Missed = onDemand(async () => (await import("./missed.tsx")).Missed, { text: ["puzzles"], isPart: true });

const Debrief = onDemand(async () => (await import("./debrief.tsx")).Debrief, { text: ["puzzles"], isPart: true });

const SAMPLE_CHAIN: Card[] = ["6H", "2H", "2D", "9D"];

export function peopleAt(seats: SeatView[]): number {
  return seats.filter(({ bot }) => bot === null).length;
}

function useSecondsToGo(store: TableStore): number {
  return useStable(() => Math.max(1, secondsLeft(store, store.state.value.until ?? 0)), [store]);
}

function LessonOffer({ context: { learn } }: { context: TableContext }): JSX.Element | null {
  return learn && <Button kind="lesson-offer" onClick={learn} text={t().common.shortLesson} />;
}

function RatingChange({ seat }: { seat: SeatView | undefined }): JSX.Element | null {
  const rating = seat && ratingText(seat);
  if (!rating || seat.ratingChange === undefined) return null;
  const { ratingChange } = seat;
  const { number } = t();
  return (
    <span>
      <b>{rating}</b>{" "}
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

/** The table waits until this has been read. */
function FirstLoss({ context }: { context: TableContext }): JSX.Element {
  const { stay, controller } = context;
  const goOn = (): void => {
    stay.firstRound.lost.value = null;
  };
  return (
    <Outcome store={controller.store}>
      <Debrief stay={stay} />
      <div class="row">
        <LessonOffer context={context} />
        <Button kind="primary" onClick={goOn} text={t().firsts.next} />
      </div>
    </Outcome>
  );
}

export function ResultPanel({ context }: { context: TableContext }): JSX.Element {
  const { stay, controller } = context;
  const state = controller.store.state.value;
  const { phase, until, round, host, you, seats, points } = state;
  const { result, room, table } = t();
  const seconds = useSecondsToGo(controller.store);
  const over = phase === "matchOver";
  const mayRematch = until === null && you.seat !== null && host !== null && !you.tooFew;
  const isPausing = over && state.kind === "tournament" && context.visit.room?.isAsking.value === false;
  // From another tab they would not see the next deal. The table waits only for someone who is alone.
  const isReplayHere = you.seat !== null && (until !== null || peopleAt(seats) === 1);
  const rematch = (): void => stay.send({ type: "rematch" });
  useKeys((key) => {
    if (key === "R" && mayRematch) rematch();
    return false;
  });
  if (stay.firstRound.lost.value === round) return <FirstLoss context={context} />;
  return (
    <Outcome store={controller.store}>
      <p>
        <Words text={explanation(state, controller.store.lastPlay.value)} />
      </p>
      <Alert message={controller.notice.text.value} />
      {you.seat !== null && !hasWon(state) && <Missed stay={stay} />}
      <p class="figures">
        {points && hasWon(state) && <b>{result.points(points)}</b>}
        <RatingChange seat={seats[you.seat ?? -1]} />
        {until !== null && !isPausing && <b>{(over ? result.nextMatch : result.nextRound)(seconds)}</b>}
      </p>
      {you.waiting && <b>{you.waiting === "next" && !isStalled(state) ? table.nextUp : standingOf(state)}</b>}
      {over && <Line names={you.line} />}
      <div class="row">
        {you.tooFew && (
          <Button kind="primary" onClick={() => stay.send({ type: "addBot", level: "normal" })} text={room.addBot} />
        )}
        {mayRematch && <Button kind="primary" onClick={rematch} text={result.rematch} />}
        {over && host !== null && host === you.seat && !stay.link.isLocal && (
          <Button onClick={() => stay.send({ type: "configure", options: {} })} text={result.changeTable} />
        )}
        {!over && !hasWon(state) && <LessonOffer context={context} />}
        {!you.waiting && you.seat === null && <WayToPlay context={context} />}
        <Anchor
          class="button"
          to={`/t/${stay.id}/rounds/${round}`}
          beside
          onFollow={isReplayHere ? () => stay.setAside({ replay: round, move: 0 }) : undefined}
        >
          {result.replay}
        </Anchor>
        {over && <Button onClick={context.leave} text={room.leaveShort} />}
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

/** Whether the next deal waits for a private table's own people, who may never come back. */
function isStalled({ host, paused, phase }: State): boolean {
  return host !== null && (paused || phase === "matchOver");
}

/** Where someone without a seat stands. */
export function standingOf(state: State): string {
  const { waiting, place = 1 } = state.you;
  const { table } = t();
  if (waiting === "next" && isStalled(state)) return table.stalled;
  if (waiting === "full") return place === 1 ? table.full : table.inLine(place);
  return table[waiting ?? "watching"];
}

/** What someone without a seat can do about it, unless the next deal has one for them. */
export function WayToPlay({ context }: { context: TableContext }): JSX.Element | null {
  const state = context.controller.store.state.value;
  const { waiting } = state.you;
  const { table } = t();
  if (waiting === "next" && !isStalled(state)) return null;
  if (!waiting && context.back) {
    return <Button key="back" onClick={context.back} text={t().common.back} />;
  }
  return waiting ? (
    <Button key="leave" onClick={context.leave} text={table.leaveLine} />
  ) : (
    <Button key="sit" kind="primary" onClick={() => context.visit.sitDown()} text={table.sitDown} />
  );
}

/** Who has won. The winning move is on the water. */
function Outcome({ store, children }: { store: TableStore; children: ComponentChildren }): JSX.Element {
  const state = store.state.value;
  return (
    <div
      class="panel outcome"
      // A player who is tapping cards as the round ends needs longer to stop.
      data-guard={900}
      data-won={hasWon(state) || undefined}
    >
      <div class="winners">
        {state.winners?.map((seat) => (
          <span data-colour={seat}>
            <SeatPortrait store={store} seat={seat} mood="glad" />
          </span>
        ))}
        <h2>
          <Words text={headline(state)} />
        </h2>
      </div>
      {children}
    </div>
  );
}
