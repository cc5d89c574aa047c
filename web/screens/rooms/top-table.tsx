import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { State, Summary } from "../../client/index.ts";
import { t } from "../../i18n/index.ts";
import { remoteLink } from "../../session/remote-link.ts";
import { follow } from "../../table/model/controller.ts";
import { headline } from "../../table/model/narration.ts";
import type { TableStore } from "../../table/model/store.ts";
import { Board } from "../../table/view/board.tsx";
import { useStable } from "../../table/view/use-stable.ts";

function Caption({ store }: { store: TableStore }): JSX.Element {
  const result = useStable(() => (store.state.value.winners ? headline(store.state.value) : null), [store]);
  return <h2>{result ?? t("rooms").topTable}</h2>;
}

/** A table as a watcher sees it, and so with no hand. The room has vetted its people's names, and the table may not have. */
function Watched({ table }: { table: Summary }): JSX.Element | null {
  const store = useSignal<TableStore | null>(null);
  const vetted = useRef(table.seats);
  vetted.current = table.seats;
  useEffect(() => {
    const link = remoteLink(table.id, { watch: true });
    const withVettedNames = (state: State): State => {
      const known = vetted.current.map(({ name }) => name);
      const seats = state.seats.map((seat, index) =>
        seat.bot || known.includes(seat.name) ? seat : { ...seat, name: known[index] ?? "" },
      );
      return { ...state, seats };
    };
    link.on("state", (first) => {
      store.value ??= follow(link, first, withVettedNames).store;
    });
    return () => link.close();
  }, []);
  return (
    store.value && (
      <Board store={store.value} bar={<Caption store={store.value} />}>
        {null}
      </Board>
    )
  );
}

/** The best player's table. It stays with a table to the end of its match, so that the hall can follow it. */
export function TopTable({ tables }: { tables: Summary[] }): JSX.Element {
  const shown = useRef<string | undefined>(undefined);
  const kept = tables.find(({ id, phase }) => id === shown.current && phase !== "countdown");
  const table = kept ?? tables.find(({ phase }) => phase === "playing") ?? tables[0];
  shown.current = table?.id;
  return <div class="top-table">{table && <Watched key={table.id} table={table} />}</div>;
}
