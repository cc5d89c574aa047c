import type { ComponentChildren, JSX } from "preact";
import { Words } from "../ui/words.tsx";

/** A message over the table, with its buttons. */
export function Strip({ text, children }: { text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="banner" role="status">
      <p>
        <Words text={text} />
      </p>
      {children}
    </div>
  );
}

export function Action({ text, onClick }: { text: string; onClick: () => void }): JSX.Element {
  return (
    <button key={text} type="button" class="button primary" onClick={onClick}>
      <Words text={text} />
    </button>
  );
}
