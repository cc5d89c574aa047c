import { isHidden, shownName, toggleHidden } from "../app/hidden-names.ts";
import type { State } from "../client/index.ts";

/** Whoever was hidden stays so under a new name. */
export function followRenames(table: string, before: State, { events, seats }: State): void {
  if (!events.some(({ type }) => type === "renamed")) return;
  for (const [seat, { name }] of seats.entries()) {
    if (isHidden(table, before.seats[seat]?.name) && !isHidden(table, name)) toggleHidden(table, name);
  }
}

export function withNamesHidden(table: string, state: State): State {
  const masked = <Named extends object>(named: Named): Named =>
    "name" in named ? { ...named, name: shownName(table, String(named.name)) } : named;
  return { ...state, seats: state.seats.map(masked), events: state.events.map(masked) };
}
