import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { readRoomId, readTableId } from "../../../worker/game/protocol/ids.ts";
import { api, host } from "../../host.ts";
import { t } from "../../i18n/index.ts";
import { outage } from "../../session/outage.ts";
import { CodeField } from "../../ui/controls/fields.tsx";
import { useTask } from "../../ui/loading/answers.ts";
import { Page } from "../../ui/page/page.tsx";

/** It starts with the code of the tournament that this tab was last in, as a way back there. */
export function JoinByCode(): JSX.Element {
  const task = useTask();
  const { storage, navigate } = host();
  const typed = useSignal(String(storage.tab.read("code") ?? ""));
  const { home, common, errors } = t();
  const join = (): void => {
    const [room, id] = [readRoomId(typed.value), readTableId(typed.value)];
    // Asking first keeps a mistyped code in the field, to be mended.
    if (room)
      void task.run(
        () => api().getStandings(room),
        () => navigate(`/r/${room}`),
      );
    else if (id)
      void task.run(
        () => api().getTable(id),
        () => navigate(`/t/${id}`),
      );
    else task.fail(errors.badCode);
  };
  return (
    <CodeField
      label={home.code}
      hint={home.codeHint}
      verb={common.join}
      typed={typed}
      task={task}
      disabled={outage.value !== null}
      onSubmit={join}
    />
  );
}

/** For someone who has typed the address on a projector. */
export function JoinPage(): JSX.Element {
  return (
    <Page name="centred">
      <h1>{t().common.join}</h1>
      <JoinByCode />
    </Page>
  );
}
