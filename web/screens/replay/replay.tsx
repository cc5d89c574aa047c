import { batch, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { type Chance, review } from "../../../worker/game/puzzles/review.ts";
import { isNotFound } from "../../client/api.ts";
import type { RoundRecord } from "../../client/index.ts";
import { host } from "../../host.ts";
import { explain, isolated, nameOf, t } from "../../i18n/index.ts";
import { type Problem, problemOfChance } from "../../practice/problem.ts";
import { TryIt } from "../../practice/solving.tsx";
import type { Scene } from "../../session/practice.ts";
import { botsIn, loadRecord, type Moment, RecordedLink } from "../../session/recorded-link.ts";
import { shownName } from "../../storage/hidden-names.ts";
import { follow } from "../../table/model/controller.ts";
import { copiesOf, sortedHand } from "../../table/model/hand-order.ts";
import { headline, roundOfMatch } from "../../table/model/narration.ts";
import { Board, LogButton } from "../../table/view/board.tsx";
import { useKeys } from "../../table/view/keys.ts";
import { Cards } from "../../ui/art/card.tsx";
import { Emblem } from "../../ui/art/harbour.tsx";
import { IconButton } from "../../ui/art/icon.tsx";
import { Anchor } from "../../ui/controls/anchor.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { Button } from "../../ui/controls/words.tsx";
import { useAnswer } from "../../ui/loading/answers.ts";
import { inSlices } from "../../ui/loading/in-slices.ts";
import { Loading } from "../../ui/loading/on-demand.tsx";
import { ErrorPage } from "../../ui/page/page.tsx";
import { readyFor, WhatIf } from "./what-if.tsx";
import "./replay.css";

interface ReplayProps {
  table: string;
  round: number;
  endedAt: number | null;
}

export function Replay({ table, round, endedAt }: ReplayProps): JSX.Element {
  const { answer, error } = useAnswer(() => loadRecord(table, round, endedAt), []);
  if (error) return <ErrorPage message={isNotFound(error) ? t("replay").noRound : explain(error)} />;
  if (!answer) return <Loading />;
  return (
    <Playback
      table={table}
      round={round}
      record={{ ...answer, names: answer.names.map((name) => shownName(table, name)) }}
    />
  );
}

type Mark = { step: number } & ({ kind: "stockOut" | "end" } | { kind: "chance"; chance: Chance });

/** In the order of play. */
function marksOf(moments: Moment[], chances: Chance[]): Mark[] {
  const stockOut = moments.findIndex(({ state }) => state.events.some(({ type }) => type === "stockOut"));
  const marks: Mark[] = [
    ...(stockOut < 0 ? [] : [{ kind: "stockOut", step: stockOut } as const]),
    ...chances.map((chance): Mark => ({ kind: "chance", step: chance.step, chance })),
    { kind: "end", step: moments.length - 1 },
  ];
  return marks.sort((a, b) => a.step - b.step);
}

/** A longer hand may have to scroll, and the keyboard must be able to scroll it. */
const SNUG_HAND = 9;

export function Hands({ moment }: { moment: Moment }): JSX.Element {
  return (
    <ul class="open-hands" data-container aria-label={t("replay").hands} style={{ "--hands": moment.hands.length }}>
      {moment.hands.map((hand, seat) => (
        <li>
          <Emblem seat={seat} />
          <bdi>{nameOf(moment.state.seats[seat])}</bdi>
          <div tabIndex={hand.length > SNUG_HAND ? 0 : undefined}>
            <Cards cards={sortedHand(hand).flatMap((card) => Array(copiesOf(card, hand)).fill(card))} />
          </div>
        </li>
      ))}
    </ul>
  );
}

export function captionOf(mark: Mark, { state }: Moment): string {
  if (mark.kind === "chance") return t("replay").couldGoOut(isolated(nameOf(state.seats[mark.chance.seat])));
  return mark.kind === "end" ? headline(state) : t().table.stockOut;
}

const STEP_MS = 1_500;
/** The marks' row takes as much room as this many hands. */
const MARKS_ROOM = 2;

interface Props {
  table: string;
  round: number;
  record: RoundRecord;
}

/** What has been opened in place of the replay. */
type Aside = { problem: Problem } | { scene: Scene };

function Playback({ table, round, record }: Props): JSX.Element {
  const link = useMemo(() => new RecordedLink(record, round), []);
  const { moments } = link;
  const { answer: reviewed } = useAnswer((wanted) => inSlices(review(record), wanted), []);
  const marks = useMemo(() => marksOf(moments, reviewed?.chances ?? []), [reviewed]);
  const step = useSignal(0);
  /** Several marks may share a step. */
  const visited = useSignal<Mark | null>(null);
  const playing = useSignal(false);
  const choosingSeat = useSignal(false);
  const aside = useSignal<Aside | null>(null);
  const last = moments.length - 1;
  const momentAt = (index: number): Moment => moments[index] as Moment;
  const { store } = useMemo(() => follow(link, momentAt(0).state), []);

  const go = (to: number, mark: Mark | null = null): void => {
    const wanted = Math.max(0, Math.min(last, to));
    batch(() => {
      step.value = wanted;
      visited.value = mark;
      if (wanted === last || mark) playing.value = false;
      link.seek(wanted);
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
  const show = (next: Aside | null): void =>
    batch(() => {
      playing.value = choosingSeat.value = false;
      aside.value = next;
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

  const { common, table: words } = t();
  const text = t("replay");
  const moment = momentAt(step.value);
  const players = { names: record.names, bots: botsIn(record) };
  const shared = { note: text.afterMove(step.value), onClose: () => show(null) };
  if (aside.value && "scene" in aside.value) return <WhatIf {...shared} {...aside.value} />;
  if (aside.value) return <TryIt {...shared} {...aside.value} wayOn={text.backToReplay} onWayOn={shared.onClose} />;
  const chooseSeat = (): void => {
    playing.value = false;
    choosingSeat.value = true;
  };
  const shownRound = step.value < last ? reviewed?.rounds[step.value] : undefined;
  const bar = (
    <>
      <IconButton icon="close" label={common.home} onClick={() => host().navigate("/")} />
      <p class="bar-title stacked">
        <b>{t().matches.replayOf(roundOfMatch(moment.state))}</b> <span>{text.step(step.value, last)}</span>
      </p>
      <LogButton />
      <Button disabled={!shownRound} onClick={chooseSeat} text={words.sitDown} />
      <Anchor class="button quiet" to={`/t/${table}?watch`}>
        {text.toTable}
      </Anchor>
    </>
  );
  return (
    <div style={{ "--hands": moment.hands.length + MARKS_ROOM }}>
      <Board store={store} bar={bar}>
        <div class="panel replay">
          <Hands moment={moment} />
          <div class="marked" data-repeats data-kind={mark?.kind}>
            <IconButton icon="repeat" label={text.previousMark} onClick={() => goToMark(-1)} />
            <b class="ending" aria-live="polite">
              {mark ? captionOf(mark, moment) : text.marks(marks.length)}
            </b>
            {mark?.kind === "chance" && (
              <Button
                kind="primary"
                onClick={() => show({ problem: problemOfChance(mark.chance, players) })}
                text={t("puzzles").tryIt}
              />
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
          {moment.state.seats.map((player, seat) => {
            const start = readyFor(seat, shownRound);
            return (
              <Button disabled={!start} onClick={() => start && show({ scene: { ...players, round: start, seat } })}>
                <Emblem seat={seat} /> <bdi>{nameOf(player)}</bdi>
              </Button>
            );
          })}
        </Dialog>
      )}
    </div>
  );
}
