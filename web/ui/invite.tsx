import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../i18n/index.ts";
import { Copyable } from "./copy.tsx";
import { onDemand } from "./on-demand.tsx";

const QrCode = onDemand(async () => (await import("./qr.tsx")).QrCode);

/** In groups, to be read aloud. */
export function codeText(id: string): string {
  return id.replace(id.length % 4 === 0 ? /.{4}\B/g : /.{3}\B/g, "$&-");
}

/** `label` names the link. */
export function Invite({ id, url, label }: { id: string; url: string; label: string }): JSX.Element {
  const showQr = useSignal(false);
  const { room } = t();
  return (
    <div class="stack">
      <div class="invite-code">
        <small>{room.code}</small>
        <b dir="ltr">{codeText(id)}</b>
      </div>
      <Copyable label={label} text={url} />
      <div class="row">
        {"share" in navigator && (
          // Closing the sheet rejects, and is no failure.
          <button type="button" class="button" onClick={() => navigator.share({ title: "CIQ", url }).catch(() => {})}>
            {room.share}
          </button>
        )}
        <button
          type="button"
          class="button"
          aria-pressed={showQr.value}
          onClick={() => {
            showQr.value = !showQr.value;
          }}
        >
          {room.qr}
        </button>
      </div>
      {showQr.value && <QrCode text={url} />}
    </div>
  );
}
