import type { JSX } from "preact";
import { whyNotCards } from "../../../worker/game/engine/index.ts";
import { isolated, nameOf, t } from "../../i18n/index.ts";
import { Icon } from "../../ui/art/icon.tsx";
import { Words } from "../../ui/controls/words.tsx";
import type { SeatController } from "../model/controller.ts";
import { type Draft, draftOf, moveOf, partsOf } from "../model/draft.ts";
import { type Preview, previewOf } from "../model/preview.ts";
import { offerCards } from "./hand.tsx";
import { SeatPortrait } from "./port.tsx";
import { useStable } from "./use-stable.ts";
import { Chain } from "./water.tsx";
import "./tray.css";

interface Props {
  controller: SeatController;
}

interface Contents extends Preview {
  draft: Draft;
  /** The seat that the cards go to. */
  to: number;
  isCommitted: boolean;
  tone: "refused" | "wins" | "move" | "hint";
}

function isUntouched({ cards, kind }: Draft): boolean {
  return cards.length === 0 && kind === "ship";
}

/** The move being built, or else the one that is on its way or armed. */
function contentsOf(controller: SeatController): Contents | null {
  const { store, sender, builder, notice } = controller;
  const { seats, you } = store.state.value;
  const sight = sender.sight.value;
  if (!sight) return null;
  const building = builder.draft.value;
  const committed = isUntouched(building) && !store.prediction.value ? sender.committed.value : null;
  const draft = committed ? draftOf(committed, building.target) : building;
  const whole = committed ? { ...sight, hand: you.hand } : sight;
  const drawing = committed?.type === "draw" || committed?.type === "pass" ? committed.type : null;
  const preview = drawing
    ? { text: t().move[drawing] }
    : previewOf(draft, whole, isolated(nameOf(seats[draft.target])), controller);
  // An armed move that others have spoilt says so before it is tried.
  const fault = committed && whyNotCards(whole, committed);
  const refusal = notice.text.value ?? (fault && t().refusals[fault]);
  return {
    ...preview,
    text: refusal ?? preview.text,
    draft,
    to: draft.kind === "hire" ? sight.seat : draft.target,
    isCommitted: committed !== null,
    tone: refusal ? "refused" : preview.wins ? "wins" : committed || moveOf(draft) ? "move" : "hint",
  };
}

function Tools({ controller }: Props): JSX.Element {
  const { builder, suggestions } = controller;
  const { mayUndo, hasHints, maySuggest } = useStable(
    () => ({
      mayUndo: !isUntouched(builder.draft.value),
      hasHints: suggestions.readyAt.value !== null,
      maySuggest: suggestions.isReady.value,
    }),
    [controller],
  );
  const { move } = t();
  return (
    <div class="tools">
      <button type="button" class="tool" data-repeats disabled={!mayUndo} onClick={() => builder.undo()}>
        <Icon name="undo" />
        <Words text={move.undo} />
      </button>
      {hasHints && (
        <button type="button" class="tool" disabled={!maySuggest} onClick={() => suggestions.suggest()}>
          <Icon name="suggest" />
          <Words text={move.suggest} />
        </button>
      )}
    </div>
  );
}

export function Tray({ controller }: Props): JSX.Element | null {
  const contents = useStable(() => contentsOf(controller), [controller]);
  if (!contents) return null;
  const { draft, to, isCommitted, tone, text, smuggled } = contents;
  const { sabotage, ship } = partsOf(draft);
  return (
    <div class="tray" data-committed={isCommitted || undefined}>
      <div class="sealed">
        {draft.cards.length > 0 && (
          <div class="chain" onPointerDown={(event) => offerCards(event, controller.drag, null)}>
            <Chain
              sabotage={sabotage}
              ship={draft.kind === "hire" ? draft.cards : ship}
              smuggled={smuggled ? "open" : undefined}
            />
          </div>
        )}
        <span class="addressee" data-colour={to}>
          <Icon name="forward" />
          <SeatPortrait store={controller.store} seat={to} />
        </span>
        <p class="preview" aria-live="polite" data-tone={tone}>
          <Words text={text} />
        </p>
        <Tools controller={controller} />
      </div>
    </div>
  );
}
