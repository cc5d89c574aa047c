import type { JSX } from "preact";
import { canDraw, HAND_SIZE, holdsOn, restAfterDraw, seatAt, targetOf } from "../../../worker/game/engine/index.ts";
import { timingOf } from "../../../worker/game/protocol/vocabulary.ts";
import { isolated, nameOf, t } from "../../i18n/index.ts";
import { IconButton } from "../../ui/art/icon.tsx";
import { GUARD_MS } from "../../ui/controls/gestures.ts";
import { Button, Words } from "../../ui/controls/words.tsx";
import type { SeatController } from "../model/controller.ts";
import type { OtherMove } from "../model/draft.ts";
import { moveOf } from "../model/draft.ts";
import { Hand } from "./hand.tsx";
import { pressKey, useKeys } from "./keys.ts";
import { Drain, Seconds } from "./timer.tsx";
import { Tray } from "./tray.tsx";
import { useStable } from "./use-stable.ts";
import { WindowPanel } from "./window-panel.tsx";

const KEYS: Record<string, OtherMove> = { X: "sabotage", H: "hire", D: "draw" };

function isUntaught(kind: OtherMove | undefined, { offered }: SeatController): true | undefined {
  return (kind && !offered.includes(kind)) || undefined;
}

interface Props {
  controller: SeatController;
}

/** It shows how long the player would rest after it, since that grows with the hand. */
function DrawButton({ controller }: Props): JSX.Element {
  const { kind, restMs } = useStable(() => {
    const sight = controller.sender.sight.value;
    const {
      options: { mode, pace },
      you,
    } = controller.store.state.value;
    if (sight && !canDraw(sight)) return { kind: "pass", restMs: 0 } as const;
    const isTimed = sight && mode === "realtime";
    return {
      kind: "draw",
      restMs: isTimed ? restAfterDraw({ pace: timingOf(pace) }, Math.max(HAND_SIZE, you.hand.length) + 1) : 0,
    } as const;
  }, [controller]);
  const { move, number, secondsUnit } = t();
  const seconds = Math.round(restMs / 100) / 10;
  return (
    <Button
      kind="draw"
      data-untaught={isUntaught("draw", controller)}
      aria-description={seconds > 0 ? move.drawCost(seconds) : undefined}
      onClick={() => controller.drawOrPass()}
    >
      <Words text={move[kind]} />
      {seconds > 0 && (
        <small aria-hidden="true" translate={false}>
          {`${move.rest} ${number(seconds)}${secondsUnit}`}
        </small>
      )}
    </Button>
  );
}

function Actions({ controller }: Props): JSX.Element {
  const { kind, sends, ready, window } = useStable(() => {
    const draft = controller.builder.draft.value;
    const sight = controller.sender.sight.value;
    const window = controller.answer.window.value?.kind;
    const move = moveOf(draft);
    return {
      kind: draft.kind,
      sends: draft.kind === "hire" ? "confirm" : move?.type === "attack" && !move.ship ? "sabotageOnly" : "ship",
      ready: window === "pick" || (move !== null && sight !== null && (sight.turn ?? sight.seat) === sight.seat),
      window,
    } as const;
  }, [controller]);
  const text = t().move;
  return (
    // These buttons stay, but a window changes what they do.
    <div class="actions" data-window={window} data-guard={window && GUARD_MS}>
      {(["sabotage", "hire"] as const).map((button) => (
        <Button
          aria-pressed={kind === button}
          data-untaught={isUntaught(button, controller)}
          onClick={() => controller.builder.toggle(button)}
          text={text[button]}
        />
      ))}
      <DrawButton controller={controller} />
      <Button kind="primary send" aria-disabled={!ready} onClick={() => controller.send()} text={text[sends]} />
    </div>
  );
}

/** Everything that a seated player touches during a round. */
export function Controls({ controller }: Props): JSX.Element | null {
  useKeys((key) => !isUntaught(KEYS[key], controller) && pressKey(controller, key));
  const { isSeated, inWindow } = useStable(
    () => ({
      isSeated: controller.sender.sight.value !== null,
      inWindow: controller.answer.window.value !== undefined,
    }),
    [controller],
  );
  if (!isSeated) return null;
  return (
    <>
      <Readiness controller={controller} />
      {inWindow ? <WindowPanel controller={controller} /> : <Tray controller={controller} />}
      <Hand controller={controller} />
      <Actions controller={controller} />
    </>
  );
}

interface Wait {
  text: string;
  until: number;
  free: boolean;
}

/** What the armed move, or else the one being built, has to wait for: the lock that lifts last. */
function waitOf(controller: SeatController, seat: number): Wait {
  const { move: text } = t();
  const state = controller.store.shown.value;
  const committed = controller.store.prediction.value ? null : controller.sender.committed.value;
  const target = committed ? targetOf(committed) : controller.builder.target.value;
  const [hold] = holdsOn(state, seat, target, controller.store.now.value).sort((a, b) => b.until - a.until);

  if (controller.store.offline.value) {
    return { text: controller.sender.sent.value ? text.unsent : text.offline, until: Infinity, free: false };
  }
  if (controller.sender.cancelling.value) return { text: text.cancelling, until: Infinity, free: false };
  if (state.turn !== null && state.turn !== seat) {
    return { text: text.theirTurn(isolated(nameOf(seatAt(state, state.turn)))), until: Infinity, free: false };
  }
  // A window says for itself what the player waits for.
  if (controller.answer.window.value && !committed) return { text: "", until: Infinity, free: false };
  if (hold?.lock === "claimed" && !committed) return { text: text.waitOrSwitch, until: hold.until, free: false };
  if (hold) return { text: text.waits[hold.lock], until: hold.until, free: false };
  if (committed) return { text: text.sending, until: Infinity, free: false };
  return { text: state.turn === null ? "" : text.yourTurn, until: state.turnUntil ?? Infinity, free: true };
}

/** It shows only while there is something to wait for, or a turn to take. */
function Readiness({ controller }: { controller: SeatController }): JSX.Element | null {
  const { store, sender } = controller;
  const wait = useStable(
    () =>
      sender.sight.value && {
        ...waitOf(controller, sender.sight.value.seat),
        armed: store.state.value.you.armed !== null,
      },
    [controller],
  );
  if (!wait) return null;
  const { text, until, free, armed } = wait;
  const { move, common } = t();
  return (
    <div
      class="readiness"
      data-at-once
      data-free={free}
      data-idle={text === "" || undefined}
      data-armed={armed || undefined}
    >
      <div class="sealed">
        <p>
          {armed && <b>{move.armed}</b>}
          <span>
            <Words text={text} /> <Seconds store={store} until={until} />
          </span>
        </p>
        {armed && <IconButton icon="close" label={common.cancel} onClick={() => controller.disarm()} />}
        <Drain store={store} until={until} />
      </div>
    </div>
  );
}
