/** Stars, goals and prizes, as the map, a briefing and a result all show them. */

import type { JSX } from "preact";
import { t } from "../../i18n/index.ts";
import { PRIZES } from "../../storage/voyage.ts";
import { Portrait } from "../../ui/art/face.tsx";
import { Emblem } from "../../ui/art/harbour.tsx";
import type { Goal } from "./goals.ts";
import "./marks.css";

export function Star({ isEarned }: { isEarned: boolean }): JSX.Element {
  return (
    <svg class="star" data-earned={isEarned || undefined} viewBox="0 0 24 24" aria-hidden="true">
      <path d="m12 2 3 6.6 7.2.8-5.4 4.9 1.5 7.1-6.3-3.6-6.3 3.6 1.5-7.1-5.4-4.9 7.2-.8z" />
    </svg>
  );
}

export function countOf(stars: number): number {
  return (stars & 1) + ((stars >> 1) & 1) + (stars >> 2);
}

export function Stars({ stars }: { stars: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={t("voyage").stars(countOf(stars), 3)}>
      {[0, 1, 2].map((star) => (
        <Star isEarned={star < countOf(stars)} />
      ))}
    </span>
  );
}

export function goalText([kind, figure = 0]: Goal): string {
  return t("voyage").goals[kind](figure);
}

export function Goals({ goals, stars }: { goals: Goal[]; stars: number }): JSX.Element {
  return (
    <ul class="goals">
      {goals.map((goal, index) => {
        const isEarned = Boolean(stars & (1 << index));
        return (
          <li>
            <Star isEarned={isEarned} /> {goalText(goal)}
            {isEarned && <span class="visually-hidden"> {t("voyage").earned}</span>}
          </li>
        );
      })}
    </ul>
  );
}

export function Prize({ harbour }: { harbour: number }): JSX.Element {
  const { face, flag } = PRIZES[harbour] ?? {};
  return face ? <Portrait of={{ name: "", face }} /> : <Emblem seat={0} flag={flag} />;
}
