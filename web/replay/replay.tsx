import { batch, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { explain, isNotFound } from "../app/api.ts";
import { shownName } from "../app/hidden-names.ts";
import { loadRecord } from "../app/history.ts";
import { navigate } from "../app/router.ts";
import { t } from "../i18n/index.ts";
import { copiesOf, sortedHand } from "../table/model/hand-order.ts";
import { TableStore } from "../table/model/store.ts";
import { Board } from "../table/view/board.tsx";
import { useKeys } from "../table/view/keys.ts";
import { Anchor } from "../ui/anchor.tsx";
import { Cards } from "../ui/card.tsx";
import { Emblem } from "../ui/emblem.tsx";
import { ErrorPage } from "../ui/error-page.tsx";
import { IconButton } from "../ui/icon.tsx";
import { type Frame, framesOf } from "./frames.ts";
import "./replay.css";

const STEP_MS = 1_500;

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
          <bdi>{frame.state.seats[seat]?.name}</bdi>
          <Cards cards={sortedHand(hand).flatMap((card) => Array(copiesOf(card, hand)).fill(card))} />
        </li>
      ))}
    </ul>
  );
}

function Player({ table, round, frames }: Props & { frames: Frame[] }): JSX.Element {
  const step = useSignal(0);
  const playing = useSignal(false);
  const last = frames.length - 1;
  const frameAt = (index: number): Frame => frames[index] as Frame;
  const store = useMemo(() => new TableStore(frameAt(0).state, () => 0), []);

  const go = (to: number): void => {
    const wanted = Math.max(0, Math.min(last, to));
    batch(() => {
      step.value = wanted;
      if (wanted === last) playing.value = false;
      store.replaceWith(frames.slice(0, wanted + 1).map(({ state }) => state));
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
        <b>{home.replayOf(round)}</b> <span>{replay.step(step.value, last)}</span>
      </p>
      <Anchor class="button quiet" to={`/t/${table}?watch`}>
        {replay.toTable}
      </Anchor>
    </>
  );
  return (
    <Board store={store} bar={bar}>
      <div class="panel replay" style={{ "--hands": frameAt(0).hands.length }}>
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
  return frames.value ? (
    <Player table={table} round={round} frames={frames.value} />
  ) : (
    <p class="loading">{t().common.loading}</p>
  );
}
