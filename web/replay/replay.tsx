import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { explain, isNotFound } from "../app/api.ts";
import { shownName } from "../app/hidden-names.ts";
import type { RoundRecord } from "../client/index.ts";
import { t } from "../i18n/index.ts";
import { ErrorPage } from "../ui/error-page.tsx";
import { loadRecord } from "./load-record.ts";
import { Player } from "./player.tsx";
import { replayText } from "./text.ts";

interface Props {
  table: string;
  round: number;
  endedAt: number | null;
}

export function Replay({ table, round, endedAt }: Props): JSX.Element {
  const record = useSignal<RoundRecord | null>(null);
  const failure = useSignal<unknown>(null);
  useEffect(() => {
    loadRecord(table, round, endedAt).then(
      (found) => {
        record.value = { ...found, names: found.names.map((name) => shownName(table, name)) };
      },
      (error: unknown) => {
        failure.value = error;
      },
    );
  }, []);

  const error = failure.value;
  if (error) return <ErrorPage message={isNotFound(error) ? replayText().noRound : explain(error)} />;
  return record.value ? (
    <Player table={table} round={round} record={record.value} />
  ) : (
    <p class="loading">{t().common.loading}</p>
  );
}
