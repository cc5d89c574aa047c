import type { JSX } from "preact";
import { isWon, pastMatches } from "../app/history.ts";
import { MatchRow } from "../ui/match-row.tsx";
import { matchText } from "../ui/match-text.ts";

export function RecentMatches(): JSX.Element {
  return (
    <section class="sheet">
      <h2>{matchText().recent}</h2>
      <ul class="listing">
        {pastMatches.value.map((match) => (
          <MatchRow key={match.result.endedAt} won={isWon(match)} endedAt={match.result.endedAt} match={match} />
        ))}
      </ul>
    </section>
  );
}
