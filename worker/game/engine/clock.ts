import { targetOf, whyNotCards } from "./judge.ts";
import { freeAt } from "./locks.ts";
import type { Move, RuleCode } from "./moves.ts";
import { windowMs } from "./pace.ts";
import { disarm, perform } from "./play.ts";
import { seatAt } from "./position.ts";
import { type Armed, answererOf, type Round, silentAnswer, type Window } from "./round.ts";
import { canDraw, sightOf } from "./sight.ts";
import { beginWork, endUnfinished, type Work } from "./work.ts";

/** Something that the passing of time did, as of `round.at`. */
export type Happening = Work &
  (
    | { cause: "clock" }
    | { cause: "silence" | "armed"; seat: number; move: Move }
    | { cause: "dropped"; seat: number; code: RuleCode }
  );

interface Deadline {
  at: number;
  happen: (at: number) => Happening;
}

/** When the round next changes by itself, or `Infinity`. */
export function nextDue(round: Round): number {
  return nextDeadline(round)?.at ?? Infinity;
}

/** The first thing that falls due by `now`, or null if nothing does. */
export function advance(round: Round, now: number): Happening | null {
  const next = nextDeadline(round);
  return next && next.at <= now ? next.happen(next.at) : null;
}

/** Ends a round as its clock would: the fewest cards win. */
export function callTime(round: Round, now: number): Work {
  const work = beginWork(round, now);
  endUnfinished(work, "clock");
  return work;
}

/** Takes up a round that has stood still since `pausedAt`. Open windows and the turn get their full time again. */
export function resume(round: Round, pausedAt: number, now: number): Round {
  const later = (time: number): number => (time > pausedAt ? time + now - pausedAt : time);
  return {
    ...round,
    at: now,
    endsAt: round.endsAt === null ? null : later(round.endsAt),
    turnUntil: round.turnUntil === null ? null : now + round.rules.pace.turnMs,
    windows: round.windows.map((window) => ({ ...window, until: now + windowMs(round.rules, window.kind) })),
    seats: round.seats.map(({ claim, ...port }) => ({
      ...port,
      readyAt: later(port.readyAt),
      lockedUntil: later(port.lockedUntil),
      claim: claim && { by: claim.by, until: claim.until === null ? null : later(claim.until) },
    })),
  };
}

/** Deadlines are offered in the order that settles a tie: the clock, windows, then armed moves. */
function nextDeadline(round: Round): Deadline | null {
  let next: Deadline | null = null;
  const offer = (at: number | null, happen: Deadline["happen"]): void => {
    if (at !== null && at < (next?.at ?? Infinity)) next = { at, happen };
  };
  offer(round.endsAt, (at) => ({ cause: "clock", ...callTime(round, at) }));
  for (const window of round.windows) offer(window.until, (at) => closeWindow(round, window, at));
  const { turn } = round;
  if (turn !== null) offer(round.turnUntil, (at) => skipTurn(round, turn, at));
  for (const armed of round.armed) {
    offer(freeAt(round, armed.seat, targetOf(armed.move), round.at), (at) => tryArmed(round, armed, at));
  }
  return next;
}

function closeWindow(round: Round, window: Window, at: number): Happening {
  const seat = answererOf(window);
  return bySilence(round, seat, silentAnswer(window, seatAt(round, seat).hand), at);
}

function skipTurn(round: Round, seat: number, at: number): Happening {
  return bySilence(round, seat, { type: canDraw(sightOf(round, seat)) ? "draw" : "pass" }, at);
}

function bySilence(round: Round, seat: number, move: Move, at: number): Happening {
  return { cause: "silence", seat, move, ...perform(round, seat, move, at) };
}

function tryArmed(round: Round, { seat, move }: Armed, at: number): Happening {
  const code = whyNotCards(sightOf(round, seat), move);
  if (code) return { cause: "dropped", seat, code, round: disarm(round, seat, at), events: [] };
  return { cause: "armed", seat, move, ...perform(round, seat, move, at) };
}
