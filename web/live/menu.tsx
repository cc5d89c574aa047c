import type { JSX } from "preact";
import { becomeAnother } from "../app/identity.ts";
import { tableUrl } from "../app/router.ts";
import { t } from "../i18n/index.ts";
import { Log } from "../table/view/log.tsx";
import { Copyable } from "../ui/copy.tsx";
import { NameField } from "../ui/name-field.tsx";
import { SettingsForm } from "../ui/settings-form.tsx";
import type { TableContext } from "./context.ts";
import { KeyList } from "./key-list.tsx";
import { Players } from "./players.tsx";

export function Menu({ context }: { context: TableContext }): JSX.Element {
  const { store } = context.controller;
  const { seats, you } = store.state.value;
  const { room, table, common } = t();
  const own = seats[you.seat ?? -1];
  return (
    <div class="stack">
      <Players context={context} />
      <Copyable label={room.link} text={tableUrl(context.session.id)} />
      <div>
        <details>
          <summary>{table.log}</summary>
          <Log store={store} />
        </details>
        <details>
          <summary>{common.settings}</summary>
          <div class="stack">
            {own && context.rename && <NameField name={own.name} onChange={context.rename} />}
            <SettingsForm />
          </div>
        </details>
        <details>
          <summary>{table.keys}</summary>
          <KeyList />
        </details>
      </div>
      <div class="row">
        {own && context.secondTab && (
          <button type="button" class="button" onClick={becomeAnother}>
            {room.another}
          </button>
        )}
        <button type="button" class="button" aria-busy={context.session.leaving.value} onClick={context.leave}>
          {room.leave}
        </button>
      </div>
    </div>
  );
}
