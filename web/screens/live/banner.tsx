import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { forecast } from "../../../worker/game/engine/index.ts";
import { cleanName } from "../../../worker/game/protocol/names.ts";
import { host } from "../../host.ts";
import { isolated, t } from "../../i18n/index.ts";
import { becomeAnother } from "../../storage/identity.ts";
import { settings, wantsWinCue } from "../../storage/settings.ts";
import type { SeatController } from "../../table/model/controller.ts";
import { isStuck, moveOf } from "../../table/model/draft.ts";
import { secondsLeft } from "../../table/view/timer.tsx";
import { useStable } from "../../table/view/use-stable.ts";
import { IconButton } from "../../ui/art/icon.tsx";
import { Button, Words } from "../../ui/controls/words.tsx";
import type { TableContext } from "./context.ts";

/** What a newcomer needs to hear next, during their first round. */
function pointerFor(controller: SeatController): string | undefined {
  const sight = controller.sender.sight.value;
  const draft = controller.builder.draft.value;
  if (
    settings.taught.value ||
    !sight ||
    controller.answer.window.value ||
    controller.sender.committed.value ||
    isStuck(draft, sight)
  )
    return undefined;
  const { pointers } = t().table;
  const plays = controller.store.plays.value;
  if (plays[0]?.from === sight.seat && draft.cards.length === 0) return pointers[sight.stock > 0 ? 2 : 3];
  if (plays.some(({ from }) => from === sight.seat)) return undefined;
  return pointers[Math.min(1, draft.cards.length)];
}

/** The one thing, if any, that the player must know about their place at the table. */
export function Banner({ context }: { context: TableContext }): JSX.Element | null {
  const { visit, stay, controller, trouble } = context;
  const { paused, own, pointer, latest, isCued, otherName } = useStable(() => {
    const { paused, seats, you, phase, membersOf } = controller.store.state.value;
    const seat = seats[you.seat ?? -1];
    const pointer = pointerFor(controller);
    const isBuilding = controller.builder.draft.value.cards.length > 0;
    const latest =
      pointer && !isBuilding && controller.store.plays.value[0] ? controller.store.log.value.at(-1)?.id : undefined;
    return {
      paused,
      own: seat && { covered: seat.covered },
      pointer,
      latest,
      otherName:
        phase === "countdown" && !membersOf && seat?.name !== cleanName(host().credential().name) && seat?.name,
      isCued: wantsWinCue() && controller.suggestions.wayOut.value !== undefined,
    };
  }, [controller]);
  const { table, room, errors } = t();
  const news = stay.news.value;
  const [isDismissed, dismiss] = useState(false);

  if (trouble && stay.leaving.value) {
    return (
      <Strip text={table.leaveUnheard}>
        <Button key="go" kind="primary" text={table.goAnyway} onClick={() => visit.exit(stay)} />
      </Strip>
    );
  }
  if (trouble) return <Strip text={trouble === "allowance" ? errors.allowance : table.reconnecting} />;
  if (stay.leaving.value) return <Strip text={table.leaving} />;
  if (paused || own?.covered) {
    return (
      <Strip text={paused ? (own ? table.paused : table.pausedForOthers) : table.covered}>
        {own && (
          <Button
            key={paused}
            kind="primary"
            text={paused ? table.resume : table.takeBack}
            onClick={() => stay.touch()}
          />
        )}
      </Strip>
    );
  }
  if (stay.offer.value) return <Offer key={stay.offer.value} context={context} table={stay.offer.value} />;
  if (isCued) return <WinCue controller={controller} />;
  if (news) return <Strip text={table.news[news]} onClose={() => stay.dismissNews()} />;
  if (context.secondTab && own && !isDismissed) {
    return (
      <Strip text={room.secondTab} onClose={() => dismiss(true)}>
        <Button key="another" kind="primary" text={room.another} onClick={becomeAnother} />
      </Strip>
    );
  }
  if (otherName) return <Strip text={room.playingAs(isolated(otherName))} />;
  return pointer ? (
    <p key={latest} class="pointer" role="status" data-waits={latest !== undefined || undefined}>
      <Words text={pointer} />
    </p>
  ) : null;
}

/** A message over the table, with its buttons. */
function Strip({
  text,
  children,
  onClose,
}: {
  text: string;
  children?: ComponentChildren;
  onClose?: () => void;
}): JSX.Element {
  return (
    <div class="banner" role="status">
      <p>
        <Words text={text} />
      </p>
      {children}
      {onClose && <IconButton icon="close" label={t().common.close} onClick={onClose} />}
    </div>
  );
}

/** The page moves this long before the break ends, and while the other table still keeps the place. */
const AHEAD_MS = 500;
const LONGEST_WAIT_MS = 6_000;

/** The offer of a table with people, to someone who is alone with bots. */
function Offer({ context, table }: { context: TableContext; table: string }): JSX.Element {
  const { stay, controller } = context;
  const { store } = controller;
  const { phase, until } = store.state.peek();
  const isMoving = useSignal(phase === "matchOver" && !stay.isStaying);
  const movesAt = useMemo(() => Math.min((until ?? 0) - AHEAD_MS, store.exactNow() + LONGEST_WAIT_MS), []);
  const seconds = useStable(() => Math.max(1, secondsLeft(store, movesAt)), [store]);
  const move = (): void => void context.visit.moveTo(stay, table);
  useEffect(() => {
    const timer = isMoving.value ? setTimeout(move, movesAt - store.exactNow()) : undefined;
    return () => clearTimeout(timer);
  }, [isMoving.value]);

  const text = t().offer;
  const remain = (): void => {
    stay.isStaying = true;
    isMoving.value = false;
  };
  return (
    <Strip text={isMoving.value ? text.moving(seconds) : text.company}>
      <Button
        key={isMoving.value}
        kind="primary"
        text={isMoving.value ? text.stay : text.take}
        onClick={isMoving.value ? remain : move}
      />
    </Strip>
  );
}

function WinCue({ controller }: { controller: SeatController }): JSX.Element {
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
