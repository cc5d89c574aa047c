import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/index.ts";
import { roundOfMatch } from "../../table/model/narration.ts";
import type { TableStore } from "../../table/model/store.ts";
import { LogButton } from "../../table/view/board.tsx";
import { useKeys } from "../../table/view/keys.ts";
import { minutesText, secondsLeft } from "../../table/view/timer.tsx";
import { useStable } from "../../table/view/use-stable.ts";
import { IconButton } from "../../ui/art/icon.tsx";
import type { TableContext } from "./context.ts";
import { type Popup, TablePopup } from "./popups.tsx";

function Clock({ store }: { store: TableStore }): JSX.Element | null {
  const left = useStable(() => {
    const { phase, until } = store.state.value;
    return phase === "playing" && until !== null && !store.offline.value ? secondsLeft(store, until) : null;
  }, [store]);
  if (left === null) return null;
  const { table } = t();
  return (
    <span class="clock" role="timer" dir="ltr" aria-label={table.clock}>
      <span class="sealed">{minutesText(left)}</span>
    </span>
  );
}

export function TopBar({ context }: { context: TableContext }): JSX.Element {
  const { store, answer } = context.controller;
  const { round, winsNeeded, isSeated } = useStable(() => {
    const state = store.state.value;
    return { round: roundOfMatch(state), winsNeeded: state.options.winsNeeded, isSeated: state.you.seat !== null };
  }, [store]);
  const { table } = t();
  const popup = useSignal<Popup | null>(null);
  const show = (name: Popup | null) => (): void => {
    popup.value = name;
  };
  useKeys((key) => {
    if (key === "?") show("keys")();
    return key === "?";
  });
  // A window is short and must not be missed behind a dialog.
  useEffect(() => answer.window.subscribe((open) => open && show(null)()), [answer]);

  // Nor may the word on how leaving is going.
  useEffect(() => context.stay.leaving.subscribe((leaving) => leaving && show(null)()), [context.stay]);

  const shown = popup.value;
  return (
    <>
      <IconButton icon="menu" label={table.menu} onClick={show("menu")} />
      <p class="bar-title">
        {(!context.note || winsNeeded > 1) && <b>{table.round(round)}</b>}{" "}
        {context.note ?? <span>{table.firstTo(winsNeeded)}</span>}
      </p>
      <Clock store={store} />
      {isSeated && <IconButton icon="smile" label={table.emote} onClick={show("emote")} />}
      <LogButton />
      <IconButton icon="help" label={table.crib} onClick={show("crib")} />
      {shown && <TablePopup kind={shown} context={context} onClose={show(null)} />}
    </>
  );
}
