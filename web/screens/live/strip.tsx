import type { ComponentChildren, JSX } from "preact";
import { t } from "../../i18n/index.ts";
import { IconButton } from "../../ui/art/icon.tsx";
import { Words } from "../../ui/controls/words.tsx";

/** A message over the table, with its buttons. */
export function Strip({
  text,
  children,
  onClose,
}: {
  text: string;
  children?: ComponentChildren;
  onClose?: () => void;
}): JSX.Element {
  return (
    <div class="banner" role="status">
      <p>
        <Words text={text} />
      </p>
      {children}
      {onClose && <IconButton icon="close" label={t().common.close} onClick={onClose} />}
    </div>
  );
}
