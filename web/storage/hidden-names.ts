/** The people whose names and emotes the player would rather not see. */

import type { State } from "../client/index.ts";
import { t } from "../i18n/index.ts";
import { stored } from "./entries.ts";

const MOST_KEPT = 100;

/** Each is a table's id, a space and a name. */
const hidden = stored<unknown[]>("hidden", [], Array.isArray);

export function isHidden(table: string, name: string | undefined): boolean {
  return hidden.value.includes(`${table} ${name}`);
}

export function toggleHidden(table: string, name: string): void {
  const entry = `${table} ${name}`;
  const others = hidden.value.filter((other) => other !== entry);
  hidden.value = isHidden(table, name) ? others : [...others, entry].slice(-MOST_KEPT);
}

export function shownName(table: string, name: string): string {
  return isHidden(table, name) ? t().room.hiddenName : name;
}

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
