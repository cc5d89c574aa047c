/** A match's score, and the Result in which it ends. */
import { seatAt } from "../engine/index.ts";
import type { Result, ResultEntry } from "../protocol/documents.ts";
import type { Change } from "./change.ts";
import { isUnderWay, levelOf, type Score, type Table } from "./table.ts";

/** One for each other person who was dealt in, or one if there was none. */
export function pointsForWin(dealtPeople: number): number {
  return Math.max(1, dealtPeople - 1);
}

export function roundsFinished({
  phase,
  roundNumber,
  firstRound,
}: Pick<Table, "phase" | "roundNumber" | "firstRound">): number {
  return roundNumber - firstRound + (phase === "playing" ? 0 : 1);
}

export function addToScore(table: Table, winners: number[]): void {
  for (const seat of table.seats) if (seat.person) seat.rounds++;
  table.left = table.left.map((leaver) => ({
    ...leaver,
    rounds: leaver.rounds + Number(leaver.round === table.roundNumber),
  }));
  for (const index of winners) {
    const seat = seatAt(table, index);
    seat.wins++;
    if (table.botWinners.includes(index)) seat.botWins++;
    else if (seat.person) seat.points += pointsForWin(table.dealtPeople);
  }
}

export function resultOf({ table, now }: Change, winners: number[]): Result {
  const { room, firstRound } = table;
  const entry = (
    { name, player, bot, member }: Pick<ResultEntry, "name" | "player" | "bot" | "member">,
    { wins, botWins, points, rounds }: Score,
  ): ResultEntry => ({
    name,
    player,
    bot,
    wins,
    ...(botWins > 0 && { botWins }),
    ...(member && { member }),
    ...(room && { points, rounds }),
  });
  return {
    format: 1,
    table: table.id,
    options: table.options,
    site: room?.site ?? null,
    room: room?.name ?? null,
    rounds: [firstRound, firstRound + roundsFinished(table) - 1],
    seats: table.seats.map((seat) =>
      entry(
        { ...seat, bot: levelOf(seat), player: seat.person?.player ?? null, member: seat.person?.member?.id },
        seat,
      ),
    ),
    left: table.left.map((leaver) => entry({ ...leaver, bot: null }, leaver)),
    winners,
    endedAt: now,
  };
}

/** The Result of a match that is being cut short, if a room's standings would lose something without it. */
export function unfinishedResult(change: Change): Result | null {
  const { table } = change;
  return table.room && !table.closed && isUnderWay(table) && roundsFinished(table) > 0 ? resultOf(change, []) : null;
}

export function fileResult(change: Change, result: Result | null): void {
  if (!result) return;
  const match = ++change.table.matchNumber;
  change.inserts.push({ kind: "result", match, content: result });
  if (change.table.room) change.services.post(change, { player: null, result: match });
}
