/** The player's own recent matches. Their Records are kept too, so that replays outlive the table. */
import { computed } from "@preact/signals";
import type { Result, RoundRecord } from "../client/index.ts";
import { api } from "./api.ts";
import { recall, remember, stored } from "./storage.ts";

const KEPT_MATCHES = 10;
const KEPT_ROUNDS = 20;

export interface PastMatch {
  table: string;
  seat: number;
  result: Result;
}

/** Newest first. An entry that this version cannot read may be a later version's, so it stays where it is. */
const entries = stored<unknown[]>("matches", [], Array.isArray);

export const pastMatches = computed(() => entries.value.filter(isPastMatch));

function isPastMatch(entry: unknown): entry is PastMatch {
  const { table, result } = (entry ?? {}) as Partial<PastMatch>;
  return (
    typeof table === "string" &&
    result?.format === 1 &&
    [result.rounds, result.seats, result.winners].every(Array.isArray)
  );
}

export function isWon({ seat, result }: PastMatch): boolean {
  return result.winners.includes(seat);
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
    .map((name) => ({ name, record: recall(name) as RoundRecord }))
    .find(({ record }) => record?.format === 1 && record.endedAt <= match.result.endedAt);
}

export function forgetMatches(matches: PastMatch[]): void {
  for (const match of matches) {
    for (const kept of roundsOf(match).flatMap((round) => keptRecord(match, round) ?? [])) remember(kept.name, null);
  }
  entries.value = entries.value.filter((entry) => !matches.includes(entry as PastMatch));
}

/** The review of a round and the keeping of its match both want its Record, and it is fetched once between them. */
const fetched = new Map<string, Promise<RoundRecord>>();

export function fetchRecord(table: string, round: number): Promise<RoundRecord> {
  const key = `${table} ${round}`;
  const record = fetched.get(key) ?? api.getRecord(table, round);
  fetched.set(key, record);
  record.catch(() => fetched.delete(key));
  for (const old of [...fetched.keys()].slice(0, -KEPT_ROUNDS)) fetched.delete(old);
  return record;
}

/** Keeps a match if `player` finished it. */
export async function keepMatch(table: string, number: number, player: string): Promise<void> {
  const result = await api.getResult(table, number);
  const match = { table, seat: result.seats.findIndex((seat) => seat.player === player), result };
  const same = (other: PastMatch): boolean => other.table === table && other.result.endedAt === result.endedAt;
  if (match.seat < 0 || result.winners.length === 0 || pastMatches.value.some(same)) return;

  forgetMatches(pastMatches.value.slice(KEPT_MATCHES - 1));
  entries.value = [match, ...entries.value];
  for (const round of roundsOf(match)) {
    const [long, short] = recordNames(match, round);
    remember(recall(short) ? long : short, await fetchRecord(table, round));
  }
}
