import { batch, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { review } from "../../worker/game/puzzles/review.ts";
import { navigate } from "../app/router.ts";
import type { RoundRecord } from "../client/index.ts";
import { isolated, nameOf, t } from "../i18n/index.ts";
import { inSlices, useFound } from "../puzzles/in-slices.ts";
import { problemOfChance } from "../puzzles/problem.ts";
import { puzzleText } from "../puzzles/text.ts";
import { TryIt } from "../puzzles/try-it.tsx";
import { headline, roundOfMatch } from "../table/model/narration.ts";
import { TableStore } from "../table/model/store.ts";
import { Board, LogButton } from "../table/view/board.tsx";
import { useKeys } from "../table/view/keys.ts";
import { Anchor } from "../ui/anchor.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Emblem } from "../ui/emblem.tsx";
import { IconButton } from "../ui/icon.tsx";
import { matchText } from "../ui/match-text.ts";
import { botsIn, type Frame, framesOf } from "./frames.ts";
import { Hands } from "./hands.tsx";
import { type Mark, marksOf } from "./marks.ts";
import { replayText } from "./text.ts";
import { readyFor, WhatIf } from "./what-if.tsx";
import "./replay.css";

const STEP_MS = 1_500;
/** The marks' row takes as much room as this many hands. */
const MARKS_ROOM = 2;

interface Props {
  table: string;
  round: number;
  record: RoundRecord;
}

function captionOf(mark: Mark, { state }: Frame): string {
  if (mark.kind === "chance") return replayText().couldGoOut(isolated(nameOf(state.seats[mark.chance.seat])));
  return mark.kind === "end" ? headline(state) : t().table.stockOut;
}

export function Player({ table, round, record }: Props): JSX.Element {
  const frames = useMemo(() => framesOf(record, round), []);
  const reviewed = useFound(() => inSlices(review(record)), []);
  const marks = useMemo(() => marksOf(frames, reviewed?.chances ?? []), [reviewed]);
  const step = useSignal(0);
  /** Several marks may share a step. */
  const visited = useSignal<Mark | null>(null);
  const playing = useSignal(false);
  const choosingSeat = useSignal(false);
  const aside = useSignal<JSX.Element | null>(null);
  const last = frames.length - 1;
  const frameAt = (index: number): Frame => frames[index] as Frame;
  const store = useMemo(() => new TableStore(frameAt(0).state, () => 0), []);

  const go = (to: number, mark: Mark | null = null): void => {
    const wanted = Math.max(0, Math.min(last, to));
    batch(() => {
      const isNext = wanted === step.value + 1;
      step.value = wanted;
      visited.value = mark;
      if (wanted === last || mark) playing.value = false;
      store.replaceWith(
        frames.slice(0, wanted + 1).map(({ state }) => state),
        isNext,
      );
    });
  };
  const togglePlay = (): void => {
    if (step.value === last) go(0);
    playing.value = !playing.value;
  };
  const mark = marks.find((other) => other === visited.value) ?? marks.find((other) => other.step === step.value);
  const goToMark = (by: 1 | -1): void => {
    const next = mark
      ? marks[marks.indexOf(mark) + by]
      : marks[by > 0 ? "find" : "findLast"]((other) => by * (other.step - step.value) > 0);
    go(next?.step ?? (by > 0 ? last : 0), next);
  };
  const show = (screen: JSX.Element | null): void =>
    batch(() => {
      playing.value = choosingSeat.value = false;
      aside.value = screen;
    });
  useEffect(() => go(0), []);
  useEffect(() => {
    const timer = playing.value ? setInterval(() => go(step.value + 1), STEP_MS) : undefined;
    return () => clearInterval(timer);
  }, [playing.value]);
  useKeys((key) => {
    if (aside.value) return false;
    const by = { ArrowRight: 1, ArrowLeft: -1 }[key];
    if (by) go(step.value + (document.dir === "rtl" ? -by : by));
    else if (key === "ArrowDown" || key === "ArrowUp") goToMark(key === "ArrowDown" ? 1 : -1);
    return key.startsWith("Arrow");
  });
  if (aside.value) return aside.value;

  const { common, table: words } = t();
  const text = replayText();
  const frame = frameAt(step.value);
  const players = { names: record.names, bots: botsIn(record) };
  const shared = { note: text.afterMove(step.value), onClose: () => show(null) };
  const tryChance = (): void => {
    if (mark?.kind !== "chance") return;
    const problem = problemOfChance(mark.chance, players);
    show(<TryIt {...shared} problem={problem} wayOn={text.backToReplay} onWayOn={shared.onClose} />);
  };
  const chooseSeat = (): void => {
    playing.value = false;
    choosingSeat.value = true;
  };
  const shownRound = step.value < last ? reviewed?.rounds[step.value] : undefined;
  const bar = (
    <>
      <IconButton icon="close" label={common.home} onClick={() => navigate("/")} />
      <p class="bar-title stacked">
        <b>{matchText().replayOf(roundOfMatch(frame.state))}</b> <span>{text.step(step.value, last)}</span>
      </p>
      <LogButton />
      <button type="button" class="button" disabled={!shownRound} onClick={chooseSeat}>
        {words.sitDown}
      </button>
      <Anchor class="button quiet" to={`/t/${table}?watch`}>
        {text.toTable}
      </Anchor>
    </>
  );
  return (
    <div style={{ "--hands": frame.hands.length + MARKS_ROOM }}>
      <Board store={store} bar={bar}>
        <div class="panel replay">
          <Hands frame={frame} />
          <div class="marked" data-repeats data-kind={mark?.kind}>
            <IconButton icon="repeat" label={text.previousMark} onClick={() => goToMark(-1)} />
            <b class="ending" aria-live="polite">
              {mark ? captionOf(mark, frame) : text.marks(marks.length)}
            </b>
            {mark?.kind === "chance" && (
              <button type="button" class="button primary" onClick={tryChance}>
                {puzzleText().tryIt}
              </button>
            )}
            <IconButton icon="repeat" label={text.nextMark} onClick={() => goToMark(1)} />
          </div>
          <div class="transport" data-repeats>
            <IconButton icon="back" label={text.back} onClick={() => go(step.value - 1)} />
            <IconButton
              icon={playing.value ? "pause" : "play"}
              label={playing.value ? text.pause : text.play}
              onClick={togglePlay}
            />
            <IconButton icon="forward" label={text.forward} onClick={() => go(step.value + 1)} />
            <div class="slider">
              {marks.map((other) => (
                <i
                  data-kind={other.kind}
                  data-colour={other.kind === "chance" ? other.chance.seat : undefined}
                  style={{ "--at": other.step / last }}
                />
              ))}
              <input
                type="range"
                aria-label={text.position}
                max={last}
                value={step.value}
                onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
              />
            </div>
          </div>
        </div>
      </Board>
      {choosingSeat.value && (
        <Dialog title={words.sitDown} onClose={() => show(null)}>
          <div class="stack">
            {frame.state.seats.map((player, seat) => {
              const start = readyFor(seat, shownRound);
              return (
                <button
                  type="button"
                  class="button"
                  disabled={!start}
                  onClick={() => start && show(<WhatIf {...shared} scene={{ ...players, round: start, seat }} />)}
                >
                  <Emblem seat={seat} /> <bdi>{nameOf(player)}</bdi>
                </button>
              );
            })}
          </div>
        </Dialog>
      )}
    </div>
  );
}
