import type { ComponentChildren, JSX } from "preact";
import { embedded, navigate } from "../app/router.ts";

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

export function Anchor({
  to,
  class: className,
  label,
  beside = embedded,
  onFollow,
  children,
}: Props): JSX.Element | null {
  // A sandboxed frame may open no window, and a link that does nothing is worse than none.
  if (beside && window.origin === "null") return null;
  const follow = (event: MouseEvent): void => {
    if (beside || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    if (onFollow) onFollow();
    else navigate(to);
  };
  return (
    <a href={to} class={className} aria-label={label} target={beside ? "_blank" : undefined} onClick={follow}>
      {children}
    </a>
  );
}
