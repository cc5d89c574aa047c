import type { JSX } from "preact";
import { forecast, type Sight, seatAt, whyNotCards, workerAfter } from "../../../worker/engine/index.ts";
import { isolated, t } from "../../i18n/index.ts";
import { Cards } from "../../ui/card.tsx";
import { Emblem } from "../../ui/emblem.tsx";
import { Icon } from "../../ui/icon.tsx";
import { Words } from "../../ui/words.tsx";
import type { SeatController } from "../model/controller.ts";
import { type Draft, draftOf, isStuck, moveOf, partsOf } from "../model/draft.ts";
import { limitText } from "../model/narration.ts";
import "./tray.css";

interface Preview {
  text: string;
  smuggled?: boolean;
  wins?: boolean;
}

/** What a draft would do, or what to tap next. */
function previewOf(draft: Draft, sight: Sight, targetName: string): Preview {
  const { move: text, range } = t();
  const move = moveOf(draft);
  if (move?.type === "hire") return { text: text.hiring(limitText(move.card)) };
  if (move?.type !== "attack") {
    if (draft.kind === "hire") return { text: text.hireHint };
    if (isStuck(draft, sight)) return { text: text.stuckHint };
    return { text: (draft.kind === "ship" ? text.shipHint : text.sabotageHint)(targetName) };
  }
  if (!move.ship) {
    return {
      text: text.newLimit(limitText(workerAfter(move.sabotage ?? [], seatAt(sight, move.target).tolerance.top))),
    };
  }
  const { cargo, smuggled, wins } = forecast(sight, move);
  const notes = [smuggled && text.smuggled, wins !== "no" && (wins === "yes" ? text.wins : text.mayWin)];
  const carried = text.carries(move.ship.length, range(cargo.min, cargo.max));
  return { text: [carried, ...notes.filter(Boolean)].join(" · "), smuggled, wins: wins !== "no" };
}

function Suggest({ controller }: { controller: SeatController }): JSX.Element | null {
  if (controller.suggestions.readyAt.value === null) return null;
  return (
    <button
      type="button"
      class="tool"
      disabled={!controller.suggestions.isReady.value}
      onClick={() => controller.suggestions.suggest()}
    >
      <Icon name="suggest" />
      <Words text={t().move.suggest} />
    </button>
  );
}

/** The move being built, or else the one that is on its way or armed. */
export function Tray({ controller, sight }: { controller: SeatController; sight: Sight }): JSX.Element {
  const state = controller.store.state.value;
  const building = controller.builder.draft.value;
  const untouched = building.cards.length === 0 && building.kind === "ship";
  const committed = untouched ? controller.sender.committed.value : null;
  const draft = committed ? draftOf(committed, building.target) : building;
  const { sabotage, ship } = partsOf(draft);
  const targetName = isolated(seatAt(state, draft.target).name);
  const whole = committed ? { ...sight, hand: state.you.hand } : sight;
  const drawing = committed?.type === "draw" || committed?.type === "pass" ? committed.type : null;
  const preview = drawing ? { text: t().move[drawing] } : previewOf(draft, whole, targetName);
  // An armed move that others have spoilt says so before it is tried.
  const fault = committed && whyNotCards(whole, committed);
  const notice = controller.notice.text.value ?? (fault && t().refusals[fault]);

  return (
    <div class="tray" data-committed={committed !== null || undefined}>
      {draft.cards.length > 0 && (
        <div class="chain" data-smuggled={preview.smuggled || undefined}>
          {sabotage.length > 0 && (
            <span class="saboteurs">
              <Cards cards={sabotage} />
            </span>
          )}
          <Cards cards={draft.kind === "hire" ? draft.cards : ship} />
          <Icon name="forward" />
          <Emblem seat={draft.kind === "hire" ? sight.seat : draft.target} />
        </div>
      )}
      <p
        class="preview"
        aria-live="polite"
        data-tone={notice ? "refused" : preview.wins ? "wins" : committed || moveOf(draft) ? "move" : "hint"}
      >
        <Words text={notice ?? preview.text} />
      </p>
      <div class="tools">
        <button type="button" class="tool" data-repeats disabled={untouched} onClick={() => controller.builder.undo()}>
          <Icon name="undo" />
          <Words text={t().move.undo} />
        </button>
        <Suggest controller={controller} />
      </div>
    </div>
  );
}
