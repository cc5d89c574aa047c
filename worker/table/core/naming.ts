/** The names that people go by at a table. */
import { BIRDS, cleanName, distinctName, madeUpName } from "../../protocol/names.ts";
import type { Change } from "./change.ts";
import { policyOf, tellHost } from "./policies.ts";
import { namesAt } from "./seating.ts";
import { seatOf, type Table } from "./table.ts";

/** As the table would show it beside the names that are `taken`, or null if it would not. */
function shownName(table: Table, typed: string, taken: string[]): string | null {
  const name = cleanName(typed);
  return name && policyOf(table).allowsName(name) ? distinctName(name, taken) : null;
}

export function newcomerName({ table, random }: Change, typed: string): string {
  const taken = namesAt(table);
  return shownName(table, typed, taken) ?? madeUpName(random, BIRDS, taken);
}

export function rename(change: Change, player: string, typed: string): void {
  const { table, events, messages } = change;
  const holder = [...table.seats, ...table.queue].find(({ person }) => person?.player === player);
  const others = namesAt(table).filter((taken) => taken !== holder?.name);
  const name = shownName(table, typed, others);
  if (!holder || !name || name === holder.name) return;
  holder.name = name;
  if (seatOf(table, player) === null) {
    messages.push({ player, kind: "state" });
    tellHost(change);
  } else {
    events.push({ type: "renamed", name });
  }
}
