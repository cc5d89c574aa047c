import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { findDailyPuzzle } from "../../../worker/game/puzzles/daily.ts";
import { isDate } from "../../../worker/game/puzzles/dates.ts";
import { host, urlOf } from "../../host.ts";
import { t } from "../../i18n/index.ts";
import { VerdictPanel } from "../../practice/coach.tsx";
import { type Effort, NO_EFFORT, problemOf } from "../../practice/problem.ts";
import { type Lessons, Solving } from "../../practice/solving.tsx";
import { Freighter } from "../../ui/art/harbour.tsx";
import { Icon, IconButton } from "../../ui/art/icon.tsx";
import { Anchor } from "../../ui/controls/anchor.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { Button } from "../../ui/controls/words.tsx";
import { useAnswer } from "../../ui/loading/answers.ts";
import { afterPaint, inSlices } from "../../ui/loading/in-slices.ts";
import { Loading } from "../../ui/loading/on-demand.tsx";
import { shownGuide } from "../../ui/page/guide.tsx";
import { Page } from "../../ui/page/page.tsx";
import { Copyable } from "../../ui/page/sharing.tsx";
import { Calendar } from "./calendar.tsx";
import { dateText, dayOf, noteEffort, noteSolved, streaks, today } from "./days.ts";

const MOST_SQUARES = 5;
const SHORT_DATE = { weekday: "short", day: "numeric", month: "short" } as const;

interface Solved {
  date: string;
  tries: number;
  hints: number;
  streak: number;
}

interface Props {
  /** Today's, unless given. It need not be a real date. */
  date?: string | undefined;
  onDate?: (date: string) => void;
  onSolved?: (solved: Solved) => void;
  onClose?: () => void;
  Lessons: Lessons;
}

/** It names no card and no port. */
function resultText(date: string): string {
  const { wrong, hints, onTime } = dayOf(date);
  const misses = wrong > MOST_SQUARES ? `🟥×${wrong}` : "🟥".repeat(wrong);
  const marks = [`${misses}🟩`, "💡".repeat(hints), onTime && date === today() ? `🔥${streaks().current}` : ""];
  return `${t("puzzles").shareTitle} ${date}\n${marks.filter(Boolean).join(" ")}\n${urlOf(`/daily/${date}`)}`;
}

function Share({ date }: { date: string }): JSX.Element {
  const text = resultText(date);
  const { share } = host();
  return (
    <>
      <Copyable label={t("puzzles").yourResult} text={text} rows={4} />
      {share && <Button kind="primary" onClick={() => share({ text })} text={t().room.share} />}
    </>
  );
}

function OneDay({
  date,
  onDate,
  onSolved,
  onClose,
  Lessons,
}: Props & Required<Pick<Props, "onDate">> & { date: string }): JSX.Element {
  const { answer: problem } = useAnswer(
    async (wanted) => problemOf(await inSlices(findDailyPuzzle(date), wanted), host().credential().name),
    [date],
  );
  /** Midnight may pass while they think. */
  const wasToday = useMemo(() => date === today(), []);
  const effort = useSignal<Effort>(dayOf(date).solved ? NO_EFFORT : dayOf(date));
  const [dialog, show] = useState<"days" | "share" | null>(null);
  // The first date that a page formats takes as long as finding a puzzle does, so the puzzle is shown ahead of it.
  const isPainted = useSignal(false);
  useEffect(() => {
    afterPaint(() => {
      isPainted.value = problem !== undefined;
    });
  }, [problem]);
  const text = t("puzzles");
  const { room } = t();
  if (!problem) return <Loading />;

  const { current, best } = streaks();
  const day = dayOf(date);
  const year = date.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  const solved = (): void => {
    noteSolved(date, wasToday || date === today());
    const { wrong, hints } = dayOf(date);
    onSolved?.({ date, tries: wrong + 1, hints, streak: streaks().current });
  };
  const tools = (
    <>
      <IconButton icon="calendar" label={text.pastDays} onClick={() => show("days")} />
      {dialog && (
        <Dialog title={dialog === "days" ? text.pastDays : text.yourResult} onClose={() => show(null)}>
          <p>{text.streaks(current, best)}</p>
          {dialog === "days" && (
            <Calendar chosen={date} onChoose={(other) => (other === date ? show(null) : onDate(other))} />
          )}
          {day.solved && <Share date={date} />}
        </Dialog>
      )}
    </>
  );
  return (
    <Solving
      problem={problem}
      title={text.daily}
      note={isPainted.value ? dateText(date, { ...SHORT_DATE, year }) + (day.solved ? ` · ${text.solved}` : "") : ""}
      onClose={onClose}
      tools={tools}
      Lessons={day.solved ? undefined : Lessons}
      tip={
        day.solved && (
          <Button kind="advice" onClick={() => show("share")}>
            <Icon name="check" /> {text.seeResult}
          </Button>
        )
      }
      effort={effort.value}
      onEffort={(next) => {
        effort.value = next;
        noteEffort(date, next);
      }}
      onSolved={solved}
    >
      <VerdictPanel
        right
        text={`${text.verdicts.right} ${day.onTime && current > 0 ? text.streak(current) : ""}`}
        button={room.share}
        onClick={() => show("share")}
      >
        <Button onClick={() => show("days")} text={text.pastDays} />
        <Anchor class="button" to="/puzzles" beside={shownGuide() !== null}>
          {t().home.morePuzzles}
        </Anchor>
      </VerdictPanel>
    </Solving>
  );
}

/** The daily puzzle, with its calendar of other days. */
export function Daily({ date: asked, onDate, ...props }: Props): JSX.Element {
  const date = useSignal(asked ?? today());
  const choose = (other: string): void => {
    date.value = other;
    onDate?.(other);
  };
  // A journey west can make a day that they have open, or have solved, tomorrow again.
  const isOut = useMemo(() => isDate(date.value) && (date.value <= today() || dayOf(date.value).solved), [date.value]);
  if (isOut) {
    return <OneDay key={date.value} date={date.value} onDate={choose} {...props} />;
  }
  const text = t("puzzles");
  return (
    <Page name="centred">
      <Freighter load={0} />
      <h1>{text.daily}</h1>
      <p>{isDate(date.value) ? text.notYet(dateText(date.value, { dateStyle: "long" })) : text.badDate}</p>
      <Button kind="primary" onClick={() => choose(today())} text={t().home.puzzle} />
    </Page>
  );
}
