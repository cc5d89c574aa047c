import type { ComponentChildren, JSX } from "preact";
import { t } from "../../i18n/index.ts";
import { Cards } from "../../ui/card.tsx";
import { Words } from "../../ui/words.tsx";
import { headline, whoIs } from "../model/narration.ts";
import type { Shipment, TableStore } from "../model/store.ts";

/** The shipment that took the winner out, if it did and this page saw it. */
function winningShipment(store: TableStore): Shipment | undefined {
  const { reason, winners } = store.state.value;
  return reason === "out" ? store.shipments.value[winners?.[0] ?? -1] : undefined;
}

/** Who won, with the winning move and one sentence on why it won. */
export function Outcome({ store, children }: { store: TableStore; children?: ComponentChildren }): JSX.Element {
  const state = store.state.value;
  const { result } = t();
  const shipment = winningShipment(store);
  const why = shipment
    ? result.shippedOut(whoIs(state, shipment.from), shipment.cards.length + shipment.cargo, whoIs(state, shipment.to))
    : state.winners?.length
      ? result.reasons[state.reason ?? "out"]
      : result.noShipment;
  const byBots = (state.botWinners ?? []).map((seat) => result.byBot(whoIs(state, seat)));
  return (
    <div class="panel outcome" data-won={state.winners?.includes(state.you.seat ?? -1) || undefined}>
      <h2>
        <Words text={headline(state)} />
      </h2>
      {shipment && <Cards cards={shipment.cards} />}
      <p>
        <Words text={[why, ...byBots].join(" ")} />
      </p>
      {children}
    </div>
  );
}
