import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Card } from "../../worker/game/engine/index.ts";
import { t } from "../i18n/index.ts";
import type { Practice } from "../session/practice.ts";
import type { OtherMove } from "../table/model/draft.ts";
import { OTHER_MOVES } from "../table/model/draft.ts";
import { Board } from "../table/view/board.tsx";
import { Controls } from "../table/view/controls.tsx";
import { playSounds } from "../table/view/sound.ts";
import { CardFace } from "../ui/art/card.tsx";
import { Icon, IconButton } from "../ui/art/icon.tsx";
import { Words } from "../ui/controls/words.tsx";
import "./coach.css";

interface VerdictProps {
  right: boolean;
  text: string;
  /** The way on, which takes the focus. */
  button: string;
  onClick: () => void;
  /** Other buttons. */
  children?: ComponentChildren;
}

export function VerdictPanel({ right, text, button, onClick, children }: VerdictProps): JSX.Element {
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => next.current?.focus({ preventScroll: true }), []);
  return (
    <div class="panel verdict" data-passed={right}>
      <Icon name={right ? "check" : "undo"} />
      <div role="alert">
        <Prose text={text} />
      </div>
      <div class="row">
        <button ref={next} type="button" class="button primary" onClick={onClick}>
          <Words text={button} />
        </button>
        {children}
      </div>
    </div>
  );
}

interface Props {
  table: Practice<unknown>;
  title: string;
  /** Small, beside the title. */
  note?: string | undefined;
  onClose?: (() => void) | undefined;
  /** Buttons for the bar. */
  tools?: ComponentChildren;
  /** What to do, and a button to go beside that. */
  task: string;
  taskButton?: ComponentChildren;
  offered?: readonly OtherMove[];
  overlay?: ComponentChildren;
  /** Takes the place of the controls once the table has a verdict. */
  children: ComponentChildren;
}

/** The real table view, under a bar that says what to do. */
export function Coach(props: Props): JSX.Element {
  const { table, title, note, onClose, tools, task, taskButton, offered = OTHER_MOVES, overlay, children } = props;
  const { controller } = table;
  controller.offered = offered;
  useEffect(() => {
    const unsubscribe = playSounds(controller.store);
    return () => {
      unsubscribe();
      table.close();
    };
  }, [table]);

  const bar = (
    <div class="coach">
      {onClose && <IconButton icon="close" label={t().common.close} onClick={onClose} />}
      <h2>
        <Words text={title} /> <small translate={false}>{note}</small>
      </h2>
      {tools}
      <div class="task">
        <div aria-live="polite">
          <Prose text={task} />
        </div>
        {taskButton}
      </div>
    </div>
  );
  return (
    <div class="coached">
      <Board key={table} store={controller.store} controller={controller} bar={bar} overlay={overlay}>
        {table.verdict.value === null ? <Controls controller={controller} /> : children}
      </Board>
    </div>
  );
}

/** A sentence in which each `[6H]` is drawn as that card, and each `*word*` is marked as one that is being explained. */
export function Prose({ text }: { text: string }): JSX.Element {
  const parts = text.split(/(\[\w\w\]|\*[^*]+\*)/).map((part, index) => {
    if (index % 2 === 0) return part;
    const inner = part.slice(1, -1);
    return part.startsWith("*") ? <dfn>{inner}</dfn> : <CardFace card={inner as Card} />;
  });
  return (
    <p key={text} class="prose" translate>
      {parts}
    </p>
  );
}
