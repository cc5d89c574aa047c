import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { readRoomId, readTableId } from "../../../worker/game/protocol/ids.ts";
import { api, host } from "../../host.ts";
import { t } from "../../i18n/index.ts";
import { isEnter } from "../../ui/controls/gestures.ts";
import { Alert } from "../../ui/controls/words.tsx";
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
    <div class="field-row">
      <Alert message={task.error} />
      <label class="field">
        {home.code}
        <input
          dir="auto"
          placeholder={home.codeHint}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          value={typed.value}
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
          }}
          onKeyDown={(event) => isEnter(event) && join()}
        />
      </label>
      <button type="button" class="button" aria-busy={task.busy} onClick={join}>
        {common.join}
      </button>
    </div>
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
