import type { JSX } from "preact";
import { canDraw } from "../../../worker/game/engine/index.ts";
import { t } from "../../i18n/index.ts";
import { GUARD_MS } from "../../ui/controls/gestures.ts";
import { Words } from "../../ui/controls/words.tsx";
import type { SeatController } from "../model/controller.ts";
import { moveOf } from "../model/draft.ts";
import { Hand } from "./hand.tsx";
import { pressKey, useKeys } from "./keys.ts";
import { Readiness } from "./readiness.tsx";
import { Tray } from "./tray.tsx";
import { useStable } from "./use-stable.ts";
import { WindowPanel } from "./window-panel.tsx";

export type Taught = "sabotage" | "hire" | "draw";

const KEYS: Record<string, Taught> = { X: "sabotage", H: "hire", D: "draw" };

function isUntaught(kind: Taught | undefined, only: Taught[] | undefined): true | undefined {
  return (kind && only && !only.includes(kind)) || undefined;
}

interface Props {
  controller: SeatController;
  /** In a lesson or a puzzle, the only kinds of move besides a shipment that have a button and a key. */
  only?: Taught[] | undefined;
}

function Actions({ controller, only }: Props): JSX.Element {
  const { kind, sends, draws, ready, window } = useStable(() => {
    const draft = controller.builder.draft.value;
    const sight = controller.sender.sight.value;
    const window = controller.answer.window.value?.kind;
    const move = moveOf(draft);
    return {
      kind: draft.kind,
      sends: draft.kind === "hire" ? "confirm" : move?.type === "attack" && !move.ship ? "sabotageOnly" : "ship",
      draws: sight && !canDraw(sight) ? "pass" : "draw",
      ready: window === "pick" || (move !== null && sight !== null && (sight.turn ?? sight.seat) === sight.seat),
      window,
    } as const;
  }, [controller]);
  const text = t().move;
  return (
    // These buttons stay, but a window changes what they do.
    <div class="actions" data-window={window} data-guard={window && GUARD_MS}>
      {(["sabotage", "hire"] as const).map((button) => (
        <button
          type="button"
          class="button"
          aria-pressed={kind === button}
          data-untaught={isUntaught(button, only)}
          onClick={() => controller.builder.toggle(button)}
        >
          <Words text={text[button]} />
        </button>
      ))}
      <button
        type="button"
        class="button"
        data-untaught={isUntaught("draw", only)}
        onClick={() => controller.drawOrPass()}
      >
        <Words text={text[draws]} />
      </button>
      <button type="button" class="button primary send" aria-disabled={!ready} onClick={() => controller.send()}>
        <Words text={text[sends]} />
      </button>
    </div>
  );
}

/** Everything that a seated player touches during a round. */
export function Controls({ controller, only }: Props): JSX.Element | null {
  useKeys((key) => !isUntaught(KEYS[key], only) && pressKey(controller, key));
  const { seat, inWindow } = useStable(
    () => ({ seat: controller.sender.sight.value?.seat, inWindow: controller.answer.window.value !== undefined }),
    [controller],
  );
  if (seat === undefined) return null;
  return (
    <>
      {inWindow ? (
        <WindowPanel controller={controller} />
      ) : (
        <>
          <Readiness controller={controller} />
          <Tray controller={controller} />
        </>
      )}
      <Hand controller={controller} seat={seat} />
      <Actions controller={controller} only={only} />
    </>
  );
}
