import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentType, JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { host } from "../host.ts";
import { t } from "../i18n/index.ts";
import { needsShortLesson } from "../storage/settings.ts";
import { Crib } from "../table/view/board.tsx";
import { useKeys } from "../table/view/keys.ts";
import { Icon, IconButton } from "../ui/art/icon.tsx";
import { Dialog } from "../ui/controls/dialog.tsx";
import { Button, Words } from "../ui/controls/words.tsx";
import { Coach, VerdictPanel } from "./coach.tsx";
import type { Progress } from "./problem.ts";
import { applyHints, type Effort, HINTS, hintText, NO_EFFORT, type Problem, tableFor, verdictText } from "./problem.ts";
import { SharePuzzle } from "./share-buttons.tsx";
import "./puzzles.css";

/** The lessons, for someone who comes to a puzzle without them. */
export type Lessons = ComponentType<{ label: string; onClose: () => void }>;

interface Props {
  problem: Problem;
  title: string;
  note?: string | undefined;
  onClose?: (() => void) | undefined;
  tools?: ComponentChildren;
  /** Offered to someone who has not done the short lesson. */
  Lessons?: Lessons | undefined;
  /** Shown over the water, until a move is made. */
  tip?: ComponentChildren;
  effort: Effort;
  onEffort: (effort: Effort) => void;
  /** It was solved before a reload, so its answer is played at once. */
  isSolved?: boolean | undefined;
  onSolved: () => void;
  /** The panel for a right answer. */
  children: ComponentChildren;
}

/** Tries at one problem, with hints, until one is right. */
export function Solving(props: Props): JSX.Element {
  const { problem, tools, Lessons, tip, effort, onEffort, isSolved, onSolved, children, ...bar } = props;
  const tries = useSignal(0);
  const [showsCrib, showCrib] = useState(false);
  const { trail } = host();
  const showsLessons = trail.read("lessons") !== undefined;
  const table = useMemo(() => tableFor(problem), [problem, tries.value]);
  const verdict = table.verdict.value;
  useLayoutEffect(() => applyHints(table, problem, effort.hints), [table, effort.hints]);
  useLayoutEffect(() => void (isSolved && table.move(problem.answer)), [table]);
  // It is noted before it is shown, so that no reload can come between.
  useLayoutEffect(() => {
    if (isSolved) return;
    if (verdict?.kind === "right") onSolved();
    else if (verdict) onEffort({ ...effort, wrong: effort.wrong + 1 });
  }, [verdict]);

  const isOpen = verdict === null && !showsCrib && !showsLessons;
  const hint = (): void => {
    if (effort.hints < HINTS) onEffort({ ...effort, hints: effort.hints + 1 });
  };
  useKeys((key) => {
    if (key === "G" && isOpen) hint();
    if (key === "?" && isOpen) showCrib(true);
    return key === "?";
  });

  const text = t("puzzles");
  const { common, table: words } = t();
  if (Lessons && showsLessons) return <Lessons label={text.backToPuzzle} onClose={() => trail.close("lessons")} />;
  const advice =
    Lessons && needsShortLesson() ? (
      <Button kind="lesson-offer tip" onClick={() => trail.open("lessons", true)} text={common.shortLesson} />
    ) : (
      tip
    );
  return (
    <Coach
      {...bar}
      table={table}
      offered={["sabotage"]}
      tools={
        <>
          {tools}
          <IconButton icon="help" label={words.crib} onClick={() => showCrib(true)} />
          {showsCrib && (
            <Dialog title={words.crib} wide onClose={() => showCrib(false)}>
              <Crib />
            </Dialog>
          )}
        </>
      }
      task={hintText(problem, effort.hints)}
      taskButton={
        verdict === null &&
        effort.hints < HINTS && (
          <Button onClick={hint}>
            <Icon name="suggest" /> <Words text={effort.hints < HINTS - 1 ? text.hint : text.showAnswer} />
          </Button>
        )
      }
      overlay={table.controller.store.plays.value.length === 0 && advice}
    >
      {verdict?.kind === "right"
        ? children
        : verdict && (
            <VerdictPanel
              right={false}
              text={verdictText(verdict)}
              button={common.retry}
              onClick={() => tries.value++}
            />
          )}
    </Coach>
  );
}

interface TryItProps {
  /** Tells it from the problem that was tried before it. */
  id: number;
  problem: Problem;
  note?: string | undefined;
  /** The words of the button that leads on from a right answer. */
  wayOn: string;
  onSolved?: () => void;
  onWayOn: () => void;
  onClose: () => void;
}

/** A chance that was missed in a real round, to be tried with no clock. */
export function TryIt({ id, wayOn, onSolved, onWayOn, ...props }: TryItProps): JSX.Element {
  const { trail } = host();
  const noted = trail.read<Progress & { id: number }>("try");
  const progress = noted?.id === id ? noted : { ...NO_EFFORT, id, isSolved: false };
  const { scene, answer } = props.problem;
  const solved = (): void => {
    trail.note("try", { ...progress, isSolved: true });
    onSolved?.();
  };
  const text = t("puzzles");
  return (
    <Solving
      {...props}
      title={text.tryIt}
      effort={progress}
      onEffort={(effort) => trail.note("try", effort)}
      isSolved={progress.isSolved}
      onSolved={solved}
    >
      <VerdictPanel right text={text.wouldHaveWon} button={wayOn} onClick={onWayOn}>
        <SharePuzzle round={scene.round} seat={scene.seat} move={answer} />
      </VerdictPanel>
    </Solving>
  );
}
