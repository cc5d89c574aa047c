import type { JSX } from "preact";
import { isWon, pastMatches } from "../app/history.ts";
import { t } from "../i18n/index.ts";
import { MatchRow } from "../ui/match-row.tsx";

export function RecentMatches(): JSX.Element {
  return (
    <section class="sheet">
      <h2>{t().home.recent}</h2>
      <ul class="listing">
        {pastMatches.value.map((match) => (
          <MatchRow key={match.result.endedAt} won={isWon(match)} endedAt={match.result.endedAt} match={match} />
        ))}
      </ul>
    </section>
  );
}
