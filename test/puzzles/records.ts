import { playing } from "../table/harness.ts";

/** The Record of a round among normal bots, and one person who never moves. */
export function recordOfBots(seats, seed, options = {}) {
  const table = playing({ seats, seed, bots: Array(seats - 1).fill("normal"), ...options }, ["ann"]);
  return table.waitFor("roundOver", "ann").record(1);
}
