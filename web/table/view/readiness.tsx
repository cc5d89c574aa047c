import type { JSX } from "preact";
import { holdsOn, type Sight, seatAt, targetOf } from "../../../worker/game/engine/index.ts";
import { isolated, nameOf, t } from "../../i18n/index.ts";
import { IconButton } from "../../ui/art/icon.tsx";
import { Words } from "../../ui/controls/words.tsx";
import type { SeatController } from "../model/controller.ts";
import { Drain, Seconds } from "./timer.tsx";
import { useStable } from "./use-stable.ts";

interface Wait {
  text: string;
  until: number;
  free: boolean;
}

/** What the armed move, or else the one being built, has to wait for: the lock that lifts last. */
function waitOf(controller: SeatController, sight: Sight): Wait {
  const { move: text } = t();
  const state = controller.store.state.value;
  const committed = controller.sender.committed.value;
  const target = committed ? targetOf(committed) : controller.builder.target.value;
  const [hold] = holdsOn(sight, sight.seat, target, controller.store.now.value).sort((a, b) => b.until - a.until);

  if (controller.store.offline.value) {
    return { text: controller.sender.sent.value ? text.unsent : text.offline, until: Infinity, free: false };
  }
  if (controller.sender.cancelling.value) return { text: text.cancelling, until: Infinity, free: false };
  if (state.turn !== null && state.turn !== sight.seat) {
    return { text: text.theirTurn(isolated(nameOf(seatAt(state, state.turn)))), until: Infinity, free: false };
  }
  if (hold) return { text: text.waits[hold.lock], until: hold.until, free: false };
  if (committed) return { text: text.sending, until: Infinity, free: false };
  return { text: state.turn === null ? text.free : text.yourTurn, until: state.turnUntil ?? Infinity, free: true };
}

export function Readiness({ controller }: { controller: SeatController }): JSX.Element | null {
  const { store, sender } = controller;
  const wait = useStable(
    () =>
      sender.sight.value && { ...waitOf(controller, sender.sight.value), armed: store.state.value.you.armed !== null },
    [controller],
  );
  if (!wait) return null;
  const { text, until, free, armed } = wait;
  const { move, common } = t();
  return (
    <div class="readiness" data-at-once data-free={free} data-armed={armed || undefined}>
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
