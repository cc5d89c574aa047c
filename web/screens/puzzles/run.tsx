import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { seeded } from "../../../worker/game/engine/index.ts";
import { secureRandom } from "../../../worker/game/protocol/ids.ts";
import { recipeFor, TOP_LEVEL } from "../../../worker/game/puzzles/levels.ts";
import { findPuzzle } from "../../../worker/game/puzzles/puzzle.ts";
import { THEMES, type Theme } from "../../../worker/game/puzzles/recipe.ts";
import { host } from "../../host.ts";
import { t } from "../../i18n/index.ts";
import { VerdictPanel } from "../../practice/coach.tsx";
import type { Progress } from "../../practice/problem.ts";
import { type Effort, HINTS, NO_EFFORT, type Problem, problemOf } from "../../practice/problem.ts";
import { type Lessons, Solving } from "../../practice/solving.tsx";
import { personal } from "../../storage/identity.ts";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { Button } from "../../ui/controls/words.tsx";
import { useAnswer } from "../../ui/loading/answers.ts";
import { inSlices } from "../../ui/loading/in-slices.ts";
import { Loading } from "../../ui/loading/on-demand.tsx";

type Choice = Theme | "mixed";

const CHOICES: Choice[] = ["mixed", ...THEMES];

/** In a mixed run. Above it, seeing which kind of move is needed is part of the puzzle. */
const LAST_LEVEL_WITH_TIPS = 7;

const levels = personal<Partial<Record<Choice, number>>>(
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

/** One puzzle of the run, and how it is going. The same seed makes it again after a reload. */
interface Turn extends Progress {
  choice: Choice;
  level: number;
  seed: number;
}

function newTurn(choice: Choice): Turn {
  return { ...NO_EFFORT, choice, level: levelOf(choice), seed: secureRandom() };
}

async function problemFor(
  { choice, level, seed }: Turn,
  wanted: AbortSignal,
): Promise<Problem & { theme: Theme | undefined }> {
  const random = seeded(seed);
  const recipe = recipeFor(level, choice === "mixed" ? null : choice, random);
  const puzzle = await inSlices(findPuzzle(recipe, random), wanted);
  return { ...problemOf(puzzle, host().credential().name), theme: recipe.themes[0] };
}

function hasFailed({ wrong, hints }: Effort): boolean {
  return wrong > 0 || hints === HINTS;
}

/** Puzzles without end. A clean answer goes up a level, a wrong one or a look at the answer goes down, and a hint stays. */
export function Run({ Lessons }: { Lessons: Lessons }): JSX.Element {
  const { trail, address, amend, goBack } = host();
  const first = useMemo(() => newTurn(CHOICES.find((name) => `#${name}` === address.peek().hash) ?? "mixed"), []);
  const turn = trail.read<Turn>("turn") ?? first;
  const { choice, level, seed } = turn;
  useLayoutEffect(() => trail.note("turn", turn), []);
  const [isChoosing, setChoosing] = useState(false);
  const { answer: problem } = useAnswer((wanted) => problemFor(turn, wanted), [seed]);
  const choose = (name: Choice): void => {
    amend({ hash: name });
    setChoosing(false);
    trail.note("turn", newTurn(name));
  };
  const text = t("puzzles");
  if (!problem) return <Loading />;

  const { theme } = problem;
  const tools = (
    <>
      <Button kind="quiet" aria-haspopup="dialog" onClick={() => setChoosing(true)} text={text.themesTitle} />
      {isChoosing && (
        <Dialog title={text.themesTitle} onClose={() => setChoosing(false)}>
          <div class="themes">
            {CHOICES.map((name) => (
              <Button aria-pressed={name === choice} onClick={() => choose(name)}>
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
      title={choice === "mixed" ? text.title : text.themes[choice]}
      note={text.level(level)}
      onClose={() => goBack("/")}
      tools={tools}
      Lessons={Lessons}
      tip={theme && (choice !== "mixed" || level <= LAST_LEVEL_WITH_TIPS) && <p class="tip">{text.tips[theme]}</p>}
      effort={turn}
      onEffort={(effort) => {
        trail.note("turn", { ...turn, ...effort });
        if (hasFailed(effort)) setLevel(choice, level - 1);
      }}
      isSolved={turn.isSolved}
      onSolved={() => {
        trail.note("turn", { ...turn, isSolved: true });
        if (turn.wrong + turn.hints === 0) setLevel(choice, level + 1);
      }}
    >
      <VerdictPanel
        right
        text={`${text.verdicts.right} ${text.nextLevel(levelOf(choice))}`}
        button={text.next}
        onClick={() => trail.note("turn", newTurn(choice))}
      />
    </Solving>
  );
}
