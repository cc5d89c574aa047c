import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { tableUrl } from "../app/router.ts";
import { t } from "../i18n/index.ts";
import { Copyable } from "../ui/copy.tsx";
import { onDemand } from "../ui/on-demand.tsx";

const QrCode = onDemand(async () => (await import("../ui/qr.tsx")).QrCode);

export function Invite({ id }: { id: string }): JSX.Element {
  const url = tableUrl(id);
  const showQr = useSignal(false);
  const { room } = t();
  return (
    <div class="stack">
      <div class="invite-code">
        <small>{room.code}</small>
        <b dir="ltr">{id.match(/.{4}/g)?.join("-")}</b>
      </div>
      <Copyable label={room.link} text={url} />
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
