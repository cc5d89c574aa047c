import type { ComponentChildren, JSX } from "preact";
import { becomeAnother } from "../app/identity.ts";
import { settings } from "../app/settings.ts";
import { t } from "../i18n/index.ts";
import type { SeatController } from "../table/model/controller.ts";
import { isStuck } from "../table/model/draft.ts";
import { IconButton } from "../ui/icon.tsx";
import type { TableContext } from "./context.ts";

function Strip({ text, children }: { text: string; children?: ComponentChildren }): JSX.Element {
  return (
    <div class="banner" role="status">
      <p>{text}</p>
      {children}
    </div>
  );
}

/** What a newcomer needs to hear next, during their first round. */
function pointerFor(controller: SeatController): string | undefined {
  const sight = controller.sender.sight.value;
  const draft = controller.builder.draft.value;
  if (
    settings.taught.value ||
    !sight ||
    controller.answer.window.value ||
    controller.sender.committed.value ||
    isStuck(draft, sight)
  )
    return undefined;
  const { pointers } = t().table;
  if (!controller.store.shipments.value[sight.seat]) return pointers[Math.min(1, draft.cards.length)];
  // After the first shipment, news of the others comes first.
  return controller.store.log.value.at(-1)?.seat === sight.seat ? pointers[sight.stock > 0 ? 2 : 3] : undefined;
}

interface Props {
  context: TableContext;
  secondTab: boolean;
  onDismiss: () => void;
}

/** The one thing, if any, that the player must know about their place at the table. */
export function Banner({ context: { session, controller }, secondTab, onDismiss }: Props): JSX.Element | null {
  const { paused, seats, you } = controller.store.state.value;
  const { table, room, common } = t();
  const own = seats[you.seat ?? -1];

  if (session.status.value === "reconnecting") return <Strip text={table.reconnecting} />;
  if (paused || own?.covered) {
    return (
      <Strip text={paused ? table.paused : table.covered}>
        {own && (
          <button type="button" class="button primary" onClick={session.touch}>
            {paused ? table.resume : table.takeBack}
          </button>
        )}
      </Strip>
    );
  }
  if (secondTab && own) {
    return (
      <Strip text={room.secondTab}>
        <button type="button" class="button primary" onClick={becomeAnother}>
          {room.another}
        </button>
        <IconButton icon="close" label={common.close} onClick={onDismiss} />
      </Strip>
    );
  }
  const pointer = pointerFor(controller);
  return pointer ? (
    <p class="pointer" role="status">
      {pointer}
    </p>
  ) : null;
}
