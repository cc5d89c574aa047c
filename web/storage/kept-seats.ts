/** The seats that this browser's players hold, by which they find their way back to a match. */

import type { Phase, State, Summary } from "../client/index.ts";
import { host } from "../host.ts";
import { stored } from "./entries.ts";

const MOST_KEPT = 5;
const KEPT_MS = 86_400_000;
export const RECENT_MS = 600_000;

export interface KeptSeat {
  table: string;
  key: string;
  /** As the table shows it. */
  name: string;
  player: string;
  phase: Phase;
  /** The table's latest Result when the player was last there. */
  lastMatch: number;
  seenAt: number;
  /** Names the embed in which they sat down, if they did. */
  embed?: string | undefined;
  /** The room or tournament that the table belongs to. */
  room?: string | undefined;
}

/** Newest first. */
const seats = stored<KeptSeat[]>("seats", [], (value) => Array.isArray(value) && value.every((seat) => seat?.table));

/** The table that the player last chose to leave. Quick play passes it over. */
export let lastLeft: string | undefined;

/** Someone who was at the table this lately is taken straight back. After that they are only offered their seat. */
export function isRecent({ seenAt }: KeptSeat): boolean {
  return Date.now() - seenAt < RECENT_MS;
}

export function keptSeats(): KeptSeat[] {
  return seats.value.filter(({ key, seenAt }) => key === host().credential().key && Date.now() - seenAt < KEPT_MS);
}

export function keptSeatAt(table: string): KeptSeat | undefined {
  return keptSeats().find((seat) => seat.table === table);
}

export function keptSeatIn(room: string): KeptSeat | undefined {
  return keptSeats().find((seat) => seat.room === room);
}

function others(table: string, key: string): KeptSeat[] {
  return seats.value.filter((seat) => seat.table !== table || seat.key !== key);
}

export function keepSeat(seat: KeptSeat): void {
  seats.value = [seat, ...others(seat.table, seat.key)].slice(0, MOST_KEPT);
}

export function forgetSeat(table: string): void {
  if (keptSeatAt(table)) seats.value = others(table, host().credential().key);
}

export function noteLeft(table: string): void {
  lastLeft = table;
  forgetSeat(table);
}

/** No two people at a table have the same name. */
export function isStillHeld({ name }: KeptSeat, { seats }: Pick<Summary, "seats">): boolean {
  return seats.some((seat) => seat.name === name && seat.bot === null);
}

function logName(): string {
  return `log.${host().storage.frame}`;
}

export function keepLog(table: string, states: State[]): void {
  host().storage.tab.write(logName(), { table, states });
}

/** Those that led up to `state`. A room that has been opened again counts its states from 0 again. */
export function keptLog(table: string, state: State): State[] {
  const kept = host().storage.tab.read(logName()) as { table?: string; states?: State[] } | null;
  const isEarlier = (earlier: State): boolean => earlier?.seq <= state.seq && Array.isArray(earlier.events);
  return kept?.table === table && Array.isArray(kept.states) && kept.states.every(isEarlier) ? kept.states : [];
}
