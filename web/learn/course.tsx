import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { settings } from "../app/settings.ts";
import { stored } from "../app/storage.ts";
import { Prose } from "../local/prose.tsx";
import { Freighter } from "../ui/freighter.tsx";
import { Page } from "../ui/page.tsx";
import { useTask } from "../ui/task.ts";
import { Alert, Words } from "../ui/words.tsx";
import { LessonScreen } from "./lesson-screen.tsx";
import { LESSON_NAMES, type LessonName, SHORT_LESSONS } from "./lessons.ts";
import { lessonText } from "./text.ts";

/** The lesson to go on from. */
const bookmark = stored<string | null>("lesson", null, (value) => typeof value === "string");

export interface CourseProps {
  /** The button that leads from the lessons to a game. */
  play: { text: string; run: () => Promise<unknown> };
  onClose: () => void;
  /** A lesson to start at, in place of the one where the learner stopped. */
  first?: string;
  onLesson?: (name: LessonName) => void;
}

/** All the lessons in order, with a way to a game after the short lesson and after the last. */
export function Course({ play, onClose, first, onLesson }: CourseProps): JSX.Element {
  const indexOf = (name: unknown): number => LESSON_NAMES.indexOf(name as LessonName);
  const step = useSignal(indexOf(first) < 0 ? Math.max(0, indexOf(bookmark.peek())) : indexOf(first));
  const resting = useSignal<"enough" | "finished" | null>(null);
  const task = useTask();
  useEffect(() => {
    const name = LESSON_NAMES[step.value] as LessonName;
    bookmark.value = name;
    onLesson?.(name);
  }, [step.value]);

  const go = (to: number): void => {
    if (to === LESSON_NAMES.length) resting.value = "finished";
    else if (to === SHORT_LESSONS && step.value < to) resting.value = "enough";
    if (resting.value) settings.introduced.value = true;
    if (resting.value === "finished") settings.taught.value = true;
    step.value = to % LESSON_NAMES.length;
  };
  if (!resting.value) return <LessonScreen step={step.value} onStep={go} onClose={onClose} />;

  const text = lessonText();
  const goOn = (): void => {
    resting.value = null;
  };
  return (
    <Page name="centred" isGuide="learn">
      <Freighter load={1} />
      <h1>{text[resting.value]}</h1>
      <Prose text={text[`${resting.value}Note`]} />
      <Alert message={task.error} />
      <button type="button" class="button primary" aria-busy={task.busy} onClick={() => task.run(play.run)}>
        <Words text={play.text} />
      </button>
      <button type="button" class="button" onClick={goOn}>
        {resting.value === "enough" ? text.more : text.again}
      </button>
    </Page>
  );
}
