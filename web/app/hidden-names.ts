/** The people whose names and emotes the player would rather not see. */
import { t } from "../i18n/index.ts";
import { stored } from "./storage.ts";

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
