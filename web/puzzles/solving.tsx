import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { needsShortLesson } from "../app/settings.ts";
import { t } from "../i18n/index.ts";
import { Crib } from "../learn/crib.tsx";
import { LocalScreen, VerdictPanel } from "../local/local-screen.tsx";
import { useKeys } from "../table/view/keys.ts";
import { Dialog } from "../ui/dialog.tsx";
import { Icon, IconButton } from "../ui/icon.tsx";
import { onDemand } from "../ui/on-demand.tsx";
import { Words } from "../ui/words.tsx";
import { applyHints, type Effort, HINTS, hintText, type Problem, tableFor, verdictText } from "./problem.ts";
import { puzzleText } from "./text.ts";
import "./puzzles.css";

const Course = onDemand(async () => (await import("../learn/course.tsx")).Course);

interface Props {
  problem: Problem;
  title: string;
  note?: string | undefined;
  onClose?: (() => void) | undefined;
  tools?: ComponentChildren;
  /** Someone who has not done the short lesson is offered it. */
  offersLesson?: boolean;
  /** Shown over the water, until a move is made. */
  tip?: ComponentChildren;
  effort: Effort;
  onEffort: (effort: Effort) => void;
  onSolved: () => void;
  /** The panel for a right answer. */
  children: ComponentChildren;
}

/** Tries at one problem, with hints, until one is right. */
export function Solving(props: Props): JSX.Element {
  const { problem, tools, offersLesson, tip, effort, onEffort, onSolved, children, ...bar } = props;
  const tries = useSignal(0);
  const showing = useSignal<"crib" | "lesson" | null>(null);
  const show = (what: "crib" | "lesson" | null) => (): void => {
    showing.value = what;
  };
  const table = useMemo(() => tableFor(problem), [problem, tries.value]);
  const verdict = table.verdict.value;
  useLayoutEffect(() => applyHints(table, problem, effort.hints), [table, effort.hints]);
  useEffect(() => {
    if (verdict?.kind === "right") onSolved();
    else if (verdict) onEffort({ ...effort, wrong: effort.wrong + 1 });
  }, [verdict]);

  const isOpen = verdict === null && showing.value === null;
  const hint = (): void => {
    if (effort.hints < HINTS) onEffort({ ...effort, hints: effort.hints + 1 });
  };
  useKeys((key) => {
    if (key === "G" && isOpen) hint();
    if (key === "?" && isOpen) show("crib")();
    return key === "?";
  });

  const text = puzzleText();
  const { common, table: words } = t();
  if (showing.value === "lesson") {
    return <Course play={{ text: text.backToPuzzle, run: async () => show(null)() }} onClose={show(null)} />;
  }
  const advice =
    offersLesson && needsShortLesson() ? (
      <button type="button" class="button lesson-offer advice" onClick={show("lesson")}>
        {common.shortLesson}
      </button>
    ) : (
      tip
    );
  return (
    <LocalScreen
      {...bar}
      table={table}
      only={["sabotage"]}
      tools={
        <>
          {tools}
          <IconButton icon="help" label={words.crib} onClick={show("crib")} />
          {showing.value === "crib" && (
            <Dialog title={words.crib} wide onClose={show(null)}>
              <Crib />
            </Dialog>
          )}
        </>
      }
      task={hintText(problem, effort.hints)}
      taskButton={
        verdict === null &&
        effort.hints < HINTS && (
          <button type="button" class="button" onClick={hint}>
            <Icon name="suggest" /> <Words text={effort.hints < HINTS - 1 ? text.hint : text.showAnswer} />
          </button>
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
    </LocalScreen>
  );
}
