/** A move of one's own, from any seat at any moment of a replay. */
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import {
  answererOf,
  cardsLeft,
  cardsShowing,
  play,
  type Round,
  seatAt,
  silentAnswer,
} from "../../worker/game/engine/index.ts";
import { t } from "../i18n/index.ts";
import { LocalScreen, VerdictPanel } from "../local/local-screen.tsx";
import { type Attempt, LocalTable, type Scene, withoutClocks } from "../local/local-table.ts";
import { replayText } from "./text.ts";

/** The round as that seat could move in it: every window that waits for someone else has run out. Null if that ends it. */
export function readyFor(seat: number, round: Round | undefined): Round | null {
  if (!round || round.outcome) return null;
  const window = round.windows.find((open) => answererOf(open) !== seat);
  if (!window) return withoutClocks(round);
  const answerer = answererOf(window);
  const verdict = play(round, answerer, silentAnswer(window, seatAt(round, answerer).hand), round.at);
  return verdict.status === "played" ? readyFor(seat, verdict.round) : null;
}

function effectOf({ before, move, after }: Attempt): string {
  const text = replayText();
  const change = (seat: number): [number, number] => [
    cardsShowing(seatAt(before, seat)),
    cardsLeft(seatAt(after, seat)),
  ];
  if (after.outcome?.winners.includes(before.seat)) return text.wouldWin;
  const own = text.ownCards(...change(before.seat));
  return move.type === "attack" ? `${own} ${text.theirCards(...change(move.target))}` : own;
}

export function WhatIf({ scene, note, onClose }: { scene: Scene; note: string; onClose: () => void }): JSX.Element {
  const tries = useSignal(0);
  const table = useMemo(() => new LocalTable(scene, (attempt) => attempt), [scene, tries.value]);
  const attempt = table.verdict.value;
  const text = replayText();
  return (
    <LocalScreen table={table} title={text.whatIf} note={note} task={text.playAnyMove} onClose={onClose}>
      {attempt && (
        <VerdictPanel
          right={attempt.after.outcome?.winners.includes(scene.seat) === true}
          text={effectOf(attempt)}
          button={t().common.retry}
          onClick={() => tries.value++}
        >
          <button type="button" class="button" onClick={onClose}>
            {text.backToReplay}
          </button>
        </VerdictPanel>
      )}
    </LocalScreen>
  );
}
