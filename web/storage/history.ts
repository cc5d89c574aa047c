/** The player's own recent matches. Their Records are kept too, so that replays outlive the table. */

import type { Result, RoundRecord } from "../client/index.ts";
import { host } from "../host.ts";
import { hasOwn, personal } from "./identity.ts";

const KEPT_MATCHES = 10;
const KEPT_ROUNDS = 20;

export interface PastMatch {
  table: string;
  seat: number;
  result: Result;
}

/** Newest first. An entry that this version cannot read may be a later version's, so it stays where it is. */
const entries = personal<unknown[]>("matches", [], Array.isArray);

export function pastMatches(): PastMatch[] {
  return entries.value.filter(isPastMatch);
}

function isPastMatch(entry: unknown): entry is PastMatch {
  const { table, result } = (entry ?? {}) as Partial<PastMatch>;
  return (
    typeof table === "string" &&
    result?.format === 1 &&
    [result.rounds, result.seats, result.winners].every(Array.isArray)
  );
}

export function isWon({ seat, result }: PastMatch): boolean {
  return result.winners.includes(seat) && !result.botWinners?.includes(seat);
}

/** The rounds of a match whose Records are kept: the last ones, if it was a long match. */
export function roundsOf({ result: { rounds } }: PastMatch): number[] {
  const [first, last] = rounds;
  return Array.from({ length: last - first + 1 }, (_, index) => first + index).slice(-KEPT_ROUNDS);
}

/** A room that expires and is opened again counts its rounds from 1 again. The second of a number gets the longer name. */
function recordNames({ table, result }: PastMatch, round: number): [string, string] {
  return [`record.${table}.${round}.${result.endedAt}`, `record.${table}.${round}`];
}

export function keptRecord(match: PastMatch, round: number): { name: string; record: RoundRecord } | undefined {
  return recordNames(match, round)
    .map((name) => ({ name, record: host().storage.device.read(name) as RoundRecord }))
    .find(({ record }) => record?.format === 1 && record.endedAt <= match.result.endedAt);
}

function forgetMatches(matches: PastMatch[]): void {
  for (const match of matches) {
    for (const kept of roundsOf(match).flatMap((round) => keptRecord(match, round) ?? []))
      host().storage.device.write(kept.name, null);
  }
  entries.value = entries.value.filter((entry) => !matches.includes(entry as PastMatch));
}

/** When the profile was last erased, as far as this browser knows. */
export const erasedAt = personal("erasedAt", 0, Number.isFinite);

/** The profile was erased at this time, here or on another device. */
export function forgetMatchesUntil(time: number): void {
  const erased = pastMatches().filter(({ result }) => result.endedAt <= time);
  erasedAt.value = time;
  if (erased.length > 0) forgetMatches(erased);
}

/** Where a table's finished rounds and matches are to be had. */
export interface Documents {
  record(round: number): Promise<RoundRecord>;
  result(match: number): Promise<Result>;
}

/** Keeps a match if `player` finished it, unless they are only this tab's and will go with it. */
export async function keepMatch(table: string, documents: Documents, number: number, player: string): Promise<void> {
  if (hasOwn()) return;
  const { device } = host().storage;
  const result = await documents.result(number);
  const match = { table, seat: result.seats.findIndex((seat) => seat.player === player), result };
  const same = (other: PastMatch): boolean => other.table === table && other.result.endedAt === result.endedAt;
  if (match.seat < 0 || result.winners.length === 0 || result.endedAt <= erasedAt.value) return;
  if (pastMatches().some(same)) return;

  forgetMatches(pastMatches().slice(KEPT_MATCHES - 1));
  entries.value = [match, ...entries.value];
  for (const round of roundsOf(match)) {
    const [long, short] = recordNames(match, round);
    device.write(device.read(short) ? long : short, await documents.record(round));
  }
}
