/** Who is playing and who leads, for a reader who has not pressed Play. */

import type { JSX } from "preact";
import type { Standings, Summary } from "../../client/index.ts";
import { nameOf, t } from "../../i18n/index.ts";
import { roleOf } from "../../table/model/narration.ts";
import { Emblem } from "../../ui/art/harbour.tsx";

export const LEADERS = 3;
const MOST_NAMED = 6;

export function peopleAt(tables: Summary[]): Summary["seats"] {
  return tables.flatMap(({ seats }) => seats.filter(({ bot, away }) => bot === null && !away));
}

/** One table is shown whole, and of several only some of the people. */
export function Crowd({ tables }: { tables: Summary[] }): JSX.Element {
  const all = tables.length > 1 ? peopleAt(tables) : (tables[0]?.seats ?? []);
  const named = tables.length > 1 ? all.slice(0, MOST_NAMED) : all;
  return (
    <ul class="crew" aria-label={t("embed").playing}>
      {named.map((seat, index) => (
        <li key={`${index} ${seat.name}`}>
          <Emblem seat={index} /> <bdi>{nameOf(seat)}</bdi> <small>{roleOf(seat)}</small>
        </li>
      ))}
      {all.length > named.length && <li>{t("rooms").more(all.length - named.length)}</li>}
    </ul>
  );
}

export function Leaders({ room: { standings, phase } }: { room: Standings }): JSX.Element | null {
  const leaders = standings.filter(({ points }) => points > 0);
  if (leaders.length === 0) return null;
  const text = t("rooms");
  return (
    <div class="leading">
      <small>{phase === "open" ? text.periods.month : phase === "over" ? text.over : text.leaders}</small>
      <ol>
        {leaders.map(({ player, name, points }) => (
          <li key={player}>
            <b>
              <bdi>{name}</bdi>
            </b>{" "}
            {text.points(points)}
          </li>
        ))}
      </ol>
    </div>
  );
}
