import { untracked, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { host } from "../../host.ts";
import { t } from "../../i18n/index.ts";
import { Coach, Prose, VerdictPanel } from "../../practice/coach.tsx";
import { quickTable } from "../../session/destinations.ts";
import { outage } from "../../session/outage.ts";
import { keepProfileFresh } from "../../session/profile.ts";
import { stored } from "../../storage/entries.ts";
import { settings } from "../../storage/settings.ts";
import { Freighter } from "../../ui/art/harbour.tsx";
import { IconButton } from "../../ui/art/icon.tsx";
import { Alert, Button } from "../../ui/controls/words.tsx";
import { useTask } from "../../ui/loading/answers.ts";
import { Page } from "../../ui/page/page.tsx";
import { LESSON_NAMES, LESSONS, type LessonName, lessonTable, SHORT_LESSONS } from "./lessons.ts";
import "./learn.css";

/** The lesson to go on from. */
const bookmark = stored<string | null>("lesson", null, (value) => typeof value === "string");

export interface CourseProps {
  /** The button that leads from the lessons to a game. It finds one, and gives the way there. */
  play: { text: string; find?: () => Promise<() => void> };
  onClose: () => void;
  /** A lesson to start at, in place of the one where the learner stopped. */
  first?: string;
  onLesson?: (name: LessonName) => void;
}

/** All the lessons in order, with a way to a game after the short lesson and after the last. */
export function Course({ play, onClose, first, onLesson }: CourseProps): JSX.Element {
  const indexOf = (name: unknown): number => LESSON_NAMES.indexOf(name as LessonName);
  const step = useSignal(indexOf(first) < 0 ? Math.max(0, indexOf(untracked(() => bookmark.value))) : indexOf(first));
  const { trail } = host();
  const resting = trail.read<"enough" | "finished">("resting");
  const task = useTask();
  useLayoutEffect(() => {
    const name = LESSON_NAMES[step.value] as LessonName;
    bookmark.value = name;
    onLesson?.(name);
  }, [step.value]);

  const go = (to: number): void => {
    const rest =
      to === LESSON_NAMES.length ? "finished" : to === SHORT_LESSONS && step.value < to ? "enough" : undefined;
    trail.note("resting", rest);
    if (rest) settings.introduced.value = true;
    if (rest === "finished") settings.taught.value = true;
    step.value = to % LESSON_NAMES.length;
  };
  if (!resting) return <LessonScreen step={step.value} onStep={go} onClose={onClose} />;

  const text = t("lessons");

  return (
    <Page name="centred" isGuide="learn">
      <Freighter load={1} />
      <h1>{text[resting]}</h1>
      <Prose text={text[`${resting}Note`]} />
      <Alert message={task.error} />
      <Button
        kind="primary"
        aria-busy={task.busy}
        onClick={() => (play.find ? task.run(play.find, (go) => go()) : onClose())}
        text={play.text}
      />
      <Button onClick={() => trail.note("resting", undefined)} text={resting === "enough" ? text.more : text.again} />
    </Page>
  );
}

/** The lessons as a page of their own, whose address names the lesson. */
export function Learn(): JSX.Element {
  const { address, amend, navigate, goBack } = host();
  const find = async (): Promise<() => void> => {
    const { id } = await quickTable();
    return () => navigate(`/t/${id}`);
  };
  useEffect(keepProfileFresh, []);
  const sail = async (): Promise<() => void> => () => navigate("/voyage");
  return (
    <Course
      first={address.peek().hash.slice(1)}
      onLesson={(name) => amend({ hash: name })}
      play={outage.value ? { text: t().home.voyage, find: sail } : { text: t().home.playNow, find }}
      onClose={() => goBack("/")}
    />
  );
}

interface LessonProps {
  /** Which lesson, from 0. */
  step: number;
  onStep: (step: number) => void;
  onClose: () => void;
}

function LessonScreen({ step, onStep, onClose }: LessonProps): JSX.Element {
  const tries = useSignal(0);
  const name = LESSON_NAMES[step] as LessonName;
  const text = t("lessons");
  const table = useMemo(
    () => lessonTable(LESSONS[name], [host().credential().name, ...text.opponents]),
    [name, tries.value],
  );
  const { title, task, done } = text.each[name];
  const verdict = table.verdict.value;
  const tools = (
    <>
      <span data-repeats>
        {step > 0 && <IconButton icon="back" label={text.previous} onClick={() => onStep(step - 1)} />}
      </span>
      <Button kind="quiet" onClick={() => onStep(step + 1)} text={text.skip} />
    </>
  );
  return (
    <div class="lesson" data-points-at={LESSONS[name].pointsAt}>
      <Coach
        table={table}
        title={title}
        note={text.progress(step + 1, step < SHORT_LESSONS ? SHORT_LESSONS : LESSON_NAMES.length)}
        onClose={onClose}
        tools={tools}
        task={task}
        offered={LESSON_NAMES.slice(0, step + 1).flatMap((earlier) => LESSONS[earlier].teaches ?? [])}
      >
        {verdict === "right" && <VerdictPanel right text={done} button={text.next} onClick={() => onStep(step + 1)} />}
        {verdict && verdict !== "right" && (
          <VerdictPanel
            right={false}
            text={text.slips[verdict]}
            button={t().common.retry}
            onClick={() => tries.value++}
          />
        )}
      </Coach>
    </div>
  );
}
