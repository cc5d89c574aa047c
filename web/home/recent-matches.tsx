import type { JSX } from "preact";
import { shownName } from "../app/hidden-names.ts";
import { type PastMatch, pastMatches, roundsOf } from "../app/history.ts";
import { isolated, t } from "../i18n/index.ts";
import { Anchor } from "../ui/anchor.tsx";

/** It shows no stranger's name, since they can type anything. */
function scoresOf({ table, seat, result: { seats, left = [], options } }: PastMatch): string[] {
  const { home, number } = t();
  return [...seats, ...left].map(({ name, bot, wins, botWins }, index) => {
    const isStranger = options.public && bot === null && index !== seat;
    const notes = [botWins && home.byBot(botWins), index >= seats.length && home.left].filter(Boolean);
    return [isStranger ? home.stranger : isolated(shownName(table, name)), number(wins), ...notes].join(" ");
  });
}

export function RecentMatches(): JSX.Element | null {
  if (pastMatches.value.length === 0) return null;
  const { home, list, number } = t();
  return (
    <section class="sheet">
      <h2>{home.recent}</h2>
      <ul class="listing">
        {pastMatches.value.map((match) => {
          const { winners, endedAt } = match.result;
          const when = new Date(endedAt).toLocaleString(document.documentElement.lang, {
            dateStyle: "medium",
            timeStyle: "short",
          });
          return (
            <li key={endedAt}>
              <p>
                <b>
                  {winners.includes(match.seat) ? home.won : home.lost} · {list(scoresOf(match))}
                </b>
                <small>{when}</small>
              </p>
              <div class="replays">
                <small>{home.replays}</small>
                {roundsOf(match).map((round) => (
                  <Anchor
                    class="button"
                    label={home.replayOf(round)}
                    to={`/t/${match.table}/rounds/${round}?ended=${endedAt}`}
                  >
                    {number(round)}
                  </Anchor>
                ))}
              </div>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
