import type { JSX } from "preact";
import { pastMatches, roundsOf } from "../app/history.ts";
import { isolated, t } from "../i18n/index.ts";
import { Anchor } from "../ui/anchor.tsx";

export function RecentMatches(): JSX.Element | null {
  if (pastMatches.value.length === 0) return null;
  const { home, list, number } = t();
  return (
    <section class="sheet">
      <h2>{home.recent}</h2>
      <ul class="listing">
        {pastMatches.value.map((match) => {
          const { seats, winners, endedAt, options } = match.result;
          const scores = seats.map(({ name, bot, wins }, seat) => {
            const isStranger = options.public && bot === null && seat !== match.seat;
            return `${isStranger ? home.stranger : isolated(name)} ${number(wins)}`;
          });
          const when = new Date(endedAt).toLocaleString(document.documentElement.lang, {
            dateStyle: "medium",
            timeStyle: "short",
          });
          return (
            <li key={endedAt}>
              <p>
                <b>
                  {winners.includes(match.seat) ? home.won : home.lost} · {list(scores)}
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
