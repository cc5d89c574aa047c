import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { host } from "../../host.ts";
import { t } from "../../i18n/index.ts";
import { Coach, VerdictPanel } from "../../practice/coach.tsx";
import { IconButton } from "../../ui/art/icon.tsx";
import { LESSON_NAMES, LESSONS, type LessonName, lessonTable, SHORT_LESSONS } from "./lessons.ts";
import "./learn.css";

interface Props {
  /** Which lesson, from 0. */
  step: number;
  onStep: (step: number) => void;
  onClose: () => void;
}

export function LessonScreen({ step, onStep, onClose }: Props): JSX.Element {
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
      <button type="button" class="button quiet" onClick={() => onStep(step + 1)}>
        {text.skip}
      </button>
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
        only={LESSON_NAMES.slice(0, step + 1).flatMap((earlier) => LESSONS[earlier].teaches ?? [])}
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
