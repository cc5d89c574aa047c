import type { JSX } from "preact";
import type { Standing } from "../client/index.ts";
import { t } from "../i18n/index.ts";
import { roomText } from "../live/room-text.ts";

const PODIUM_PLACES = 3;

/** Nobody stands on it without a point. */
export function Podium({ standings }: { standings: Standing[] }): JSX.Element | null {
  const winners = standings.slice(0, PODIUM_PLACES).filter(({ points }) => points > 0);
  if (winners.length === 0) return null;
  return (
    <ol class="podium" aria-label={roomText().over}>
      {winners.map(({ player, name, points }, index) => (
        <li key={player} data-place={index + 1}>
          <bdi translate={false} style={{ "--letters": Math.max(...name.split(" ").map(({ length }) => length)) }}>
            {name}
          </bdi>
          <small>{roomText().points(points)}</small>
          <b>{t().number(index + 1)}</b>
        </li>
      ))}
    </ol>
  );
}
