import { holdsOn, seatAt } from "../../../worker/game/engine/index.ts";
import type { State } from "../../client/index.ts";
import { isolated, nameOf, t } from "../../i18n/index.ts";

/** Something that is true of a port for a time. `until` is `Infinity` while it hangs on a window. */
export interface Condition {
  kind: "locked" | "claimed" | "resting" | "busy" | "turn";
  label: string;
  until: number;
  /** Whose claim it is. */
  by?: number;
}

export function conditionsOf(state: State, seat: number, now: number): Condition[] {
  if (state.phase !== "playing") return [];
  const text = t().port;
  const windowEnd = (side: "from" | "to"): number =>
    state.windows.find((window) => window[side] === seat)?.until ?? Infinity;
  if (state.turn !== null) {
    return state.turn === seat ? [{ kind: "turn", label: text.turn, until: state.turnUntil ?? windowEnd("from") }] : [];
  }

  // An attack on oneself meets every lock that a port's own attacks would.
  const conditions: Condition[] = holdsOn(state, seat, seat, now)
    .filter(({ lock }) => lock !== "claimed")
    .map(({ lock, until }) => ({
      kind: lock,
      label: text[lock as Exclude<typeof lock, "claimed">],
      until: until === Infinity ? windowEnd(lock === "busy" ? "from" : "to") : until,
    }));
  const { claim } = seatAt(state, seat);
  const until = claim?.until ?? Infinity;
  if (claim && now < until) {
    conditions.push({
      kind: "claimed",
      label: text.claimedBy(isolated(nameOf(seatAt(state, claim.by)))),
      until,
      by: claim.by,
    });
  }
  return conditions;
}
