/** "You can go out!": who is told, and until when. */
import type { JSX } from "preact";
import { forecast } from "../../worker/game/engine/index.ts";
import { settings } from "../app/settings.ts";
import { stored } from "../app/storage.ts";
import type { State } from "../client/index.ts";
import { t } from "../i18n/index.ts";
import type { SeatController } from "../table/model/controller.ts";
import { moveOf } from "../table/model/draft.ts";

const WINS_TO_OUTGROW = 3;

/** One up for each win that the player found alone, and one down for each that they were shown. */
const ownWins = stored("ownWins", 0, Number.isInteger);

export function countOwnWin({ events, reason, winners, botWinners, you: { seat } }: State, wasHint: boolean): void {
  const wentOut = seat !== null && reason === "out" && winners?.includes(seat) && !botWinners?.includes(seat);
  if (!wentOut || !events.some(({ type }) => type === "end") || ownWins.value >= WINS_TO_OUTGROW) return;
  ownWins.value = Math.max(0, ownWins.value + (wasHint ? -1 : 1));
}

export function isCueDue({ suggestions }: SeatController): boolean {
  const choice = settings.winCue.value;
  const isWanted = choice === "auto" ? ownWins.value < WINS_TO_OUTGROW : choice === "on";
  return isWanted && suggestions.wayOut.value !== undefined;
}

export function WinCue({ controller }: { controller: SeatController }): JSX.Element {
  const { table } = t();
  const sight = controller.sender.sight.value;
  const move = moveOf(controller.builder.draft.value);
  const isLaidOut = sight && move?.type === "attack" && forecast(sight, move).wins === "yes";
  return (
    <div class="cue" role="alert" translate>
      {isLaidOut ? (
        <p>{table.sendIt}</p>
      ) : (
        <button type="button" onClick={() => controller.suggestions.suggest()}>
          <b>{table.canGoOut}</b> <small>{table.showMe}</small>
        </button>
      )}
    </div>
  );
}
