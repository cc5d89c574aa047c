import { type Card, without } from "./cards.ts";
import { type Piles, seatAt } from "./position.ts";

export type Source = "stock" | "export" | "import";
export type EndReason = "out" | "clock" | "passed" | "actions";

/** What happened in a round. Only `unload` names cards that not everyone may see. */
export type RoundEvent =
  | { type: "sabotage"; from: number; to: number; cards: Card[]; ousted?: true }
  | { type: "ship"; from: number; to: number; cards: Card[]; smuggled?: true }
  | { type: "cargo"; from: number; to: number; source: Source; count: number; shown?: Card[] }
  | { type: "unload"; from: number; to: number; cards: Card[] }
  | { type: "window"; kind: "fire" | "pick"; seat: number }
  | { type: "fire"; seat: number; card: Card }
  | { type: "accept"; seat: number }
  | { type: "hire"; seat: number; card: Card }
  | { type: "draw"; seat: number; source: "stock" | "export" }
  | { type: "topUp"; seat: number; source: "stock" | "export"; count: number }
  | { type: "pass"; seat: number }
  | { type: "turnOver"; seat: number }
  | { type: "stockOut" }
  | { type: "end"; reason: EndReason; winners: number[] };

interface Layout {
  stock: Card[];
  seats: Piles[];
}

/**
 * Moves the cards that an event speaks of, in place. It knows no rule, and the engine moves cards in no other way, so
 * a list of events replays the same whatever becomes of the rules.
 */
export function applyEvent(layout: Layout, event: RoundEvent): void {
  switch (event.type) {
    case "sabotage": {
      const target = seatAt(layout, event.to);
      lay(seatAt(layout, event.from), event.cards, target.tolerance);
      if (event.ousted) dismissWorker(target);
      break;
    }
    case "ship":
    case "unload":
      lay(seatAt(layout, event.from), event.cards, seatAt(layout, event.to).import);
      break;
    case "cargo":
      transfer(pileOf(layout, event.from, event.source), seatAt(layout, event.to).import, event.count);
      break;
    case "fire": {
      const piles = seatAt(layout, event.seat);
      lay(piles, [event.card], piles.tolerance);
      dismissWorker(piles);
      break;
    }
    case "hire": {
      const piles = seatAt(layout, event.seat);
      dismissWorker(piles);
      lay(piles, [event.card], piles.tolerance);
      break;
    }
    case "draw":
    case "topUp": {
      const count = event.type === "draw" ? 1 : event.count;
      transfer(pileOf(layout, event.seat, event.source), seatAt(layout, event.seat).hand, count);
      break;
    }
    case "turnOver": {
      const piles = seatAt(layout, event.seat);
      transfer(piles.import, piles.export, piles.import.length);
      break;
    }
  }
}

export function pileOf(layout: Layout, seat: number, source: Source): Card[] {
  return source === "stock" ? layout.stock : seatAt(layout, seat)[source];
}

function lay(owner: Piles, cards: Card[], onto: Card[]): void {
  owner.hand = without(owner.hand, cards);
  onto.push(...cards);
}

/** One at a time, top to top, which reverses their order. */
function transfer(from: Card[], onto: Card[], count: number): void {
  onto.push(...from.splice(from.length - count).reverse());
}

function dismissWorker(piles: Piles): void {
  piles.export.unshift(...piles.tolerance.splice(0));
}
