/** `npm run simulate -- [--tables N] [--rooms N] [--seed N] [--rounds N]`: the two cores under mistreatment, then fairness. */
import { parseArgs } from "node:util";
import { PACE_NAMES } from "../../worker/game/engine/index.ts";
import { simulateRoom } from "../room/simulation.ts";
import { playCell, THINK_MS } from "./fairness.ts";
import { simulateTable } from "./simulation.ts";

const DEFAULTS = { tables: 500, rooms: 300, seed: 0, rounds: 2_000 };

const ROUND_TRIPS = [20, 300];

const options = Object.fromEntries(Object.keys(DEFAULTS).map((name) => [name, { type: "string" }]));
const { values } = parseArgs({ options });
const [tables, rooms, seed, rounds] = Object.entries(DEFAULTS).map(([name, usual]) => {
  const value = Number(values[name] ?? usual);
  if (!Number.isInteger(value) || value < 0) throw new Error(`--${name} must be a whole number`);
  return value;
});

if (tables > 0) {
  const totals = {};
  for (let index = 0; index < tables; index++) simulateTable(seed + index, totals);
  console.log(`${tables} tables from seed ${seed}: every invariant held, and no table was stuck.`);
  console.table(totals);
}

if (rooms > 0) {
  const totals = {};
  for (let index = 0; index < rooms; index++) simulateRoom(seed + index, totals);
  console.log(
    `${rooms} rooms and tournaments from seed ${seed}: every Result was counted once, and nobody kept two seats.`,
  );
  console.table(totals);
}

for (const isAllowedFor of rounds > 0 ? [true, false] : []) {
  const [wins, cycles] = [{}, {}];
  for (const pace of PACE_NAMES) {
    wins[pace] = {};
    for (const thinkMs of THINK_MS) {
      const cell = await playCell({ pace, thinkMs, roundTrips: ROUND_TRIPS, rounds, isAllowedFor });
      wins[pace][`thinks ${thinkMs / 1_000} s`] = `${(100 * cell.slowerWins).toFixed(1)}%`;
      if (pace !== "blitz") continue;
      for (const [line, cycle] of cell.cycles.entries())
        cycles[`thinks ${thinkMs / 1_000} s, ${ROUND_TRIPS[line]} ms`] = cycle;
    }
  }
  console.log(
    `Lag is ${isAllowedFor ? "" : "not "}allowed for. Rounds won at 300 ms against 20 ms, of ${rounds} a cell:`,
  );
  console.table(wins);
  console.log("The mean milliseconds from one action to the next, at blitz:");
  console.table(cycles);
}
