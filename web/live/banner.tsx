import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { becomeAnother } from "../app/identity.ts";
import { settings } from "../app/settings.ts";
import { t } from "../i18n/index.ts";
import type { SeatController } from "../table/model/controller.ts";
import { isStuck } from "../table/model/draft.ts";
import { useStable } from "../table/view/use-stable.ts";
import { IconButton } from "../ui/icon.tsx";
import { ifLoaded } from "../ui/on-demand.tsx";
import { Words } from "../ui/words.tsx";
import type { TableContext } from "./context.ts";
import { Action, Strip } from "./strip.tsx";
import { isCueDue, WinCue } from "./win-cue.tsx";

const Offer = ifLoaded(async () => (await import("./offer.tsx")).Offer);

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
  const { session, controller } = context;
  const { paused, own, pointer, latest, isCued } = useStable(() => {
    const { paused, seats, you } = controller.store.state.value;
    const seat = seats[you.seat ?? -1];
    const pointer = pointerFor(controller);
    const isBuilding = controller.builder.draft.value.cards.length > 0;
    const latest =
      pointer && !isBuilding && controller.store.plays.value[0] ? controller.store.log.value.at(-1)?.id : undefined;
    return { paused, own: seat && { covered: seat.covered }, pointer, latest, isCued: isCueDue(controller) };
  }, [controller]);
  const { table, room, common, errors } = t();
  const trouble = session.trouble.value;
  const news = session.news.value;
  const dismissed = useSignal(false);

  if (trouble && session.leaving.value) {
    return (
      <Strip text={table.leaveUnheard}>
        <Action text={table.goAnyway} onClick={context.exit} />
      </Strip>
    );
  }
  if (trouble) return <Strip text={trouble === "allowance" ? errors.allowance : table.reconnecting} />;
  if (session.leaving.value) return <Strip text={table.leaving} />;
  if (paused || own?.covered) {
    return (
      <Strip text={paused ? (own ? table.paused : table.pausedForOthers) : table.covered}>
        {own && <Action text={paused ? table.resume : table.takeBack} onClick={session.touch} />}
      </Strip>
    );
  }
  if (session.offer.value) return <Offer key={session.offer.value} context={context} table={session.offer.value} />;
  if (isCued) return <WinCue controller={controller} />;
  if (news) {
    return (
      <Strip text={table.news[news]}>
        <IconButton
          icon="close"
          label={common.close}
          onClick={() => {
            session.news.value = null;
          }}
        />
      </Strip>
    );
  }
  if (context.secondTab && own && !dismissed.value) {
    return (
      <Strip text={room.secondTab}>
        <Action text={room.another} onClick={becomeAnother} />
        <IconButton
          icon="close"
          label={common.close}
          onClick={() => {
            dismissed.value = true;
          }}
        />
      </Strip>
    );
  }
  return pointer ? (
    <p key={latest} class="pointer" role="status" data-waits={latest !== undefined || undefined}>
      <Words text={pointer} />
    </p>
  ) : null;
}
