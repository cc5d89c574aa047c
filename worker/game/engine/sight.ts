import type { Card } from "./cards.ts";
import { type Piles, seatAt } from "./position.ts";
import type { Port, Round, Timers, Window } from "./round.ts";

export interface PileFace {
  count: number;
  top: Card | null;
}

/** A port as everyone sees it. */
export interface PortFace extends Timers {
  hand: number;
  export: number;
  import: PileFace;
  tolerance: PileFace;
}

/** All that is public about a round. */
export interface Surface {
  stock: number;
  turn: number | null;
  seats: PortFace[];
  windows: Window[];
}

/** All that one seat knows. It is enough to judge that seat's moves. */
export interface Sight extends Surface {
  seat: number;
  hand: Card[];
}

/** Names each field, so that nothing added to a Port later can leak. */
export function faceOf(port: Piles & Partial<Port>): PortFace {
  return {
    hand: port.hand.length,
    export: port.export.length,
    import: pileFace(port.import),
    tolerance: pileFace(port.tolerance),
    readyAt: port.readyAt ?? 0,
    lockedUntil: port.lockedUntil ?? 0,
    claim: port.claim ?? null,
  };
}

function pileFace(pile: Card[]): PileFace {
  return { count: pile.length, top: pile.at(-1) ?? null };
}

export function sightOf(round: Round, seat: number): Sight {
  return {
    stock: round.stock.length,
    turn: round.turn,
    seats: round.seats.map(faceOf),
    windows: round.windows,
    seat,
    hand: seatAt(round, seat).hand,
  };
}

export function cardsShowing(port: PortFace): number {
  return port.hand + port.import.count + port.export;
}

export function canDraw(sight: Sight): boolean {
  const own = seatAt(sight, sight.seat);
  return sight.stock + own.export + own.import.count > 0;
}
