import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { api } from "../app/api.ts";
import type { Summary } from "../client/index.ts";
import { describeOptions, t } from "../i18n/index.ts";
import { Anchor } from "../ui/anchor.tsx";
import { usePolling } from "../ui/polling.ts";
import { useTask } from "../ui/task.ts";
import { Words } from "../ui/words.tsx";

const MOST_SHOWN = 12;

/** It shows no names, since a stranger can type anything. */
export function PublicTables(): JSX.Element {
  const tables = useSignal<Summary[] | null>(null);
  const task = useTask();
  usePolling(() =>
    task.run(async () => {
      tables.value = (await api.listTables()).slice(0, MOST_SHOWN);
    }),
  );
  const { home, common, room } = t();
  return (
    <section class="sheet">
      <h2>{home.tables}</h2>
      {!tables.value?.length && (
        <p class="muted">
          <Words text={task.error ?? (tables.value ? home.noTables : common.loading)} />
        </p>
      )}
      <ul class="listing">
        {tables.value?.map((table, row) => {
          const people = table.seats.filter(({ bot }) => bot === null).length;
          return (
            // A row that moves is made anew, so that its links are guarded like any that have just appeared.
            <li key={`${row} ${table.id}`}>
              <p>
                <b>
                  <Words text={people > 0 ? home.people(people, table.options.seats) : room.freeSeat} />
                </b>
                <small>{describeOptions(table.options)}</small>
              </p>
              {people > 0 && (
                <Anchor class="button" to={`/t/${table.id}?watch`}>
                  {common.watch}
                </Anchor>
              )}
              {people < table.options.seats && (
                <Anchor class="button" to={`/t/${table.id}`}>
                  {common.join}
                </Anchor>
              )}
            </li>
          );
        })}
      </ul>
    </section>
  );
}
