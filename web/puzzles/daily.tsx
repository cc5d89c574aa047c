import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { findDailyPuzzle } from "../../worker/game/puzzles/daily.ts";
import { isDate } from "../../worker/game/puzzles/dates.ts";
import { identity } from "../app/identity.ts";
import { embedded, guide } from "../app/router.ts";
import { t } from "../i18n/index.ts";
import { VerdictPanel } from "../local/local-screen.tsx";
import { afterPaint } from "../ui/after-paint.ts";
import { Anchor } from "../ui/anchor.tsx";
import { Copyable } from "../ui/copy.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Freighter } from "../ui/freighter.tsx";
import { Icon, IconButton } from "../ui/icon.tsx";
import { Page } from "../ui/page.tsx";
import { Calendar } from "./calendar.tsx";
import { dateText, dayOf, noteEffort, noteSolved, streaks, today } from "./days.ts";
import { inSlices, useFound } from "./in-slices.ts";
import { type Effort, NO_EFFORT, problemOf } from "./problem.ts";
import { Solving } from "./solving.tsx";
import { puzzleText } from "./text.ts";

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
}

/** It names no card and no port. */
function resultText(date: string): string {
  const { wrong, hints, onTime } = dayOf(date);
  const misses = wrong > MOST_SQUARES ? `🟥×${wrong}` : "🟥".repeat(wrong);
  const marks = [`${misses}🟩`, "💡".repeat(hints), onTime && date === today() ? `🔥${streaks().current}` : ""];
  return `${puzzleText().shareTitle} ${date}\n${marks.filter(Boolean).join(" ")}\n${origin}/daily/${date}`;
}

function Share({ date }: { date: string }): JSX.Element {
  const text = resultText(date);
  const { share } = t().room;
  return (
    <>
      <Copyable label={puzzleText().yourResult} text={text} rows={4} />
      {"share" in navigator && (
        <button type="button" class="button primary" onClick={() => navigator.share({ text }).catch(() => {})}>
          {share}
        </button>
      )}
    </>
  );
}

function OneDay({
  date,
  onDate,
  onSolved,
  onClose,
}: Props & Required<Pick<Props, "onDate">> & { date: string }): JSX.Element {
  const problem = useFound(async () => problemOf(await inSlices(findDailyPuzzle(date)), identity().name), [date]);
  /** Midnight may pass while they think. */
  const wasToday = useMemo(() => date === today(), []);
  const effort = useSignal<Effort>(dayOf(date).solved ? NO_EFFORT : dayOf(date));
  const dialog = useSignal<"days" | "share" | null>(null);
  const show = (name: "days" | "share" | null) => (): void => {
    dialog.value = name;
  };
  // The first date that a page formats takes as long as finding a puzzle does, so the puzzle is shown ahead of it.
  const isPainted = useSignal(false);
  useEffect(() => {
    afterPaint(() => {
      isPainted.value = problem !== null;
    });
  }, [problem]);
  const text = puzzleText();
  const { common, room } = t();
  if (!problem) return <p class="loading">{common.loading}</p>;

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
      <IconButton icon="calendar" label={text.pastDays} onClick={show("days")} />
      {dialog.value && (
        <Dialog title={dialog.value === "days" ? text.pastDays : text.yourResult} onClose={show(null)}>
          <div class="stack">
            <p>{text.streaks(current, best)}</p>
            {dialog.value === "days" && (
              <Calendar chosen={date} onChoose={(other) => (other === date ? show(null)() : onDate(other))} />
            )}
            {day.solved && <Share date={date} />}
          </div>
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
      offersLesson={!day.solved}
      tip={
        day.solved && (
          <button type="button" class="button advice" onClick={show("share")}>
            <Icon name="check" /> {text.seeResult}
          </button>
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
        onClick={show("share")}
      >
        <button type="button" class="button" onClick={show("days")}>
          {text.pastDays}
        </button>
        <Anchor class="button" to="/puzzles" beside={embedded || guide.value !== null}>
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
  const text = puzzleText();
  return (
    <Page name="centred">
      <Freighter load={0} />
      <h1>{text.daily}</h1>
      <p>{isDate(date.value) ? text.notYet(dateText(date.value, { dateStyle: "long" })) : text.badDate}</p>
      <button type="button" class="button primary" onClick={() => choose(today())}>
        {t().home.puzzle}
      </button>
    </Page>
  );
}
