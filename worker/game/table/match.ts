/** The phases of a match: waiting, countdown, then rounds and breaks until someone has won. */

import {
  callTime,
  DRAW_REST,
  deal,
  MIN_PLAYERS,
  type Outcome,
  type Position,
  seatAt,
  startRound,
  type Work,
} from "../engine/index.ts";
import { type Interruption, timingOf } from "../protocol/vocabulary.ts";
import { WAITS } from "../protocol/waits.ts";
import { type Change, comingSeq } from "./change.ts";
import { withLagAllowed } from "./lag.ts";
import { excuse } from "./pause.ts";
import { policyOf } from "./policies.ts";
import { beginRatedRound, countMatch, endRatedRound } from "./rated-rounds.ts";
import {
  addToScore,
  closeRecord,
  fileResult,
  hasUncounted,
  openRecord,
  resultOf,
  unfinishedResult,
} from "./results.ts";
import { makeRoom, reseat, seatNewcomers, setBotStrengths, vacateGone, vacateLapsed } from "./seating.ts";
import {
  isBetweenMatches,
  isGone,
  isPresent,
  isSolo,
  isUnderWay,
  NO_SCORE,
  seatedPeople,
  type Table,
  waiting,
} from "./table.ts";

/** The fewest seats that can be dealt. A position needs every one. */
function seatsNeeded(table: Table): number {
  return table.position ? table.options.seats : MIN_PLAYERS;
}

/** Whether the next match waits for another player or a bot. */
export function hasTooFew(table: Table): boolean {
  if (!isBetweenMatches(table) || policyOf(table).startsItself) return false;
  const ready = table.seats.filter(({ person, vacant }) => (person ? isPresent(person) : !vacant));
  return ready.length + waiting(table).length < seatsNeeded(table);
}

/** Goes back to the waiting room, calling time on any round in play. `why` is shown if that cuts a match short. */
export function returnToWaiting(change: Change, why: Interruption | null = null): void {
  const { table } = change;
  table.interruption = isUnderWay(table) || table.phase === "countdown" ? why : null;
  clearMatch(change);
  table.phase = "waiting";
  reseat(change);
  change.events.push({ type: "waiting" });
}

/** Starts a match. Whoever is gone loses their seat, and so does a member whose token has expired. */
export function beginCountdown(change: Change): void {
  const { table, now } = change;
  const mayRenumber = table.phase === "waiting";
  vacateGone(change);
  vacateLapsed(change);
  makeRoom(change);
  clearMatch(change);
  table.phase = "countdown";
  table.until = now + timingOf(table.options.pace).countdownMs;
  if (mayRenumber) reseat(change);
  else seatNewcomers(change);
  setBotStrengths(table);
  change.events.push({ type: "countdown" });
}

function clearMatch(change: Change): void {
  const { table, now } = change;
  fileResult(change, unfinishedResult(change));
  if (table.round && !table.round.outcome) {
    const { round, events } = callTime(table.round, now);
    change.events.push(...events);
    if (round.outcome) closeRecord(change, round.outcome);
    endRatedRound(change, "going");
  }
  excuse(change, now - (table.pausedAt ?? now));
  table.round = table.until = table.pausedAt = table.matchWinners = null;
  table.botWinners = [];
  for (const person of seatedPeople(table)) person.armedId = person.ratingChange = null;
  resetScore(table);
}

function resetScore(table: Table): void {
  table.firstRound = table.roundNumber + 1;
  table.left = [];
  for (const seat of table.seats) Object.assign(seat, NO_SCORE, { wins: seat.headStart ?? 0, shownAs: null });
}

/** When a room's match that all its people have gone from is cut short, so that its points show. Or `Infinity`. */
export function desertedAt(table: Table): number {
  const people = table.pausedAt !== null && hasUncounted(table) ? seatedPeople(table) : [];
  if (people.length === 0 || !people.every(isGone)) return Infinity;
  return Math.max(...people.map(({ graceUntil }) => graceUntil)) + WAITS.desertedMs;
}

/** They keep their seats, and any round in play becomes the first of a new match. */
export function endDeserted(change: Change): void {
  const { table, events } = change;
  fileResult(change, unfinishedResult(change));
  resetScore(table);
  if (table.phase === "playing") table.firstRound = table.roundNumber;
  table.interruption = "abandoned";
  events.push({ type: "seatChanged" });
}

/** What follows when a countdown or a break runs out. */
export function endWait(change: Change): void {
  const { table } = change;
  const { countdownMs, breakMs } = timingOf(table.options.pace);
  const waited = table.phase === "countdown" ? countdownMs : breakMs;
  if (table.phase === "matchOver") beginCountdown(change);
  else if (seatForDeal(change)) dealRound(change);
  else returnToWaiting(change, "too-few");
  excuse(change, waited);
}

/** Tells whether there are enough to play. */
function seatForDeal(change: Change): boolean {
  const { table } = change;
  const wasSolo = isUnderWay(table) && isSolo(table);
  if (table.phase === "countdown") vacateGone(change);
  makeRoom(change);
  const soFar = wasSolo ? unfinishedResult(change) : null;
  reseat(change);
  if (wasSolo && !isSolo(table) && policyOf(table).servesLine) {
    fileResult(change, soFar);
    resetScore(table);
    table.interruption = "newcomer";
  }
  return table.seats.length >= seatsNeeded(table);
}

function dealRound(change: Change): void {
  const { table, now } = change;
  const lastPlayedAt = table.round?.at ?? -Infinity;
  for (const person of seatedPeople(table)) {
    // A break is not idleness.
    person.activeAt = Math.min(now, person.activeAt + now - lastPlayedAt);
    person.botMoved = person.hinted = false;
    person.ratingChange = null;
  }
  for (const seat of table.seats) seat.actAt = seat.answerAt = null;
  beginRatedRound(table);

  const position = openingPosition(change);
  const { countdownMs, breakMs, ...pace } = timingOf(table.options.pace);
  const work = startRound(position, { mode: table.options.mode, pace, drawRest: DRAW_REST }, now);
  table.phase = "playing";
  table.until = null;
  table.botWinners = [];
  if (++table.roundNumber === table.firstRound) table.matchStartedAt = now;
  table.dealtAt = now;
  table.dealtSeq = comingSeq(change);
  table.dealtPeople = seatedPeople(table).length;
  table.leader = position.turn;
  change.events.push({ type: "deal" });
  openRecord(change, position, work);
  commitWork(change, work);
}

function openingPosition({ table, services }: Change): Position {
  if (table.position) return table.position;
  const position = deal(table.seats.length, table.options.opening, services.random);
  return table.leader === null ? position : { ...position, turn: (table.leader + 1) % table.seats.length };
}

/** Makes what the engine did the table's own, and scores the round if that ended it. */
export function commitWork(change: Change, { round, events }: Work): void {
  const { table } = change;
  table.round = withLagAllowed(table, round);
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
  table.botWinners = outcome.winners.filter((seat) => {
    const { person } = seatAt(table, seat);
    return person?.covered || person?.botMoved;
  });
  addToScore(table, outcome.winners);
  endRatedRound(change, outcome.winners);
  table.interruption = null;
  table.phase = "roundOver";
  table.until = now + timingOf(table.options.pace).breakMs;

  const champions = outcome.winners.filter((seat) => seatAt(table, seat).wins >= table.options.winsNeeded);
  if (champions.length === 0) return;
  table.phase = "matchOver";
  table.matchWinners = champions;
  if (!policyOf(table).startsItself) table.until = null;
  fileResult(change, resultOf(change, champions));
  countMatch(change, champions);
  change.events.push({ type: "matchOver" });
}
