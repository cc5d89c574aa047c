import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { EMOTES } from "../../../worker/game/protocol/vocabulary.ts";
import { urlOf } from "../../host.ts";
import { t } from "../../i18n/index.ts";
import { Crib, KeyList } from "../../table/view/crib.tsx";
import { EMOJI } from "../../table/view/port.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import type { TableContext } from "./context.ts";
import "./popups.css";
import { becomeAnother } from "../../storage/identity.ts";
import { Log } from "../../table/view/log.tsx";
import { NameField } from "../../ui/controls/fields.tsx";
import { SettingsForm } from "../../ui/page/settings-form.tsx";
import { Copyable } from "../../ui/page/sharing.tsx";
import { Players } from "./players.tsx";

export type Popup = "menu" | "crib" | "keys" | "emote";

interface Props {
  context: TableContext;
  onClose: () => void;
}

/** Not a dialog, so that play goes on round it. The next tap anywhere closes it, and so does Escape. */
function Emotes({ context, onClose }: Props): JSX.Element {
  useEffect(() => {
    const listeners = new AbortController();
    addEventListener("click", onClose, { signal: listeners.signal });
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      // Or it would cancel the armed move as well.
      event.stopPropagation();
      onClose();
    };
    addEventListener("keydown", onKey, { signal: listeners.signal, capture: true });
    return () => listeners.abort();
  }, []);
  const { emotes } = t().table;
  return (
    <div class="emotes">
      {EMOTES.map((emote) => (
        <button
          type="button"
          class="icon-button"
          aria-label={emotes[emote]}
          title={emotes[emote]}
          onClick={() => context.stay.send({ type: "emote", emote })}
        >
          {EMOJI[emote]}
        </button>
      ))}
    </div>
  );
}

export function TablePopup({ kind, context, onClose }: Props & { kind: Popup }): JSX.Element {
  if (kind === "emote") return <Emotes context={context} onClose={onClose} />;
  return (
    <Dialog title={t().table[kind]} wide={kind === "crib"} onClose={onClose}>
      {kind === "menu" ? <Menu context={context} /> : kind === "crib" ? <Crib /> : <KeyList />}
    </Dialog>
  );
}

function Menu({ context }: { context: TableContext }): JSX.Element {
  const { store } = context.controller;
  const { seats, you } = store.state.value;
  const { room, table, common } = t();
  const own = seats[you.seat ?? -1];
  return (
    <div class="stack">
      <Players context={context} />
      <Copyable label={room.link} text={urlOf(`/t/${context.stay.id}`)} />
      <div>
        <details>
          <summary>{table.log}</summary>
          <Log store={store} />
        </details>
        <details>
          <summary>{common.settings}</summary>
          <div class="stack">
            {own && context.rename && <NameField name={own.name} onChange={context.rename} />}
            <SettingsForm />
          </div>
        </details>
        <details>
          <summary>{table.keys}</summary>
          <KeyList />
        </details>
      </div>
      <div class="row">
        {own && context.secondTab && (
          <button type="button" class="button" onClick={becomeAnother}>
            {room.another}
          </button>
        )}
        <button type="button" class="button" aria-busy={context.stay.leaving.value} onClick={context.leave}>
          {room.leave}
        </button>
      </div>
    </div>
  );
}
