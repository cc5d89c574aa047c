/** People's and bots' moves on their way to the engine, and what the engine does by itself. */

import type { HouseBot } from "../bots/house.ts";
import { choosesAt } from "../bots/tempo.ts";
import {
  type Attempt,
  advance,
  answererOf,
  disarm,
  isAction,
  isAnswer,
  type Move,
  play,
  type Round,
  seatAt,
  sightOf,
  type Window,
  type Work,
  windowAnswered,
} from "../engine/index.ts";
import type { Refusal } from "../protocol/refusals.ts";
import type { RequestOf } from "../protocol/requests.ts";
import type { Change } from "./change.ts";
import { botLag } from "./lag.ts";
import { commitWork } from "./match.ts";
import { hasPlayed, withPlayed } from "./played-ids.ts";
import { logEntry } from "./results.ts";
import { STAND_IN } from "./seating.ts";
import { type Person, type Seat, styleOf, type Table } from "./table.ts";

export function isRepeat(person: Person, id: string): boolean {
  return person.armedId === id || hasPlayed(person.played, id);
}

export function playMove(change: Change, seat: number, request: RequestOf<"move">): Refusal | null {
  const { table } = change;
  if (table.roundNumber === 0) return { code: "not-playing" };
  if (isStale(table, seat, request.move, request.seen)) return { code: "stale" };
  if (!table.round) return { code: "game-over" };
  return submit(change, table.round, seat, request.move, request);
}

function isStale(table: Table, seat: number, move: Attempt, seen: number): boolean {
  if (seen < table.dealtSeq) return true;
  const window = table.round && isAnswer(move) && windowAnswered(table.round.windows, seat, move);
  return window ? seen < seatAt(table, seat).windowSeq[window.kind] : false;
}

/** Plays or arms a move. One with no request is a bot's, and is always armed. */
function submit(
  change: Change,
  round: Round,
  seat: number,
  attempt: Attempt,
  request: RequestOf<"move"> | null,
): Refusal | null {
  const { id, arm = false, hint = false } = request ?? { id: null, arm: true };
  const verdict = play(round, seat, attempt, change.now, arm);
  if (verdict.status === "refused") return { code: verdict.code };

  const { person } = seatAt(change.table, seat);
  if (person && isAction(verdict.move)) {
    person.armedId = verdict.status === "armed" ? id : null;
    person.armedHint = hint;
  }
  if (verdict.status === "played") {
    record(change, seat, verdict.move, verdict, id, hint);
  } else {
    change.table.round = verdict.round;
    if (person && id !== null) change.messages.push({ player: person.player, kind: "state" });
  }
  return null;
}

export function dropArmed({ table, now, messages }: Change, seat: number): void {
  const { person } = seatAt(table, seat);
  if (table.round?.armed.some((armed) => armed.seat === seat)) table.round = disarm(table.round, seat, now);
  if (!person || person.armedId === null) return;
  person.armedId = null;
  messages.push({ player: person.player, kind: "state" });
}

/** Lets the round's next deadline pass. */
export function passDeadline(change: Change, round: Round): void {
  const happening = advance(round, change.now);
  if (!happening) return;
  if (happening.cause === "clock") {
    commitWork(change, happening);
    return;
  }

  const { seat } = happening;
  const { person } = seatAt(change.table, seat);
  const id = person?.armedId ?? null;
  if (happening.cause === "dropped") {
    if (person && id !== null)
      change.messages.push({ player: person.player, kind: "refused", id, code: happening.code });
    dropArmed(change, seat);
  } else if (happening.cause === "armed") {
    if (person) person.armedId = null;
    record(change, seat, happening.move, happening, id, person?.armedHint ?? false);
  } else {
    if (person && isAction(happening.move)) person.missedTurns++;
    logEntry(change, { seat, move: happening.move, auto: true, events: happening.events });
    commitWork(change, happening);
  }
}

function record(change: Change, seat: number, move: Move, work: Work, id: string | null, hint: boolean): void {
  const { person } = seatAt(change.table, seat);
  if (person) person.botMoved = id === null;
  if (person && id !== null) {
    person.played = withPlayed(person.played, id);
    person.hinted ||= hint;
    person.movedAt = change.now;
    person.missedTurns = person.excusedTurns = 0;
  }
  logEntry(change, { seat, move, ...(id === null && { bot: true }), ...(hint && { hint }), events: work.events });
  commitWork(change, work);
}

function botAt({ services }: Change, seat: Seat): HouseBot {
  return services.botOf(seat.strength ?? STAND_IN, { style: styleOf(seat) });
}

function windowOf(round: Round, seat: number): Window | undefined {
  return round.windows.find((window) => answererOf(window) === seat);
}

/** Starts each bot thinking that has something to think about, and stops those that have not. */
export function scheduleBots(change: Change): void {
  const {
    table,
    now,
    services: { random },
  } = change;
  const { round } = table;
  // A time set during a pause would be moved later by the whole of it.
  if (!round || round.outcome || table.pausedAt !== null) return;
  for (const [index, seat] of table.seats.entries()) {
    const isBot = seat.person?.covered ?? true;
    const window = isBot && windowOf(round, index);
    const mayAct = isBot && (round.turn === null || (round.turn === index && round.windows.length === 0));
    seat.answerAt = window
      ? (seat.answerAt ?? now + botAt(change, seat).answerDelay(round.rules, window.kind, random))
      : null;
    seat.actAt = mayAct
      ? (seat.actAt ?? now + botLag(table) + botAt(change, seat).actionDelay(round.rules, random))
      : null;
  }
}

/** When a seat's bot next does something, or `Infinity`. */
export function botDue(table: Table, round: Round, index: number): number {
  const { actAt, answerAt } = seatAt(table, index);
  if (answerAt !== null) return answerAt;
  return actAt === null ? Infinity : choosesAt(round, index, actAt);
}

export function moveBot(change: Change, round: Round, index: number): void {
  const { table, now } = change;
  const { random } = change.services;
  const seat = seatAt(table, index);
  const bot = botAt(change, seat);
  const sight = sightOf(round, index);
  const window = windowOf(round, index);
  if (window) seat.answerAt = null;
  else seat.actAt = null;
  const move = window ? bot.answer(sight, window, random) : bot.act(sight, now, random);
  submit(change, round, index, move, null);
}
