/** What a room shows: its Standings, on sockets and over HTTP, and as CSV. */

import type { Overview, Standing, Standings } from "../../game/protocol/documents.ts";
import { kindOf, membersOf } from "../../game/table/reports.ts";
import { presentPlayers } from "./admission.ts";
import { phaseOf, type Room, type RoomTable, refOf } from "./room.ts";
import { busyTables } from "./tables.ts";

/** Standings as a room knows them: only the Worker and the sockets know the site's address. */
export type RoomOverview = Omit<Standings, "tables"> & { tables: Overview[] };

/** `ranked` is everyone, best first. The table with the best of them on it comes first. */
export function standingsOf(room: Room, ranked: Standing[], top: number, now: number): RoomOverview {
  const { ref, options, tournament } = room.head;
  const places = new Map(ranked.map(({ player }, place) => [player, place]));
  const bestAt = (table: RoomTable): number =>
    Math.min(ranked.length, ...table.places.map(({ player }) => places.get(player) ?? Infinity));
  const tables = busyTables(room, now).map((table) => ({ table, best: bestAt(table) }));
  const kind = kindOf(refOf(room.head), options);
  return {
    name: tournament?.title ?? ref.name,
    phase: phaseOf(room, now),
    endsAt: tournament?.endsAt ?? null,
    ...(tournament && { minutes: tournament.minutes }),
    options,
    membersOf: membersOf(ref),
    present: presentPlayers(room, now).size,
    ranked: ranked.length,
    tables: tables.sort((a, b) => a.best - b.best).map(({ table }) => ({ ...table.overview, kind })),
    standings: ranked.slice(0, top),
  };
}

/** A spreadsheet would run such a cell as a formula, or read it as a number or a date. */
const NOT_TEXT = /^[=+\-@\d.(#'$]/u;

function textCell(text: string): string {
  return `"${NOT_TEXT.test(text.normalize("NFKC")) ? "'" : ""}${text.replaceAll('"', '""')}"`;
}

/** The byte-order mark tells Excel that it is UTF-8. */
export function csvOf(ranked: Standing[]): string {
  const rows = ranked.map(({ name, points, rounds, player }, index) =>
    [index + 1, textCell(name), points, rounds, player].join(),
  );
  return `\uFEFF${["place,name,points,rounds,player", ...rows].join("\r\n")}\r\n`;
}
