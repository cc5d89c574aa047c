import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { host } from "../../host.ts";
import { t } from "../../i18n/index.ts";
import { VerdictPanel } from "../../practice/coach.tsx";
import { NO_EFFORT, type Problem, type Progress } from "../../practice/problem.ts";
import { readPuzzleCode } from "../../practice/puzzle-code.ts";
import { SharePuzzle } from "../../practice/share-buttons.tsx";
import { type Lessons, Solving } from "../../practice/solving.tsx";
import { ErrorPage } from "../../ui/page/page.tsx";

/** "Can you find it?": a puzzle whose position is in its link. */
export function SharedPuzzle({ code, Lessons }: { code: string; Lessons: Lessons }): JSX.Element {
  const { trail, navigate, credential } = host();
  const problem = useMemo(() => {
    const puzzle = readPuzzleCode(code);
    if (typeof puzzle === "string") return puzzle;
    const { round, ...rest } = puzzle;
    return { ...rest, scene: { round, seat: 0, names: [credential().name, ...t().botNames] } } satisfies Problem;
  }, []);
  const text = t("ending");
  if (typeof problem === "string") return <ErrorPage message={text.damage[problem]} />;
  const progress = trail.read<Progress>("shared") ?? { ...NO_EFFORT, isSolved: false };
  const goHome = (): void => navigate("/");
  return (
    <Solving
      problem={problem}
      title={text.canYouFind}
      onClose={goHome}
      Lessons={Lessons}
      tip={problem.isGamble && <p class="tip">{text.gamble}</p>}
      effort={progress}
      onEffort={(effort) => trail.note("shared", effort)}
      isSolved={progress.isSolved}
      onSolved={() => trail.note("shared", { ...progress, isSolved: true })}
    >
      <VerdictPanel right text={text.found} button={text.playForReal} onClick={goHome}>
        <SharePuzzle round={problem.scene.round} seat={0} move={problem.answer} />
      </VerdictPanel>
    </Solving>
  );
}
