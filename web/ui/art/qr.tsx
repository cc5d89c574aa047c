import type { JSX } from "preact";
import { encode } from "uqr";
import { t } from "../../i18n/index.ts";

export function QrCode({ text }: { text: string }): JSX.Element {
  const { data, size } = encode(text, { border: 2 });
  const modules = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" role="img" aria-label={t().room.qr} viewBox={`0 0 ${size} ${size}`} shape-rendering="crispEdges">
      <path d={modules.join("")} />
    </svg>
  );
}
