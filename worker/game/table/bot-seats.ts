/** When the seats that bots play make their moves. */

import { chooseAction, chooseAnswer } from "../bots/choose.ts";
import { actionDelay, answerDelay } from "../bots/styles.ts";
import { answererOf, isBusy, type Round, seatAt, sightOf, type Window } from "../engine/index.ts";
import type { Bots, Change } from "./change.ts";
import { submit } from "./moves.ts";
import { STAND_IN } from "./seating.ts";
import type { Seat, Table } from "./table.ts";

export const HOUSE_BOTS: Bots = { actionDelay, answerDelay, chooseAction, chooseAnswer };

function strengthOf(seat: Seat): number | null {
  return seat.person?.covered ? STAND_IN : seat.strength;
}

function windowOf(round: Round, seat: number): Window | undefined {
  return round.windows.find((window) => answererOf(window) === seat);
}

/** Starts each bot thinking that has something to think about, and stops those that have not. */
export function scheduleBots({ table, now, services: { bots, random } }: Change): void {
  const { round } = table;
  // A time set during a pause would be moved later by the whole of it.
  if (!round || round.outcome || table.pausedAt !== null) return;
  for (const [index, seat] of table.seats.entries()) {
    const strength = strengthOf(seat);
    if (strength === null) {
      seat.actAt = seat.answerAt = null;
      continue;
    }
    const window = windowOf(round, index);
    seat.answerAt = window
      ? (seat.answerAt ?? now + bots.answerDelay(strength, round.rules, window.kind, random))
      : null;
    const mayAct = round.turn === null || (round.turn === index && round.windows.length === 0);
    seat.actAt = mayAct ? (seat.actAt ?? now + bots.actionDelay(strength, round.rules, random)) : null;
  }
}

/** When a seat's bot next does something, or `Infinity`. It lets its last move finish before choosing another. */
export function botDue(table: Table, round: Round, index: number): number {
  const { actAt, answerAt } = seatAt(table, index);
  if (answerAt !== null) return answerAt;
  if (actAt === null || isBusy(round.windows, index)) return Infinity;
  return round.armed.some(({ seat }) => seat === index) ? Infinity : actAt;
}

export function moveBot(change: Change, round: Round, index: number): void {
  const { table, now } = change;
  const { bots, random } = change.services;
  const seat = seatAt(table, index);
  const strength = strengthOf(seat) ?? STAND_IN;
  const sight = sightOf(round, index);
  const window = windowOf(round, index);
  if (window) seat.answerAt = null;
  else seat.actAt = null;
  const move = window
    ? bots.chooseAnswer(sight, window, strength, random)
    : bots.chooseAction(sight, strength, now, random);
  submit(change, round, index, move, null);
}
