/** The steps that every move shares: moving cards, topping up, setting locks, passing the turn and ending the round. */
import { applyEvent, type EndReason, type RoundEvent } from "./events.ts";
import { cardsLeft, HAND_SIZE, seatAt } from "./position.ts";
import { isBusy, type Round } from "./round.ts";

/** A round after a change, with the events that led there. The engine builds one on a private copy of the round. */
export interface Work {
  round: Round;
  events: RoundEvent[];
}

export function beginWork(round: Round, now: number): Work {
  const seats = round.seats.map((port) => ({
    hand: port.hand.slice(),
    tolerance: port.tolerance.slice(),
    import: port.import.slice(),
    export: port.export.slice(),
    // A time that has passed stops nothing, and would lengthen every state.
    readyAt: port.readyAt <= now ? 0 : port.readyAt,
    lockedUntil: port.lockedUntil <= now ? 0 : port.lockedUntil,
    claim: (port.claim?.until ?? Infinity) <= now ? null : port.claim,
  }));
  return { round: { ...round, at: now, stock: [...round.stock], seats }, events: [] };
}

/** Records an event and moves its cards. If they were the last of the Stock, everyone turns over. */
export function emit(work: Work, event: RoundEvent): void {
  const { round } = work;
  const hadStock = round.stock.length > 0;
  applyEvent(round, event);
  work.events.push(event);
  if (!hadStock || round.stock.length > 0) return;

  emit(work, { type: "stockOut" });
  for (const seat of round.seats.keys()) turnOver(work, seat);
}

/** The pile that a seat draws from, after turning its Import over if that is what it takes. */
export function readyToDraw(work: Work, seat: number): "stock" | "export" {
  if (work.round.stock.length > 0) return "stock";
  if (seatAt(work.round, seat).export.length === 0) turnOver(work, seat);
  return "export";
}

function turnOver(work: Work, seat: number): void {
  if (seatAt(work.round, seat).import.length > 0) emit(work, { type: "turnOver", seat });
}

export function topUp(work: Work, seat: number): void {
  const { round } = work;
  const port = seatAt(round, seat);
  while (!round.outcome) {
    const source = readyToDraw(work, seat);
    const count = Math.min(HAND_SIZE - port.hand.length, (source === "stock" ? round.stock : port.export).length);
    if (count <= 0) return;
    emit(work, { type: "topUp", seat, source, count });
    endIfOut(work);
  }
}

/** Ends the round if anyone is out, and tells whether it is over. */
export function endIfOut(work: Work): boolean {
  const { round } = work;
  if (!round.outcome && round.stock.length === 0) {
    const winners = seatsWith(round, 0);
    if (winners.length > 0) end(work, "out", winners);
  }
  return round.outcome !== null;
}

export function endUnfinished(work: Work, reason: Exclude<EndReason, "out">): void {
  const { round } = work;
  end(work, reason, round.shipped ? seatsWith(round, Math.min(...round.seats.map(cardsLeft))) : []);
}

function seatsWith(round: Round, count: number): number[] {
  return round.seats.flatMap((port, seat) => (cardsLeft(port) === count ? [seat] : []));
}

function end(work: Work, reason: EndReason, winners: number[]): void {
  const { round } = work;
  round.outcome = { reason, winners };
  round.windows = [];
  round.armed = [];
  round.turn = round.turnUntil = round.endsAt = null;
  emit(work, { type: "end", reason, winners });
}

/** What an action was, if it was an attack or a draw. */
interface Done {
  /** Whom it attacked, and whether with a shipment. */
  target?: number;
  shipped?: boolean;
  restMs?: number;
}

/** An action's last card has moved: check for a winner, then pass the turn or set the locks, and top up. */
export function complete(
  work: Work,
  seat: number,
  { target, shipped, restMs = work.round.rules.pace.restMs }: Done = {},
): void {
  if (endIfOut(work)) return;
  const { round } = work;
  if (round.rules.mode === "turns") {
    beginTurn(work, (seat + 1) % round.seats.length);
    return;
  }

  const { transitMs, claimMs } = round.rules.pace;
  const arrival = round.at + (shipped ? transitMs : 0);
  const readyAt = arrival + restMs;
  seatAt(round, seat).readyAt = readyAt;
  topUp(work, seat);
  if (target === undefined) return;

  const port = seatAt(round, target);
  port.claim = { by: seat, until: readyAt + claimMs };
  if (shipped) port.lockedUntil = arrival;
  if (!isBusy(round.windows, target)) topUp(work, target);
}

export function beginTurn(work: Work, seat: number): void {
  const { round } = work;
  round.turn = seat;
  round.turnUntil = round.at + round.rules.pace.turnMs;
  topUp(work, seat);
}
