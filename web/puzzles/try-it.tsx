import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { VerdictPanel } from "../local/local-screen.tsx";
import { NO_EFFORT, type Problem } from "./problem.ts";
import { Solving } from "./solving.tsx";
import { puzzleText } from "./text.ts";

interface Props {
  problem: Problem;
  note?: string | undefined;
  /** The words of the button that leads on from a right answer. */
  wayOn: string;
  onSolved?: () => void;
  onWayOn: () => void;
  onClose: () => void;
}

/** A chance that was missed in a real round, to be tried with no clock. */
export function TryIt({ wayOn, onSolved = () => {}, onWayOn, ...props }: Props): JSX.Element {
  const effort = useSignal(NO_EFFORT);
  const text = puzzleText();
  return (
    <Solving
      {...props}
      title={text.tryIt}
      effort={effort.value}
      onEffort={(latest) => {
        effort.value = latest;
      }}
      onSolved={onSolved}
    >
      <VerdictPanel right text={text.wouldHaveWon} button={wayOn} onClick={onWayOn} />
    </Solving>
  );
}
