import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { identity } from "../app/identity.ts";
import { t } from "../i18n/index.ts";
import { Board } from "../table/view/board.tsx";
import { Controls } from "../table/view/controls.tsx";
import { playSound } from "../table/view/sound.ts";
import { Icon, IconButton } from "../ui/icon.tsx";
import { Words } from "../ui/words.tsx";
import { LESSON_NAMES, LESSONS, type LessonName, SHORT_LESSONS } from "./lessons.ts";
import { LocalTable } from "./local-table.ts";
import { Prose } from "./prose.tsx";
import { lessonText } from "./text.ts";

interface VerdictProps {
  right: boolean;
  text: string;
  button: string;
  onClick: () => void;
}

function VerdictPanel({ right, text, button, onClick }: VerdictProps): JSX.Element {
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => next.current?.focus(), []);
  return (
    <div class="panel verdict" data-passed={right}>
      <Icon name={right ? "check" : "undo"} />
      <div role="alert">
        <Prose text={text} />
      </div>
      <button ref={next} type="button" class="button primary" onClick={onClick}>
        <Words text={button} />
      </button>
    </div>
  );
}

interface Props {
  /** Which lesson, from 0. */
  step: number;
  onStep: (step: number) => void;
  onClose: () => void;
}

/** One lesson, on the real table view. */
export function LessonScreen({ step, onStep, onClose }: Props): JSX.Element {
  const tries = useSignal(0);
  const name = LESSON_NAMES[step] as LessonName;
  const text = lessonText();
  const { common } = t();
  const table = useMemo(() => new LocalTable(LESSONS[name], [identity().name, ...text.opponents]), [name, tries.value]);
  const { controller } = table;
  useEffect(() => {
    const unsubscribe = controller.store.state.subscribe(playSound);
    return () => {
      unsubscribe();
      table.stop();
    };
  }, [table]);

  const { title, task, done } = text.each[name];
  const verdict = table.verdict.value;
  const taught = LESSON_NAMES.slice(0, step + 1).flatMap((earlier) => LESSONS[earlier].teaches ?? []);
  const bar = (
    <div class="coach">
      <IconButton icon="close" label={common.close} onClick={onClose} />
      <h2>
        <Words text={title} />{" "}
        <small>{text.progress(step + 1, step < SHORT_LESSONS ? SHORT_LESSONS : LESSON_NAMES.length)}</small>
      </h2>
      <span data-repeats>
        {step > 0 && <IconButton icon="back" label={text.previous} onClick={() => onStep(step - 1)} />}
      </span>
      <button type="button" class="button quiet" onClick={() => onStep(step + 1)}>
        {text.skip}
      </button>
      <div aria-live="polite">
        <Prose text={task} />
      </div>
    </div>
  );
  return (
    <div data-points-at={LESSONS[name].pointsAt}>
      <Board key={`${name} ${tries.value}`} store={controller.store} controller={controller} bar={bar}>
        {verdict === null && <Controls controller={controller} only={taught} />}
        {verdict === "right" && <VerdictPanel right text={done} button={text.next} onClick={() => onStep(step + 1)} />}
        {verdict && verdict !== "right" && (
          <VerdictPanel right={false} text={text.slips[verdict]} button={common.retry} onClick={() => tries.value++} />
        )}
      </Board>
    </div>
  );
}
