import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { Words } from "./words.tsx";

/** Text with a Copy button. Plain http and sandboxed frames have no clipboard, so it falls back on the selection. */
export function Copyable({ label, text, rows = 1 }: { label: string; text: string; rows?: number }): JSX.Element {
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
      <button type="button" class="button" aria-live="polite" onClick={copy}>
        <Words text={t().common[outcome.value ?? "copy"]} />
      </button>
    </div>
  );
}
