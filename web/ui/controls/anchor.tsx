import type { ComponentChildren, JSX } from "preact";
import { host } from "../../host.ts";

interface Props {
  to: string;
  class?: string;
  label?: string;
  /** Opens in a new tab, so that a player keeps their seat. */
  beside?: boolean;
  /** Takes the place of going there. */
  onFollow?: (() => void) | undefined;
  children: ComponentChildren;
}

export function Anchor({ to, class: className, label, beside, onFollow, children }: Props): JSX.Element | null {
  const { links, navigate } = host();
  const opens = onFollow ? "here" : beside && links === "here" ? "beside" : links;
  // A link that does nothing is worse than none.
  if (opens === "nowhere") return null;
  const follow = (event: MouseEvent): void => {
    if (opens === "beside" || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (onFollow) onFollow();
    else navigate(to);
  };
  return (
    <a
      href={to}
      class={className}
      aria-label={label}
      target={opens === "beside" ? "_blank" : undefined}
      onClick={follow}
    >
      {children}
    </a>
  );
}
