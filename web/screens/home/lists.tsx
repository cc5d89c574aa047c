import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Summary } from "../../client/index.ts";
import { api } from "../../host.ts";
import { describeOptions, t } from "../../i18n/index.ts";
import { isWon, pastMatches } from "../../storage/history.ts";
import { Anchor } from "../../ui/controls/anchor.tsx";
import { Words } from "../../ui/controls/words.tsx";
import { useTask } from "../../ui/loading/answers.ts";
import { usePolling } from "../../ui/loading/polling.ts";
import { MatchRow } from "../../ui/page/match-row.tsx";

export function TodaysPuzzle(): JSX.Element {
  const { home } = t();
  const part = (parts: Intl.DateTimeFormatOptions): string =>
    new Date().toLocaleDateString(document.documentElement.lang, parts);
  return (
    <section class="sheet todays-puzzle">
      <Anchor to="/daily">
        <span class="date">
          <small>{part({ weekday: "short" })}</small> {part({ day: "numeric" })}
        </span>{" "}
        <span>
          <b>{home.puzzle}</b> <small>{home.puzzleNote}</small>
        </span>
      </Anchor>
      <Anchor class="button" to="/puzzles">
        {home.morePuzzles}
      </Anchor>
    </section>
  );
}

const MOST_SHOWN = 12;

/** It shows no names, since a stranger can type anything. */
export function PublicTables(): JSX.Element {
  const tables = useSignal<Summary[] | null>(null);
  const task = useTask();
  usePolling(() =>
    task.run(async () => {
      tables.value = (await api().listTables()).slice(0, MOST_SHOWN);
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

export function RecentMatches(): JSX.Element {
  return (
    <section class="sheet">
      <h2>{t().matches.recent}</h2>
      <ul class="listing">
        {pastMatches().map((match) => (
          <MatchRow key={match.result.endedAt} won={isWon(match)} endedAt={match.result.endedAt} match={match} />
        ))}
      </ul>
    </section>
  );
}
