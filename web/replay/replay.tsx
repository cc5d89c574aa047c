import { batch, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { explain, isNotFound } from "../app/api.ts";
import { shownName } from "../app/hidden-names.ts";
import { loadRecord } from "../app/history.ts";
import { navigate } from "../app/router.ts";
import { nameOf, t } from "../i18n/index.ts";
import { copiesOf, sortedHand } from "../table/model/hand-order.ts";
import { headline, roundOfMatch } from "../table/model/narration.ts";
import { TableStore } from "../table/model/store.ts";
import { Board, LogButton } from "../table/view/board.tsx";
import { useKeys } from "../table/view/keys.ts";
import { Anchor } from "../ui/anchor.tsx";
import { Cards } from "../ui/card.tsx";
import { Emblem } from "../ui/emblem.tsx";
import { ErrorPage } from "../ui/error-page.tsx";
import { IconButton } from "../ui/icon.tsx";
import { type Frame, framesOf } from "./frames.ts";
import "./replay.css";

const STEP_MS = 1_500;
/** A longer hand may have to scroll, and the keyboard must be able to scroll it. */
const SNUG_HAND = 9;

interface Props {
  table: string;
  round: number;
}

function Hands({ frame }: { frame: Frame }): JSX.Element {
  return (
    <ul class="open-hands" data-container aria-label={t().replay.hands}>
      {frame.hands.map((hand, seat) => (
        <li>
          <Emblem seat={seat} />
          <bdi>{nameOf(frame.state.seats[seat])}</bdi>
          <div tabIndex={hand.length > SNUG_HAND ? 0 : undefined}>
            <Cards cards={sortedHand(hand).flatMap((card) => Array(copiesOf(card, hand)).fill(card))} />
          </div>
        </li>
      ))}
    </ul>
  );
}

function Player({ table, frames }: { table: string; frames: Frame[] }): JSX.Element {
  const step = useSignal(0);
  const playing = useSignal(false);
  const last = frames.length - 1;
  const frameAt = (index: number): Frame => frames[index] as Frame;
  const store = useMemo(() => new TableStore(frameAt(0).state, () => 0), []);

  const go = (to: number): void => {
    const wanted = Math.max(0, Math.min(last, to));
    batch(() => {
      const isNext = wanted === step.value + 1;
      step.value = wanted;
      if (wanted === last) playing.value = false;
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
  useEffect(() => go(0), []);
  useEffect(() => {
    const timer = playing.value ? setInterval(() => go(step.value + 1), STEP_MS) : undefined;
    return () => clearInterval(timer);
  }, [playing.value]);
  useKeys((key) => {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[key];
    if (by) go(step.value + (document.dir === "rtl" ? -by : by));
    return by !== undefined;
  });

  const { home, common, replay } = t();
  const bar = (
    <>
      <IconButton icon="close" label={common.home} onClick={() => navigate("/")} />
      <p class="bar-title">
        <b>{home.replayOf(roundOfMatch(frameAt(0).state))}</b> <span>{replay.step(step.value, last)}</span>
      </p>
      <LogButton />
      <Anchor class="button quiet" to={`/t/${table}?watch`}>
        {replay.toTable}
      </Anchor>
    </>
  );
  return (
    <div style={{ "--hands": frameAt(0).hands.length }}>
      <Board store={store} bar={bar}>
        <div class="panel replay">
          {step.value === last && <b class="ending">{headline(frameAt(last).state)}</b>}
          <Hands frame={frameAt(step.value)} />
          <div class="transport" data-repeats>
            <IconButton icon="back" label={replay.back} onClick={() => go(step.value - 1)} />
            <IconButton
              icon={playing.value ? "pause" : "play"}
              label={playing.value ? replay.pause : common.play}
              onClick={togglePlay}
            />
            <IconButton icon="forward" label={replay.forward} onClick={() => go(step.value + 1)} />
            <input
              type="range"
              aria-label={replay.position}
              max={last}
              value={step.value}
              onInput={({ currentTarget }) => go(currentTarget.valueAsNumber)}
            />
          </div>
        </div>
      </Board>
    </div>
  );
}

export function Replay({ table, round, endedAt }: Props & { endedAt: number | null }): JSX.Element {
  const frames = useSignal<Frame[] | null>(null);
  const failure = useSignal<unknown>(null);
  useEffect(() => {
    loadRecord(table, round, endedAt).then(
      (record) => {
        frames.value = framesOf({ ...record, names: record.names.map((name) => shownName(table, name)) }, round);
      },
      (error: unknown) => {
        failure.value = error;
      },
    );
  }, []);

  const error = failure.value;
  if (error) return <ErrorPage message={isNotFound(error) ? t().errors.noRound : explain(error)} />;
  return frames.value ? <Player table={table} frames={frames.value} /> : <p class="loading">{t().common.loading}</p>;
}
