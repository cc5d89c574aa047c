import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Host } from "../../host.ts";
import { host } from "../../host.ts";
import { t } from "../../i18n/index.ts";
import { Button } from "../controls/words.tsx";
import { onDemand } from "../loading/on-demand.tsx";

interface CopyableProps {
  label: string;
  text: string;
  rows?: number;
  /** What a Share button sends, where there is a way to share. */
  shares?: Parameters<NonNullable<Host["share"]>>[0];
}

/**
 * Text with a Copy button. Plain http and sandboxed frames have no clipboard, so it falls back on the selection. Where
 * sharing turns out to be forbidden, Share copies.
 */
export function Copyable({ label, text, rows = 1, shares }: CopyableProps): JSX.Element {
  const { share } = host();
  const field = useRef<HTMLTextAreaElement>(null);
  const outcome = useSignal<"copied" | "copyByHand" | null>(null);
  useEffect(() => {
    outcome.value = null;
  }, [text]);

  const copy = async (): Promise<void> => {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = "copied";
    } catch {
      outcome.value = document.execCommand("copy") ? "copied" : "copyByHand";
    }
  };
  return (
    <div class="copyable">
      <textarea
        ref={field}
        aria-label={label}
        dir="auto"
        readOnly
        rows={rows}
        wrap={rows > 1 ? "soft" : "off"}
        value={text}
      />
      <Button aria-live="polite" onClick={copy} text={t().common[outcome.value ?? "copy"]} />
      {share && shares && <Button onClick={() => share(shares).catch(copy)} text={t().room.share} />}
    </div>
  );
}

const QrCode = onDemand(async () => (await import("../art/qr.tsx")).QrCode);

/** In groups, to be read aloud. */
export function codeText(id: string): string {
  return id.replace(id.length % 4 === 0 ? /.{4}\B/g : /.{3}\B/g, "$&-");
}

/** `label` names the link. */
export function Invite({ id, url, label }: { id: string; url: string; label: string }): JSX.Element {
  const [showsQr, showQr] = useState(false);
  const { room } = t();
  return (
    <div class="stack">
      <div class="invite-code">
        <small>{room.code}</small>
        <b dir="ltr">{codeText(id)}</b>
      </div>
      <Copyable label={label} text={url} shares={{ title: "CIQ", url }} />
      <div class="row">
        <Button aria-pressed={showsQr} onClick={() => showQr(!showsQr)} text={room.qr} />
      </div>
      {showsQr && <QrCode text={url} />}
    </div>
  );
}
