import { batch, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type Chance, review } from "../../../worker/game/puzzles/review.ts";
import { isNotFound } from "../../client/api.ts";
import type { RoundRecord } from "../../client/index.ts";
import { api, host } from "../../host.ts";
import { explain, isolated, nameOf, t } from "../../i18n/index.ts";
import { problemOfChance } from "../../practice/problem.ts";
import { SharePuzzle, ShareWin } from "../../practice/share-buttons.tsx";
import { TryIt } from "../../practice/solving.tsx";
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
  /** When its match ended, if it is one of the player's past matches. */
  endedAt?: number | undefined;
  /** Its Record, if that is not to be had from the server or the past matches. */
  load?: (() => Promise<RoundRecord>) | undefined;
  /** The move to open at. */
  move: number;
  onMove: (move: number) => void;
  /** Without it, the replay is open over its own table, and leads only back there. */
  onRound?: (round: number) => void;
  onClose: () => void;
}

export function Replay(props: ReplayProps): JSX.Element {
  const { table, round, endedAt, load = () => loadRecord(table, round, endedAt) } = props;
  const { answer, error } = useAnswer(load, []);
  if (error) return <ErrorPage message={isNotFound(error) ? t("replay").noRound : explain(error)} />;
  if (!answer) return <Loading />;
  return <Playback {...props} record={{ ...answer, names: answer.names.map((name) => shownName(table, name)) }} />;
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

/** Browsers stop taking changes to their history that come too fast: Safari after 100 in 30 s. */
const NOTE_EVERY_MS = 400;
const STEP_MS = 1_500;
/** The marks' row takes as much room as this many hands. */
const MARKS_ROOM = 2;

/** What has been opened in place of the replay: a seat's missed chance at this move, or any move from that seat. */
interface Trial {
  seat: number;
  isChance: boolean;
}

/** This and `ToTable` show only if they lead somewhere. */
function NextRound({ table, round, endedAt, onRound }: ReplayProps): JSX.Element | null {
  const { answer } = useAnswer(() => (onRound ? loadRecord(table, round + 1, endedAt) : null), []);
  return answer ? <Button kind="primary" onClick={() => onRound?.(round + 1)} text={t("replay").nextRound} /> : null;
}

function ToTable({ table }: { table: string }): JSX.Element | null {
  const { answer } = useAnswer(() => api().getTable(table), []);
  if (!answer?.seats.some(({ bot }) => bot === null)) return null;
  return (
    <Anchor class="button quiet" to={`/t/${table}?watch`}>
      {t("replay").toTable}
    </Anchor>
  );
}

function Playback({ record, ...props }: ReplayProps & { record: RoundRecord }): JSX.Element {
  const { table, round, move, onMove, onRound, onClose } = props;
  const { trail } = host();
  const link = useMemo(() => new RecordedLink(record, round), []);
  const { moments } = link;
  const { answer: reviewed } = useAnswer((wanted) => inSlices(review(record), wanted), []);
  const marks = useMemo(() => marksOf(moments, reviewed?.chances ?? []), [reviewed]);
  const last = moments.length - 1;
  const step = useSignal(Math.max(0, Math.min(last, move)));
  /** Several marks may share a step. */
  const visited = useSignal<Mark | null>(null);
  const playing = useSignal(false);
  const choosingSeat = useSignal(false);
  const trial = trail.read<Trial>("trial");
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
  const noting = useRef<{ at: number; timer?: ReturnType<typeof setTimeout> }>({ at: -Infinity });
  const noteMove = (): void => {
    clearTimeout(noting.current.timer);
    noting.current.at = performance.now();
    onMove(step.value);
  };
  /** The move is noted first, or it would be noted on whatever comes next. */
  const leaveFor = (next: () => void): void => {
    playing.value = choosingSeat.value = false;
    noteMove();
    next();
  };
  const show = (next: Trial | null): void => leaveFor(() => (next ? trail.open("trial", next) : trail.close("trial")));
  useEffect(() => link.seek(step.value), []);
  useLayoutEffect(() => {
    const wait = noting.current.at + NOTE_EVERY_MS - performance.now();
    if (wait > 0) noting.current.timer = setTimeout(noteMove, wait);
    else if (step.value !== move) noteMove();
    return () => clearTimeout(noting.current.timer);
  }, [step.value]);
  useEffect(() => {
    const timer = playing.value ? setInterval(() => go(step.value + 1), STEP_MS) : undefined;
    return () => clearInterval(timer);
  }, [playing.value]);
  useKeys((key) => {
    if (trial) return false;
    const by = { ArrowRight: 1, ArrowLeft: -1 }[key];
    if (by) go(step.value + (document.dir === "rtl" ? -by : by));
    else if (key === "ArrowDown" || key === "ArrowUp") goToMark(key === "ArrowDown" ? 1 : -1);
    return key.startsWith("Arrow");
  });

  const { common, table: words } = t();
  const text = t("replay");
  const moment = momentAt(step.value);
  const shownRound = step.value < last ? reviewed?.rounds[step.value] : undefined;
  const opened = useMemo(() => {
    if (!trial) return null;
    const players = { names: record.names, bots: botsIn(record) };
    const chance = reviewed?.chances.find((other) => other.step === step.value && other.seat === trial.seat);
    if (trial.isChance) return chance && { problem: problemOfChance(chance, players) };
    const start = readyFor(trial.seat, shownRound);
    return start && { scene: { ...players, round: start, seat: trial.seat } };
  }, [trial?.seat, trial?.isChance, reviewed]);
  const shared = { note: text.afterMove(step.value), onClose: () => show(null) };
  if (trial && !reviewed) return <Loading />;
  if (opened?.scene) return <WhatIf {...shared} scene={opened.scene} />;
  if (opened?.problem)
    return (
      <TryIt {...shared} id={step.value} problem={opened.problem} wayOn={text.backToReplay} onWayOn={shared.onClose} />
    );
  const chooseSeat = (): void => {
    playing.value = false;
    choosingSeat.value = true;
  };
  const bar = (
    <>
      <IconButton icon="close" label={common.close} onClick={() => leaveFor(onClose)} />
      <p class="bar-title stacked">
        <b>{text.title(roundOfMatch(moment.state))}</b> <span>{text.step(step.value, last)}</span>
      </p>
      <LogButton />
      <Button disabled={!shownRound} onClick={chooseSeat} text={words.sitDown} />
      {onRound && <ToTable table={table} />}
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
                onClick={() => show({ seat: mark.chance.seat, isChance: true })}
                text={t("puzzles").tryIt}
              />
            )}
            {mark?.kind === "chance" && (
              <SharePuzzle round={mark.chance.round} seat={mark.chance.seat} move={mark.chance.way} />
            )}
            {mark?.kind === "end" && <ShareWin record={record} table={props.load ? null : table} round={round} />}
            {mark?.kind === "end" && <NextRound {...props} />}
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
          {moment.state.seats.map((player, seat) => (
            <Button disabled={!readyFor(seat, shownRound)} onClick={() => show({ seat, isChance: false })}>
              <Emblem seat={seat} /> <bdi>{nameOf(player)}</bdi>
            </Button>
          ))}
        </Dialog>
      )}
    </div>
  );
}
