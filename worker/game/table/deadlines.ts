import { nextDue } from "../engine/index.ts";
import { WAITS } from "../protocol/limits.ts";
import { botDue, moveBot } from "./bot-seats.ts";
import type { Change } from "./change.ts";
import { cover, coverDue } from "./cover.ts";
import { lineDue, serveLine } from "./line.ts";
import { endWait } from "./match.ts";
import { passDeadline } from "./moves.ts";
import { close, closingDue, giveUpOnGuests, guestDue } from "./orders.ts";
import { pause, unattendedAt } from "./pause.ts";
import { endGrace, graceDue } from "./presence.ts";
import { endRatedRound, givenUpAt } from "./rated-rounds.ts";
import { isRunning, type Table } from "./table.ts";

export interface Deadline {
  /** `Infinity` if nothing is due. */
  at: number;
  pass: (change: Change) => void;
}

/** The next thing that the table does by itself. Of two at one instant, the one offered first goes first. */
export function nextDeadline(table: Table): Deadline {
  const next: Deadline = { at: graceDue(table), pass: endGrace };
  const offer = (at: number, pass: Deadline["pass"]): void => {
    if (at >= next.at) return;
    next.at = at;
    next.pass = pass;
  };

  offer(closingDue(table), close);
  offer(guestDue(table), giveUpOnGuests);
  offer(lineDue(table), serveLine);
  offer(givenUpAt(table), giveUp);
  if (table.pausedAt === null && isRunning(table)) {
    const { round } = table;
    if (table.until !== null && table.expected.length === 0) offer(table.until, endWait);
    if (round && table.phase === "playing") {
      offer(nextDue(round), (change) => passDeadline(change, round));
      for (const seat of table.seats.keys()) {
        offer(coverDue(table, round, seat), (change) => cover(change, seat));
        offer(botDue(table, round, seat), (change) => moveBot(change, round, seat));
      }
    }
    offer(unattendedAt(table), pause);
  }
  return { at: Math.max(next.at, table.at), pass: next.pass };
}

function giveUp(change: Change): void {
  endRatedRound(change, null);
}

/** When a table with no visitor is deleted. Reports that have not been taken get some time more. */
export function expiryOf(table: Table, keepMs: number): number {
  const idleUntil = table.visitedAt + (table.arrivals === 0 ? Math.min(keepMs, WAITS.unjoinedMs) : keepMs);
  return Math.max(idleUntil, (table.outbox.at(-1)?.at ?? -Infinity) + WAITS.outboxMs);
}
