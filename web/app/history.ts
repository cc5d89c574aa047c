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

/** The rounds of a match whose Records are kept: the last ones, if it was a long match. */
export function roundsOf({ result: { rounds } }: PastMatch): number[] {
  const [first, last] = rounds;
  return Array.from({ length: last - first + 1 }, (_, index) => first + index).slice(-KEPT_ROUNDS);
}

function recordName(table: string, round: number): string {
  return `record.${table}.${round}`;
}

export async function keepMatch(table: string, number: number, seat: number): Promise<void> {
  const match = { table, seat, result: await api.getResult(table, number) };
  const same = (other: PastMatch): boolean => other.table === table && other.result.endedAt === match.result.endedAt;
  if (pastMatches.value.some(same)) return;

  const dropped = pastMatches.value.slice(KEPT_MATCHES - 1);
  for (const old of dropped) {
    for (const round of roundsOf(old)) remember(recordName(old.table, round), null);
  }
  entries.value = [match, ...entries.value.filter((entry) => !dropped.includes(entry as PastMatch))];
  for (const round of roundsOf(match)) remember(recordName(table, round), await api.getRecord(table, round));
}

export async function loadRecord(table: string, round: number): Promise<RoundRecord> {
  const kept = recall(recordName(table, round)) as RoundRecord | null;
  return kept?.format === 1 ? kept : api.getRecord(table, round);
}
