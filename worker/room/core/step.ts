/** The room core: (room, input, now) -> room. Like a table's, it has no clock, socket or storage of its own. */

import type { NumberedResult } from "../../game/protocol/documents.ts";
import { ROOM_LIMITS } from "../../game/protocol/limits.ts";
import type { FiledResult, Offer, RoomReport } from "../../game/table/reports.ts";
import { pairPlayers } from "./pairing.ts";
import { claimPosts, type Post } from "./posts.ts";
import {
  type Asker,
  type Change,
  type Draft,
  editHead,
  expiryOf,
  isTimeUp,
  type Room,
  type RoomServices,
  type RoomTable,
  type Tournament,
} from "./room.ts";
import { findCompany, seatCrowd } from "./seating.ts";
import { countResults, entrantName, fitName, newEntrant } from "./standings.ts";
import {
  busyTables,
  giveOrder,
  idOf,
  isOnTheWay,
  sendTo,
  takeReport,
  type Whereabouts,
  whereabouts,
} from "./tables.ts";

const MINUTE_MS = 60_000;

export type OrganiserCommand = { type: "start" | "end" } | { type: "remove"; player: string };

/** What has happened to a room. */
export type Cause =
  | { type: "tick" }
  | { type: "ask"; player: string; name: string | undefined }
  | { type: "report"; report: RoomReport; at: number; results: FiledResult[] }
  /** The webhook has done with the Result of this number. */
  | { type: "posted"; n: number }
  | OrganiserCommand;

export interface Input {
  cause: Cause;
  /** The players who have a socket that has asked for a seat, each with what the room last knew of them. */
  asking: ReadonlyMap<string, Asker | undefined>;
  /** How many more matches the webhook can be posting. */
  freePosts: number;
}

export interface Step {
  /** Each part that has not changed is the very object that was passed in. */
  room: Room;
  /** The Results that were counted, and the matches to post once all this is stored. */
  results: NumberedResult[];
  posts: Post[];
  /** The answer to a report. */
  offer: Offer;
  /** When the room next changes by itself, or `Infinity`. */
  dueAt: number;
}

/** Takes the cause, and then finds tables for those who wait. */
export function step(before: Room, { cause, asking, freePosts }: Input, now: number, services: RoomServices): Step {
  const room: Draft = {
    head: before.head,
    entrants: new Map(before.entrants),
    tables: new Map(before.tables),
    askers: new Map([...before.askers].filter(([player]) => asking.has(player))),
    unposted: new Map(before.unposted),
  };
  const change: Change = { room, now, services, results: [] };
  for (const [player, asker] of asking) if (asker && !room.askers.has(player)) room.askers.set(player, asker);
  // A room that someone still uses does not expire.
  if (now >= expiryOf(room)) editHead(change, {});
  take(change, cause);
  const dueAt = room.head.tournament ? pairPlayers(change) : seatCrowd(change);
  const offer = cause.type === "report" ? findCompany(change, cause.report.overview.id) : null;
  const posts = claimPosts(change, freePosts);
  const after: Room = {
    ...room,
    entrants: ifChanged(before.entrants, room.entrants),
    tables: ifChanged(before.tables, room.tables),
    unposted: ifChanged(before.unposted, room.unposted),
  };
  return { room: after, results: change.results, posts, offer, dueAt };
}

function ifChanged<T>(before: ReadonlyMap<string, T>, after: ReadonlyMap<string, T>): ReadonlyMap<string, T> {
  for (const [id, value] of after) if (value !== before.get(id)) return after;
  return after.size === before.size ? before : after;
}

function take(change: Change, cause: Cause): void {
  const { room } = change;
  if (cause.type === "ask") ask(change, cause.player, cause.name);
  else if (cause.type === "report") report(change, cause.report, cause.at, cause.results);
  else if (cause.type === "posted") room.unposted.delete(String(cause.n));
  else if (cause.type !== "tick" && room.head.tournament) organise(change, room.head.tournament, cause);
}

/** Those who are playing, or waiting to. */
export function presentPlayers(room: Room, now: number): Set<string> {
  const placed = busyTables(room, now).flatMap(({ places }) => places.filter(({ presence }) => presence !== "gone"));
  return new Set([...room.askers.keys(), ...placed.map(({ player }) => player)]);
}

/** Why a player may not ask for a seat, if they may not. */
export function whyNotAsk(room: Room, player: string, now: number): "removed" | "over" | "full" | null {
  const { entrants, head } = room;
  if (entrants.get(player)?.removed) return "removed";
  if (!head.tournament) {
    const present = presentPlayers(room, now);
    return present.has(player) || present.size < ROOM_LIMITS.people ? null : "full";
  }
  if (entrants.has(player)) return null;
  if (isTimeUp(room, now)) return "over";
  const joined = [...entrants.values()].filter(({ removed }) => !removed).length;
  return joined < ROOM_LIMITS.people && entrants.size < ROOM_LIMITS.keptStandings ? null : "full";
}

export function isInMatch(room: Room, player: string): boolean {
  const isSeated = ({ places }: RoomTable): boolean =>
    places.some((place) => place.player === player && place.status === "seated");
  return [...room.tables.values()].some((table) => table.overview.phase !== "matchOver" && isSeated(table));
}

/** The table that each asker is to be at, once that table knows of them. */
export function destinations(room: Room, places: Map<string, Whereabouts>, now: number): Map<string, string> {
  const tables = new Map<string, string>();
  for (const [player, { move }] of room.askers) {
    const place = places.get(player);
    if (!place || place.status === "ordered") continue;
    if (move && now < move.until) tables.set(player, move.table);
    else if (place.presence !== "gone") tables.set(player, idOf(place.table));
  }
  return tables;
}

function ask(change: Change, player: string, name: string | undefined): void {
  const { room, now } = change;
  if (room.head.tournament) enter(change, player, name);
  const place = whereabouts(room).get(player);
  const since = place?.status === "seated" ? null : (room.askers.get(player)?.since ?? now);
  room.askers.set(player, { name: name ?? room.askers.get(player)?.name ?? "", since, misses: 0 });
  // The table is told to expect someone who has long been gone, so that it counts them and waits for them.
  if (place && !isOnTheWay(place) && place.presence === "gone") sendTo(change, idOf(place.table), [player]);
}

function enter(change: Change, player: string, typed: string | undefined): void {
  const { room, now } = change;
  const old = room.entrants.get(player);
  if (old && ((typed ?? old.typed) === old.typed || isTimeUp(room, now))) return;
  const name = entrantName(change, player, typed ?? "");
  room.entrants.set(player, { ...(old ?? newEntrant(name, now)), name, typed });
}

function report(change: Change, report: RoomReport, at: number, results: FiledResult[]): void {
  const { room } = change;
  const { overview } = report;
  // A tournament makes all its own tables, so one that it does not know has closed and been counted.
  if (room.head.tournament && !room.tables.has(overview.id)) return;
  const seats = overview.seats.map((seat) => (seat.bot ? seat : { ...seat, name: fitName(change, seat.name) }));
  const shown = { ...report, overview: { ...overview, seats } };
  // Counting needs the table's row, which its first report makes and its last one deletes.
  if (!room.tables.has(overview.id)) takeReport(change, shown, at);
  countResults(change, overview.id, results);
  takeReport(change, shown, at);
}

function organise(change: Change, tournament: Tournament, command: OrganiserCommand): void {
  const { room, now } = change;
  if (command.type === "remove") {
    remove(change, command.player);
  } else if (command.type === "start") {
    const endsAt = now + Math.round(tournament.minutes * MINUTE_MS);
    if (tournament.endsAt === null) editHead(change, { tournament: { ...tournament, startedAt: now, endsAt } });
  } else if (!isTimeUp(room, now)) {
    editHead(change, { tournament: { ...tournament, endsAt: now } });
    for (const id of [...room.tables.keys()]) giveOrder(change, id, {});
  }
}

function remove(change: Change, player: string): void {
  const { room } = change;
  const entrant = room.entrants.get(player);
  if (!entrant || entrant.removed) return;
  room.entrants.set(player, { ...entrant, removed: true });
  room.askers.delete(player);
  const place = whereabouts(room).get(player);
  if (place) giveOrder(change, idOf(place.table), { remove: [player] });
}
