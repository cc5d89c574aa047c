import type { ComponentChildren, JSX } from "preact";
import { isolated, nameOf, t } from "../../i18n/index.ts";
import { shownName } from "../../storage/hidden-names.ts";
import { type PastMatch, roundsOf } from "../../storage/history.ts";
import { Anchor } from "../controls/anchor.tsx";

/** It shows no stranger's name, since they can type anything. */
function scoresOf({ table, seat, result: { seats, left = [], options } }: PastMatch): string[] {
  const { number } = t();
  const text = t().matches;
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

export function MatchRow({ won, endedAt, match, note, children }: Props): JSX.Element {
  const { list, number } = t();
  const text = t().matches;
  const when = new Date(endedAt).toLocaleString(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <li>
      <p>
        <b>{[won ? text.won : text.lost, match && list(scoresOf(match))].filter(Boolean).join(" · ")}</b>
        <small>{[when, note].filter(Boolean).join(" · ")}</small>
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
