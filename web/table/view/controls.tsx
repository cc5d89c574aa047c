import type { JSX } from "preact";
import { canDraw, type Sight } from "../../../worker/engine/index.ts";
import { t } from "../../i18n/index.ts";
import { Words } from "../../ui/words.tsx";
import type { SeatController } from "../model/controller.ts";
import { moveOf } from "../model/draft.ts";
import { Hand } from "./hand.tsx";
import { pressKey, useKeys } from "./keys.ts";
import { Readiness } from "./readiness.tsx";
import { Tray } from "./tray.tsx";
import { WindowPanel } from "./window-panel.tsx";

interface Props {
  controller: SeatController;
  sight: Sight;
}

/** In a lesson, the only kinds of move besides a shipment that have a button yet. */
type Only = ("sabotage" | "hire" | "draw")[] | undefined;

function Actions({ controller, sight, only }: Props & { only: Only }): JSX.Element {
  const text = t().move;
  const draft = controller.builder.draft.value;
  const move = moveOf(draft);
  const sends =
    draft.kind === "hire" ? text.confirm : move?.type === "attack" && !move.ship ? text.sabotageOnly : text.ship;
  const ready =
    controller.answer.window.value?.kind === "pick" || (move !== null && (sight.turn ?? sight.seat) === sight.seat);
  const untaught = (kind: NonNullable<Only>[number]): true | undefined => (only && !only.includes(kind)) || undefined;
  return (
    <div class="actions" data-window={controller.answer.window.value?.kind}>
      {(["sabotage", "hire"] as const).map((kind) => (
        <button
          type="button"
          class="button"
          aria-pressed={draft.kind === kind}
          data-untaught={untaught(kind)}
          onClick={() => controller.builder.toggle(kind)}
        >
          <Words text={text[kind]} />
        </button>
      ))}
      <button type="button" class="button" data-untaught={untaught("draw")} onClick={() => controller.drawOrPass()}>
        <Words text={canDraw(sight) ? text.draw : text.pass} />
      </button>
      <button type="button" class="button primary send" aria-disabled={!ready} onClick={() => controller.send()}>
        <Words text={sends} />
      </button>
    </div>
  );
}

/** Everything that a seated player touches during a round. */
export function Controls({ controller, only }: { controller: SeatController; only?: Only }): JSX.Element | null {
  useKeys((key) => pressKey(controller, key));
  const sight = controller.sender.sight.value;
  const window = controller.answer.window.value;
  if (!sight) return null;
  return (
    <>
      {window ? (
        <WindowPanel key={`${window.kind}${window.until}`} controller={controller} sight={sight} window={window} />
      ) : (
        <>
          <Readiness controller={controller} sight={sight} />
          <Tray controller={controller} sight={sight} />
        </>
      )}
      <Hand controller={controller} />
      <Actions controller={controller} sight={sight} only={only} />
    </>
  );
}
