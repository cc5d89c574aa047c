import type { ComponentChildren, JSX } from "preact";
import { DECK } from "../../../worker/engine/index.ts";
import { t } from "../../i18n/index.ts";
import { Freighter } from "../../ui/freighter.tsx";
import { Words } from "../../ui/words.tsx";
import type { TableStore } from "../model/store.ts";

/** The Stock as a freighter that empties, the latest event in words, and whatever the screen floats over them. */
export function Water({ store, children }: { store: TableStore; children: ComponentChildren }): JSX.Element {
  const { stock, seats, phase } = store.state.value;
  const { table, number } = t();
  const dealt = phase !== "countdown";
  const latest = store.log.value.at(-1);
  return (
    <div class="water" data-container>
      <div class="stock" data-gone={(dealt && stock === 0) || undefined}>
        <Freighter load={dealt ? stock / (seats.length * DECK.length * 0.85) : 1} />
        <span>
          {dealt && stock === 0 ? table.stockGone : table.stock} {stock > 0 && <b>{number(stock)}</b>}
        </span>
      </div>
      {children}
      <p class="latest">
        <Words text={latest?.text()} />
      </p>
    </div>
  );
}
