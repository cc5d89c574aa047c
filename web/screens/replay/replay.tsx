import type { JSX } from "preact";
import { isNotFound } from "../../client/api.ts";
import { explain, t } from "../../i18n/index.ts";
import { loadRecord } from "../../session/recorded-link.ts";
import { shownName } from "../../storage/hidden-names.ts";
import { useAnswer } from "../../ui/loading/answers.ts";
import { Loading } from "../../ui/loading/on-demand.tsx";
import { ErrorPage } from "../../ui/page/page.tsx";
import { Playback } from "./playback.tsx";

interface Props {
  table: string;
  round: number;
  endedAt: number | null;
}

export function Replay({ table, round, endedAt }: Props): JSX.Element {
  const { answer, error } = useAnswer(() => loadRecord(table, round, endedAt), []);
  if (error) return <ErrorPage message={isNotFound(error) ? t("replay").noRound : explain(error)} />;
  if (!answer) return <Loading />;
  return (
    <Playback
      table={table}
      round={round}
      record={{ ...answer, names: answer.names.map((name) => shownName(table, name)) }}
    />
  );
}
