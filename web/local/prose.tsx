import type { JSX } from "preact";
import type { Card } from "../../worker/game/engine/index.ts";
import { CardFace } from "../ui/card.tsx";
import "./prose.css";

/** A sentence in which each `[6H]` is drawn as that card, and each `*word*` is marked as one that is being explained. */
export function Prose({ text }: { text: string }): JSX.Element {
  const parts = text.split(/(\[\w\w\]|\*[^*]+\*)/).map((part, index) => {
    if (index % 2 === 0) return part;
    const inner = part.slice(1, -1);
    return part.startsWith("*") ? <dfn>{inner}</dfn> : <CardFace card={inner as Card} />;
  });
  return (
    <p key={text} class="prose" translate>
      {parts}
    </p>
  );
}
