import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { secureRandom } from "../../../worker/game/protocol/ids.ts";
import { recipeFor, TOP_LEVEL } from "../../../worker/game/puzzles/levels.ts";
import { findPuzzle } from "../../../worker/game/puzzles/puzzle.ts";
import { THEMES, type Theme } from "../../../worker/game/puzzles/recipe.ts";
import { host } from "../../host.ts";
import { t } from "../../i18n/index.ts";
import { VerdictPanel } from "../../practice/coach.tsx";
import { type Effort, HINTS, NO_EFFORT, type Problem, problemOf } from "../../practice/problem.ts";
import { type Lessons, Solving } from "../../practice/solving.tsx";
import { stored } from "../../storage/entries.ts";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { Button } from "../../ui/controls/words.tsx";
import { useAnswer } from "../../ui/loading/answers.ts";
import { inSlices } from "../../ui/loading/in-slices.ts";
import { Loading } from "../../ui/loading/on-demand.tsx";

type Choice = Theme | "mixed";

const CHOICES: Choice[] = ["mixed", ...THEMES];

/** In a mixed run. Above it, seeing which kind of move is needed is part of the puzzle. */
const LAST_LEVEL_WITH_TIPS = 7;

const levels = stored<Partial<Record<Choice, number>>>(
  "puzzleLevels",
  {},
  (value) => typeof value === "object" && value !== null,
);

function levelOf(choice: Choice): number {
  return Math.max(1, Math.min(TOP_LEVEL, Math.round(Number(levels.value[choice])) || 1));
}

function setLevel(choice: Choice, level: number): void {
  levels.value = { ...levels.value, [choice]: Math.max(1, Math.min(TOP_LEVEL, level)) };
}

async function nextProblem(
  choice: Choice,
  wanted: AbortSignal,
): Promise<Problem & { level: number; theme: Theme | undefined }> {
  const level = levelOf(choice);
  const recipe = recipeFor(level, choice === "mixed" ? null : choice, secureRandom);
  const puzzle = await inSlices(findPuzzle(recipe, secureRandom), wanted);
  return { ...problemOf(puzzle, host().credential().name), level, theme: recipe.themes[0] };
}

function hasFailed({ wrong, hints }: Effort): boolean {
  return wrong > 0 || hints === HINTS;
}

/** Puzzles without end. A clean answer goes up a level, a wrong one or a look at the answer goes down, and a hint stays. */
export function Run({ Lessons }: { Lessons: Lessons }): JSX.Element {
  const choice = useSignal(CHOICES.find((name) => `#${name}` === host().address.peek().hash) ?? "mixed");
  const count = useSignal(0);
  const effort = useSignal(NO_EFFORT);
  const [isChoosing, setChoosing] = useState(false);
  const { answer: problem } = useAnswer((wanted) => nextProblem(choice.value, wanted), [choice.value, count.value]);
  const next = (): void => {
    effort.value = NO_EFFORT;
    count.value++;
  };
  const choose = (name: Choice): void => {
    host().amend({ hash: name });
    choice.value = name;
    setChoosing(false);
    next();
  };
  const text = t("puzzles");
  if (!problem) return <Loading />;

  const { level, theme } = problem;
  const tools = (
    <>
      <Button kind="quiet" aria-haspopup="dialog" onClick={() => setChoosing(true)} text={text.themesTitle} />
      {isChoosing && (
        <Dialog title={text.themesTitle} onClose={() => setChoosing(false)}>
          <div class="themes">
            {CHOICES.map((name) => (
              <Button aria-pressed={name === choice.value} onClick={() => choose(name)}>
                {text.themes[name]} <small>{text.level(levelOf(name))}</small>
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
  return (
    <Solving
      problem={problem}
      title={choice.value === "mixed" ? text.title : text.themes[choice.value]}
      note={text.level(level)}
      onClose={() => host().navigate("/")}
      tools={tools}
      Lessons={Lessons}
      tip={
        theme && (choice.value !== "mixed" || level <= LAST_LEVEL_WITH_TIPS) && <p class="advice">{text.tips[theme]}</p>
      }
      effort={effort.value}
      onEffort={(latest) => {
        effort.value = latest;
        if (hasFailed(latest)) setLevel(choice.value, level - 1);
      }}
      onSolved={() => effort.value === NO_EFFORT && setLevel(choice.value, level + 1)}
    >
      <VerdictPanel
        right
        text={`${text.verdicts.right} ${text.nextLevel(levelOf(choice.value))}`}
        button={text.next}
        onClick={next}
      />
    </Solving>
  );
}
