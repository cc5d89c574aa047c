import { api } from "../app/api.ts";
import { keptRecord, pastMatches, roundsOf } from "../app/history.ts";
import { ApiError, type RoundRecord } from "../client/index.ts";

/** With `endedAt`, a round of that past match. Without, the table's own round, or failing that one that is kept. */
export async function loadRecord(table: string, round: number, endedAt: number | null): Promise<RoundRecord> {
  const match = pastMatches.value.find(
    (past) =>
      past.table === table &&
      roundsOf(past).includes(round) &&
      past.result.endedAt === (endedAt ?? past.result.endedAt),
  );
  const kept = match && keptRecord(match, round)?.record;
  // A Record that the first release stored does not say where its match began.
  if (kept && endedAt !== null) return { firstRound: match.result.rounds[0], ...kept };
  const record = await api.getRecord(table, round).catch((error: unknown) => kept ?? Promise.reject(error));
  if (record.endedAt > (endedAt ?? Infinity)) throw new ApiError(404, "not-found", "A later round has that number.");
  return record;
}
