import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { cleanName } from "../../../worker/game/protocol/names.ts";
import { host } from "../../host.ts";
import { isolated, t } from "../../i18n/index.ts";
import { becomeAnother } from "../../storage/identity.ts";
import { wantsWinCue } from "../../storage/settings.ts";
import type { SeatController } from "../../table/model/controller.ts";
import { useStable } from "../../table/view/use-stable.ts";
import { Button } from "../../ui/controls/words.tsx";
import { onDemand } from "../../ui/loading/on-demand.tsx";
import { Advice } from "./advice.tsx";
import type { TableContext } from "./context.ts";
import { Strip } from "./strip.tsx";

const Offer = onDemand(async () => (await import("./offer.tsx")).Offer, { isPart: true });

/** The one thing, if any, that the player must know about their place at the table. */
export function Banner({ context }: { context: TableContext }): JSX.Element | null {
  const { visit, stay, controller, trouble } = context;
  const { paused, own, isCued, otherName } = useStable(() => {
    const { paused, seats, you, phase, membersOf } = controller.store.state.value;
    const seat = seats[you.seat ?? -1];
    return {
      paused,
      own: seat && { covered: seat.covered },
      otherName:
        phase === "countdown" && !membersOf && seat?.name !== cleanName(host().credential().name) && seat?.name,
      isCued: wantsWinCue(seat?.hints) && controller.suggestions.wayOut.value !== undefined,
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
  const stop = stay.firstRound.stop.value;
  const isHeld = stay.pauser.isHolding || stay.pauser.isResuming;
  if ((paused && (!isHeld || stay.wantsPause.value)) || own?.covered) {
    return (
      <Strip text={paused ? (own ? table.paused : table.pausedForOthers) : table.covered}>
        {own && (
          <Button
            key={paused}
            kind="primary"
            text={paused ? table.resume : table.takeBack}
            onClick={() => {
              stay.wantsPause.value = false;
              stay.touch();
            }}
          />
        )}
      </Strip>
    );
  }
  if (stay.offer.value) return <Offer key={stay.offer.value} context={context} table={stay.offer.value} />;
  const advice = stop && <Advice key={stop.first} stay={stay} stop={stop} />;
  const isSecondTab = context.secondTab && own && !isDismissed;
  if (advice && stay.firstRound.waits.value && !isSecondTab) return advice;
  if (isCued) return <WinCue controller={controller} />;
  if (news) return <Strip text={table.news[news]} onClose={() => stay.dismissNews()} />;
  if (isSecondTab) {
    return (
      <Strip text={room.secondTab} onClose={() => dismiss(true)}>
        <Button key="another" kind="primary" text={room.another} onClick={becomeAnother} />
      </Strip>
    );
  }
  return otherName ? <Strip text={room.playingAs(isolated(otherName))} /> : advice;
}

function WinCue({ controller }: { controller: SeatController }): JSX.Element {
  const { table } = t();

  return (
    <div class="cue" role="alert" translate>
      {controller.suggestions.isLaidOut.value ? (
        <p>{table.sendIt}</p>
      ) : (
        <button type="button" onClick={() => controller.suggestions.suggest()}>
          <b>{table.canGoOut}</b> <small>{table.showMe}</small>
        </button>
      )}
    </div>
  );
}
