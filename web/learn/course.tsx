import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { identity } from "../app/identity.ts";
import { t } from "../i18n/index.ts";
import { Board } from "../table/view/board.tsx";
import { Controls } from "../table/view/controls.tsx";
import { Icon, IconButton } from "../ui/icon.tsx";
import { Words } from "../ui/words.tsx";
import { LESSONS, type LessonName, QUICK_LESSONS } from "./lessons.ts";
import { LocalTable } from "./local-table.ts";
import { Prose } from "./prose.tsx";

interface VerdictProps {
  passed: boolean;
  text: string;
  button: string;
  onClick: () => void;
}

function Verdict({ passed, text, button, onClick }: VerdictProps): JSX.Element {
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => next.current?.focus(), []);
  return (
    <div class="panel verdict" data-passed={passed}>
      <Icon name={passed ? "check" : "undo"} />
      <p role="alert">
        <Words text={text} />
      </p>
      <button ref={next} type="button" class="button primary" onClick={onClick}>
        <Words text={button} />
      </button>
    </div>
  );
}

interface CourseProps {
  names: LessonName[];
  first?: string;
  onLesson?: (name: LessonName) => void;
  onFinish: () => void;
  onQuit: () => void;
}

/** Some lessons, one after another, on the real table view. */
export function Course({ names, first, onLesson, onFinish, onQuit }: CourseProps): JSX.Element | null {
  const step = useSignal(Math.max(0, names.indexOf(first as LessonName)));
  const tries = useSignal(0);
  const name = names[step.value] as LessonName;
  const { learn, lessons, common } = t();
  const table = useMemo(() => new LocalTable(LESSONS[name], [identity().name, learn.opponent]), [name, tries.value]);
  useEffect(() => {
    onLesson?.(name);
    return () => table.stop();
  }, [table]);

  const advance = (): void => {
    if (step.value + 1 < names.length) step.value++;
    else onFinish();
  };
  const { controller } = table;
  const { title, task, done } = lessons[name];
  const verdict = table.verdict.value;

  const bar = (
    <div class="coach">
      <IconButton icon="close" label={common.close} onClick={onQuit} />
      <h2>
        {title} <small>{learn.progress(step.value + 1, names.length)}</small>
      </h2>
      <button type="button" class="button quiet" onClick={advance}>
        {learn.skip}
      </button>
      <div aria-live="polite">
        <div key={task} translate>
          <Prose text={task} />
        </div>
      </div>
    </div>
  );
  return (
    <Board store={controller.store} controller={controller} bar={bar}>
      {verdict === null && <Controls controller={controller} />}
      {verdict === "passed" && <Verdict passed text={done} button={learn.next} onClick={advance} />}
      {verdict === "failed" && (
        <Verdict passed={false} text={learn.again} button={common.retry} onClick={() => tries.value++} />
      )}
    </Board>
  );
}

export function QuickLesson({ onDone }: { onDone: () => void }): JSX.Element {
  return <Course names={QUICK_LESSONS} onFinish={onDone} onQuit={onDone} />;
}
