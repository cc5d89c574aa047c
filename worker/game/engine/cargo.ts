import { ACE, type Card, JACK, KING, QUEEN, rankOf } from "./cards.ts";
import type { Source } from "./events.ts";

/** A shipment's cargo part-way along its chain. It is counts alone, so a forecast and the real thing share it. */
export interface Haul {
  /** What is left in the Stock, and in the shipper's Export and Import. */
  stock: number;
  export: number;
  import: number;
  /** The last card's count, which a Queen repeats. */
  count: number;
  /** Cards owed from the hand. */
  owed: number;
  ended: boolean;
}

/** What a Jack's card can be worth: nothing for a picture or Joker, or a number. */
const TURN_UPS = [0, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export function startHaul(stock: number, exported: number, imported: number): Haul {
  return { stock, export: exported, import: imported, count: 0, owed: 0, ended: false };
}

export function sourceOf(haul: Haul): Exclude<Source, "import"> {
  return haul.stock > 0 ? "stock" : "export";
}

/** Whether `card` would turn up the source's top card. */
export function turnsUp(haul: Haul, card: Card): boolean {
  return rankOf(card) === JACK && !haul.ended && haul[sourceOf(haul)] > 0;
}

/** The haul after one more card. `turnedUp` is the rank on top of the source, which only a Jack looks at. */
export function carry(haul: Haul, card: Card, turnedUp: number): Haul {
  if (haul.ended) return haul;
  const rank = rankOf(card);
  switch (rank) {
    case JACK: {
      if (!turnsUp(haul, card)) return take(haul, 0);
      const shown = take(haul, 1);
      return shown.ended ? shown : take(shown, turnedUp < JACK ? 2 * turnedUp : 0);
    }
    case QUEEN:
      return take(haul, haul.count);
    case KING:
      return { ...haul, import: 0, count: haul.import };
    case ACE:
      return take(haul, haul.stock > 0 ? 0 : haul.export);
    default:
      return take(haul, rank);
  }
}

/** Every distinct haul that one more card may make of these. Merging equal ones keeps a run of Jacks from multiplying them. */
export function carryAll(hauls: readonly Haul[], card: Card): Haul[] {
  const [only] = hauls;
  if (only && hauls.length === 1 && !turnsUp(only, card)) return [carry(only, card, 0)];
  const distinct = new Map<number, Haul>();
  for (const haul of hauls) {
    for (const turnedUp of turnsUp(haul, card) ? TURN_UPS : [0]) {
      const next = carry(haul, card, turnedUp);
      distinct.set(haulKey(next), next);
    }
  }
  return [...distinct.values()];
}

/** The same for two hauls exactly if they would end alike. No pile holds 512 cards, so no more than that can be paid. */
export function haulKey({ stock, export: exported, import: imported, count, owed, ended }: Haul): number {
  return (((stock * 512 + exported) * 512 + imported) * 512 + count) * 1_024 + 2 * Math.min(owed, 511) + Number(ended);
}

/** It names each field, since a spread here would be most of the time that a search takes. */
function take({ stock, export: exported, import: imported, owed, ended }: Haul, count: number): Haul {
  const haul = { stock, export: exported, import: imported, count, owed, ended };
  if (count === 0) return haul;
  if (stock > 0) {
    haul.stock = Math.max(0, stock - count);
    haul.ended = haul.stock === 0;
  } else {
    haul.export = Math.max(0, exported - count);
    if (imported > 0) haul.ended = haul.export === 0;
    else haul.owed += Math.max(0, count - exported);
  }
  return haul;
}
