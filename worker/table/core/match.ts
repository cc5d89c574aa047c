/** The phases of a match: waiting, countdown, then rounds and breaks until someone has won. */
import {
  callTime,
  deal,
  MIN_PLAYERS,
  type Outcome,
  type Position,
  seatAt,
  startRound,
  type Work,
} from "../../engine/index.ts";
import { timingOf } from "../../protocol/vocabulary.ts";
import { type Change, comingSeq } from "./change.ts";
import { closeRecord, insertResult, openRecord } from "./record.ts";
import { botSeat, levelBots, reseat, seatNewcomers, vacate } from "./seating.ts";
import { isHostless, isPresent, seatedPeople, type Table } from "./table.ts";

/** The fewest seats that can be dealt. A position needs every one. */
export function seatsNeeded(table: Table): number {
  return table.position ? table.options.seats : MIN_PLAYERS;
}

/** Goes back to the waiting room, calling time on any round in play. A hostless table's extra bots go home. */
export function returnToWaiting(change: Change): void {
  const { table } = change;
  clearMatch(change);
  table.phase = "waiting";
  if (isHostless(table)) {
    table.seats = table.seats.filter((seat) => seat.person);
    seatOptionBots(change);
  }
  reseat(change);
  change.events.push({ type: "waiting" });
}

export function seatOptionBots(change: Change): void {
  for (const level of change.table.options.bots) change.table.seats.push(botSeat(change, level));
}

/** Starts a match. Whoever is away at this moment loses their seat. */
export function beginCountdown(change: Change): void {
  const { table, now } = change;
  const mayRenumber = table.phase === "waiting";
  clearMatch(change);
  table.phase = "countdown";
  table.until = now + timingOf(table.options.pace).countdownMs;
  for (const [seat, { person }] of table.seats.entries()) if (person && !isPresent(person)) vacate(change, seat);
  if (mayRenumber) reseat(change);
  else seatNewcomers(change);
  if (isHostless(table)) levelBots(table);
  change.events.push({ type: "countdown" });
}

function clearMatch(change: Change): void {
  const { table, now } = change;
  if (table.round && !table.round.outcome) {
    const { round, events } = callTime(table.round, now);
    change.events.push(...events);
    if (round.outcome) closeRecord(change, round.outcome);
  }
  table.round = table.until = table.pausedAt = table.matchWinners = null;
  for (const person of seatedPeople(table)) person.armedId = null;
  resetScore(table);
}

function resetScore(table: Table): void {
  table.firstRound = table.roundNumber + 1;
  for (const seat of table.seats) seat.wins = 0;
}

/** What follows when a countdown or a break runs out. */
export function endWait(change: Change): void {
  if (change.table.phase === "matchOver") beginCountdown(change);
  else dealRound(change);
}

function dealRound(change: Change): void {
  const { table, now } = change;
  const lastPlayedAt = table.round?.at;
  const wasAlone = seatedPeople(table).length === 1;
  reseat(change);
  if (table.seats.length < seatsNeeded(table)) {
    returnToWaiting(change);
    return;
  }
  if (isHostless(table)) {
    levelBots(table);
    if (wasAlone && seatedPeople(table).length > 1) resetScore(table);
  }

  // A break is not idleness, and nor was playing alone.
  for (const person of seatedPeople(table)) {
    const fresh = lastPlayedAt === undefined || wasAlone;
    person.activeAt = fresh ? now : Math.min(now, person.activeAt + now - lastPlayedAt);
    if (fresh) person.missedTurns = 0;
  }
  for (const seat of table.seats) seat.actAt = seat.answerAt = null;

  const position = openingPosition(change);
  const { countdownMs, breakMs, ...pace } = timingOf(table.options.pace);
  const work = startRound(position, { mode: table.options.mode, pace }, now);
  table.phase = "playing";
  table.until = null;
  table.roundNumber++;
  table.dealtSeq = comingSeq(change);
  table.leader = position.turn;
  change.events.push({ type: "deal" });
  openRecord(change, position, work.events);
  commitWork(change, work);
}

function openingPosition({ table, random }: Change): Position {
  if (table.position) return table.position;
  const position = deal(table.seats.length, table.options.opening, random);
  return table.leader === null ? position : { ...position, turn: (table.leader + 1) % table.seats.length };
}

/** Makes what the engine did the table's own, and scores the round if that ended it. */
export function commitWork(change: Change, { round, events }: Work): void {
  const { table } = change;
  table.round = round;
  change.events.push(...events);
  for (const event of events) {
    if (event.type !== "window") continue;
    const seat = seatAt(table, event.seat);
    seat.windowSeq = { ...seat.windowSeq, [event.kind]: comingSeq(change) };
  }
  if (round.outcome) scoreRound(change, round.outcome);
}

function scoreRound(change: Change, outcome: Outcome): void {
  const { table, now } = change;
  closeRecord(change, outcome);
  for (const person of seatedPeople(table)) person.armedId = null;
  for (const seat of outcome.winners) seatAt(table, seat).wins++;
  table.phase = "roundOver";
  table.until = now + timingOf(table.options.pace).breakMs;

  const champions = outcome.winners.filter((seat) => seatAt(table, seat).wins >= table.options.winsNeeded);
  if (champions.length === 0) return;
  for (const seat of champions) seatAt(table, seat).matches++;
  table.phase = "matchOver";
  table.matchWinners = champions;
  table.matchNumber++;
  if (!isHostless(table)) table.until = null;
  insertResult(change, champions);
  change.events.push({ type: "matchOver" });
}
