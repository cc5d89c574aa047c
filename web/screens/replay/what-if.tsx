/** A move of one's own, from any seat at any moment of a replay. */

import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { answererOf, cardsShowing, play, type Round, seatAt, silentAnswer } from "../../../worker/game/engine/index.ts";
import { t } from "../../i18n/index.ts";
import { Coach, VerdictPanel } from "../../practice/coach.tsx";
import { Practice, type Scene, type Trial, withoutClocks } from "../../session/practice.ts";
import { Button } from "../../ui/controls/words.tsx";

/** The round as that seat could move in it: every window that waits for someone else has run out. Null if that ends it. */
export function readyFor(seat: number, round: Round | undefined): Round | null {
  if (!round || round.outcome) return null;
  const window = round.windows.find((open) => answererOf(open) !== seat);
  if (!window) return withoutClocks(round);
  const answerer = answererOf(window);
  const verdict = play(round, answerer, silentAnswer(window, seatAt(round, answerer).hand), round.at);
  return verdict.status === "played" ? readyFor(seat, verdict.round) : null;
}

function effectOf({ before, move, after }: Trial): string {
  const text = t("replay");
  const change = (seat: number): [number, number] => [
    cardsShowing(seatAt(before, seat)),
    cardsShowing(seatAt(after, seat)),
  ];
  if (after.winners?.includes(before.seat)) return text.wouldWin;
  const own = text.ownCards(...change(before.seat));
  return move.type === "attack" ? `${own} ${text.theirCards(...change(move.target))}` : own;
}

export function WhatIf({ scene, note, onClose }: { scene: Scene; note: string; onClose: () => void }): JSX.Element {
  const tries = useSignal(0);
  const table = useMemo(() => new Practice(scene, (trial) => trial), [scene, tries.value]);
  const trial = table.verdict.value;
  const text = t("replay");
  return (
    <Coach table={table} title={text.whatIf} note={note} task={text.playAnyMove} onClose={onClose}>
      {trial && (
        <VerdictPanel
          right={trial.after.winners?.includes(scene.seat) === true}
          text={effectOf(trial)}
          button={t().common.retry}
          onClick={() => tries.value++}
        >
          <Button onClick={onClose} text={text.backToReplay} />
        </VerdictPanel>
      )}
    </Coach>
  );
}
