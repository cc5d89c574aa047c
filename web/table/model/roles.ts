/** Who is in a seat, in words. */
import type { SeatView } from "../../client/index.ts";
import { t } from "../../i18n/index.ts";

type Occupant = Pick<SeatView, "bot" | "away" | "covered" | "program">;

/** "Easy bot", "Away" or "Bot covering", or null for a person who is here. */
export function roleOf({ bot, away, covered, program }: Occupant): string | null {
  const { port, options } = t();
  if (bot) return port.bot(options.levels[bot]);
  return covered ? port.covered : away ? port.away : program ? port.program : null;
}

/** "strength 60" or "rating 1500", or null for a person who has none. */
export function skillOf({
  strength,
  rating,
  provisional,
}: Pick<SeatView, "strength" | "rating" | "provisional">): string | null {
  const { port } = t();
  if (strength !== undefined) return port.strength(strength);
  return rating === undefined ? null : port.rating(rating, provisional ?? false);
}
