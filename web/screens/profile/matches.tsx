import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { isNotFound } from "../../client/api.ts";
import type { Profile } from "../../client/index.ts";
import { api } from "../../host.ts";
import { t } from "../../i18n/index.ts";
import { isWon, type PastMatch, pastMatches } from "../../storage/history.ts";
import { Alert, Button } from "../../ui/controls/words.tsx";
import { useTask } from "../../ui/loading/answers.ts";
import { MatchRow } from "../../ui/page/match-row.tsx";

type Listed = Profile["matches"][number];

function isSame({ table, endedAt }: Listed, kept: PastMatch): boolean {
  return kept.table === table && kept.result.endedAt === endedAt;
}

/** A match of the profile's. Unless this browser has kept it, its table is asked for it when the player wants its replays. */
function ListedMatch({ listed, profile }: { listed: Listed; profile: Profile }): JSX.Element {
  const fetched = useSignal<PastMatch | "gone" | undefined>(undefined);
  const task = useTask();
  const { table, won, endedAt, rating } = listed;
  const fetchResult = async (): Promise<void> => {
    const result = await api()
      .getResult(table, listed.match)
      .catch((error: unknown) => (isNotFound(error) ? null : Promise.reject(error)));
    const players = [...(result?.seats ?? []), ...(result?.left ?? [])];
    const match = result && { table, result, seat: players.findIndex(({ player }) => player === profile.player) };
    // A room that has expired and been opened again has another match of that number.
    fetched.value = match && isSame(listed, match) ? match : "gone";
  };
  const match = pastMatches().find((kept) => isSame(listed, kept)) ?? fetched.value;
  const note = profile.rounds > 0 ? t().port.rating(rating, false) : undefined;
  return (
    <MatchRow won={won} endedAt={endedAt} match={match === "gone" ? undefined : match} note={note}>
      {match === "gone" && <small role="status">{t("profile").notKept}</small>}
      {!match && <Button aria-busy={task.busy} onClick={() => task.run(fetchResult)} text={t().matches.replays} />}
      <Alert message={task.error} />
    </MatchRow>
  );
}

/** The profile's matches, and any others that this browser has kept, newest first. */
export function Matches({ profile }: { profile: Profile | null }): JSX.Element {
  const listed = profile?.matches ?? [];
  const rows = [
    ...listed.map((match) => ({
      endedAt: match.endedAt,
      row: profile && <ListedMatch key={match.endedAt} listed={match} profile={profile} />,
    })),
    ...pastMatches()
      .filter((kept) => !listed.some((match) => isSame(match, kept)))
      .map((kept) => {
        const { endedAt } = kept.result;
        return { endedAt, row: <MatchRow key={endedAt} won={isWon(kept)} endedAt={endedAt} match={kept} /> };
      }),
  ];
  const text = t("profile");
  return (
    <section class="sheet">
      <h2>{text.matches}</h2>
      {rows.length === 0 ? (
        <p class="muted">{text.noMatches}</p>
      ) : (
        <ul class="listing">{rows.sort((a, b) => b.endedAt - a.endedAt).map(({ row }) => row)}</ul>
      )}
    </section>
  );
}
