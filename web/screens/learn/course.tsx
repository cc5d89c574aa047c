import { untracked, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { host } from "../../host.ts";
import { t } from "../../i18n/index.ts";
import { Prose } from "../../practice/coach.tsx";
import { quickTable } from "../../session/destinations.ts";
import { stored } from "../../storage/entries.ts";
import { settings } from "../../storage/settings.ts";
import { Freighter } from "../../ui/art/harbour.tsx";
import { Alert, Words } from "../../ui/controls/words.tsx";
import { useTask } from "../../ui/loading/answers.ts";
import { Page } from "../../ui/page/page.tsx";
import { LessonScreen } from "./lesson-screen.tsx";
import { LESSON_NAMES, type LessonName, SHORT_LESSONS } from "./lessons.ts";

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

  const text = t("lessons");
  const goOn = (): void => {
    resting.value = null;
  };
  return (
    <Page name="centred" isGuide="learn">
      <Freighter load={1} />
      <h1>{text[resting.value]}</h1>
      <Prose text={text[`${resting.value}Note`]} />
      <Alert message={task.error} />
      <button
        type="button"
        class="button primary"
        aria-busy={task.busy}
        onClick={() => (play.find ? task.run(play.find, (go) => go()) : onClose())}
      >
        <Words text={play.text} />
      </button>
      <button type="button" class="button" onClick={goOn}>
        {resting.value === "enough" ? text.more : text.again}
      </button>
    </Page>
  );
}

/** The lessons as a page of their own, whose address names the lesson. */
export function Learn(): JSX.Element {
  const { address, amend, navigate } = host();
  const find = async (): Promise<() => void> => {
    const { id } = await quickTable();
    return () => navigate(`/t/${id}`);
  };
  return (
    <Course
      first={address.peek().hash.slice(1)}
      onLesson={(name) => amend({ hash: name })}
      play={{ text: t().home.playNow, find }}
      onClose={() => navigate("/")}
    />
  );
}
