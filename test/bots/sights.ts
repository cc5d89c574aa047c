import { DECK, seeded, shuffled, sightOf } from "../../worker/game/engine/index.ts";
import { game } from "../engine/notation.ts";

/** Seat 0's Sight of a position, as it is written. */
export const sightFrom = (layout) => sightOf(game({ ...layout, asIs: true }).round, 0);

/** The most that a search can face: eight seats, low limits to sabotage, and `size` cards out of eight decks. */
export function crowdedSight(size, seed) {
  const hand = shuffled(seeded(seed), Array(8).fill(DECK).flat()).slice(0, size);
  const rivals = Array.from({ length: 7 }, (_, rival) => ({ tolerance: `${3 + rival}S`, export: 20 }));
  return sightFrom({ stock: seed % 2 === 0 ? 300 : 0, seats: [{ hand, import: 30, export: 90 }, ...rivals] });
}
