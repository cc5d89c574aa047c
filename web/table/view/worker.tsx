import type { JSX } from "preact";
import type { PileFace } from "../../../worker/game/engine/index.ts";
import { t } from "../../i18n/index.ts";
import { CardFace } from "../../ui/art/card.tsx";
import { limitText } from "../model/narration.ts";
import "./worker.css";

/** The customs worker, who holds up the card that sets the limit. */
export function Worker({ top, count }: PileFace): JSX.Element {
  return (
    <span class="worker" title={limitText(top)} aria-hidden="true">
      {top && (
        <svg class="worker-figure" viewBox="0 0 24 19" aria-hidden="true">
          <circle cx="12" cy="13" r="7" fill="#e8b98c" />
          <path d="M4.5 9a7.5 7.5 0 0 1 15 0H22v2.5H2V9z" fill="#f6c744" />
          <path d="M8.5 13h2v2h-2zM13.5 13h2v2h-2z" fill="#1b2836" />
        </svg>
      )}
      {top ? <CardFace card={top} /> : <span class="no-card">∞</span>}
      {count > 1 && <small>{t().number(count)}</small>}
    </span>
  );
}
