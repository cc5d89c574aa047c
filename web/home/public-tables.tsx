import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { api } from "../app/api.ts";
import type { Summary } from "../client/index.ts";
import { describeOptions, isolated, t } from "../i18n/index.ts";
import { Anchor } from "../ui/anchor.tsx";
import { usePolling, useTask } from "../ui/task.ts";

const MOST_SHOWN = 12;

function peopleAt(table: Summary): string[] {
  return table.seats.filter(({ bot }) => bot === null).map(({ name }) => isolated(name));
}

export function PublicTables(): JSX.Element {
  const tables = useSignal<Summary[] | null>(null);
  const task = useTask();
  usePolling(() =>
    task.run(async () => {
      tables.value = (await api.listTables()).slice(0, MOST_SHOWN);
    }),
  );
  const { home, common, list, room } = t();
  return (
    <section class="sheet">
      <h2>{home.tables}</h2>
      {!tables.value?.length && <p class="muted">{task.error ?? (tables.value ? home.noTables : common.loading)}</p>}
      <ul class="listing">
        {tables.value?.map((table) => {
          const people = peopleAt(table);
          return (
            <li key={table.id}>
              <p>
                <b>{list(people) || room.freeSeat}</b>
                <small>
                  {home.people(people.length, table.options.seats)} · {describeOptions(table.options)}
                </small>
              </p>
              {people.length > 0 && (
                <Anchor class="button" to={`/t/${table.id}?watch`}>
                  {common.watch}
                </Anchor>
              )}
              {people.length < table.options.seats && (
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
