/** A player's past matches, with their replays. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { isNotFound } from "../../client/api.ts";
import type { Profile } from "../../client/index.ts";
import { api } from "../../host.ts";
import { isolated, joined, nameOf, ratingText, t } from "../../i18n/index.ts";
import { shownName } from "../../storage/hidden-names.ts";
import { isWon, type PastMatch, pastMatches, roundsOf } from "../../storage/history.ts";
import { Anchor } from "../controls/anchor.tsx";
import { Alert, Button } from "../controls/words.tsx";
import { useTask } from "../loading/answers.ts";

/** It shows no stranger's name, since they can type anything. */
function scoresOf({ table, seat, result: { seats, left = [], options } }: PastMatch): string[] {
  const { number } = t();
  const text = t("matches");
  return [...seats, ...left].map(({ name, bot, wins, botWins }, index) => {
    const isStranger = options.public && bot === null && index !== seat;
    const notes = [botWins && text.byBot(botWins), index >= seats.length && text.left].filter(Boolean);
    return [
      isStranger ? text.stranger : isolated(nameOf({ name: shownName(table, name), bot })),
      number(wins),
      ...notes,
    ].join(" ");
  });
}

interface Props {
  won: boolean;
  endedAt: number;
  /** Its scores and replays, if they are to hand. */
  match: PastMatch | undefined;
  note?: string | undefined;
  children?: ComponentChildren;
}

function MatchRow({ won, endedAt, match, note, children }: Props): JSX.Element {
  const { list, number } = t();
  const text = t("matches");
  const when = new Date(endedAt).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li>
      <p>
        <b>{joined(won ? text.won : text.lost, match && list(scoresOf(match)))}</b>
        <small>{joined(when, note)}</small>
      </p>
      {match && (
        <div class="replays">
          <small>{text.replays}</small>
          {roundsOf(match).map((round) => (
            <Anchor
              class="button"
              label={text.replayOf(round - match.result.rounds[0] + 1)}
              to={`/t/${match.table}/rounds/${round}?ended=${endedAt}`}
            >
              {number(round - match.result.rounds[0] + 1)}
            </Anchor>
          ))}
        </div>
      )}
      {children}
    </li>
  );
}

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
  const note = ratingText({ rating, provisional: profile.provisional }) ?? undefined;
  return (
    <MatchRow won={won} endedAt={endedAt} match={match === "gone" ? undefined : match} note={note}>
      {match === "gone" && <small role="status">{t("matches").notKept}</small>}
      {!match && <Button aria-busy={task.busy} onClick={() => task.run(fetchResult)} text={t("matches").replays} />}
      <Alert message={task.error} />
    </MatchRow>
  );
}

/** The profile's matches, and any others that this browser has kept, newest first. */
export function Matches({ profile, onlyLast }: { profile: Profile | null; onlyLast?: boolean }): JSX.Element | null {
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
  if (rows.length === 0) return null;
  rows.sort((a, b) => b.endedAt - a.endedAt);
  return (
    <section class="sheet">
      <h2>{t("matches")[onlyLast ? "last" : "all"]}</h2>
      <ul class="listing">{rows.slice(0, onlyLast ? 1 : undefined).map(({ row }) => row)}</ul>
    </section>
  );
}
