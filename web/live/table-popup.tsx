import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { EMOTES } from "../../worker/game/protocol/vocabulary.ts";
import { t } from "../i18n/index.ts";
import { Crib } from "../learn/crib.tsx";
import { EMOJI } from "../table/view/port.tsx";
import { Dialog } from "../ui/dialog.tsx";
import type { TableContext } from "./context.ts";
import { KeyList } from "./key-list.tsx";
import { Menu } from "./menu.tsx";
import "./table-popup.css";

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
          onClick={() => context.session.send({ type: "emote", emote })}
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
