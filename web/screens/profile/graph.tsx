import type { JSX } from "preact";
import { skillOfBot } from "../../../worker/game/bots/anchors.ts";
import { NEW_RATING } from "../../../worker/game/protocol/ratings.ts";
import { LEVELS, STRENGTHS } from "../../../worker/game/protocol/vocabulary.ts";
import type { Profile } from "../../client/index.ts";
import { t } from "../../i18n/index.ts";

/** The space above and below the line, in rating points. */
const MARGIN = 90;

/** The rating round by round, over lines for the named bots that are within reach. */
export function Graph({ profile: { history, rounds } }: { profile: Profile }): JSX.Element {
  const ratings = history.map(({ rating }) => rating);
  if (rounds === history.length) ratings.unshift(NEW_RATING.mu);
  const top = Math.max(...ratings) + MARGIN;
  const bottom = Math.min(...ratings) - MARGIN;
  const y = (rating: number): number => (100 * (top - rating)) / (top - bottom);
  const points = ratings.map((rating, index) => `${(100 * index) / (ratings.length - 1)},${y(rating)}`).join(" ");
  const bots = LEVELS.map((level) => ({ level, rating: skillOfBot(STRENGTHS[level]).mu }));
  const { port, options, number } = t();
  return (
    <div class="graph" role="img" aria-label={t("profile").graph(ratings[0] ?? 0, ratings.at(-1) ?? 0)}>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <polygon points={`0,100 ${points} 100,100`} />
        <polyline points={points} />
      </svg>
      {bots
        .filter(({ rating }) => y(rating) > 10 && rating > bottom)
        .map(({ level, rating }) => (
          <small style={{ bottom: `${100 - y(rating)}%` }}>
            {port.bot(options.levels[level])} {number(rating)}
          </small>
        ))}
    </div>
  );
}
