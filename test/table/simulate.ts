/** `npm run simulate -- [--tables N] [--rooms N] [--seed N] [--rounds N]`: the two cores under mistreatment, then fairness. */
import { parseArgs } from "node:util";
import { PACE_NAMES } from "../../worker/game/engine/index.ts";
import { simulateRoom } from "../room/simulation.ts";
import { slowerWinRate } from "./fairness.ts";
import { simulateTable } from "./simulation.ts";

const DEFAULTS = { tables: 500, rooms: 300, seed: 0, rounds: 2_000 };
/** Median thinking times: those of the normal and hard bots, and one quicker than a person can build a chain. */
const THINK_MS = [5_500, 3_000, 1_500];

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

if (rounds > 0) {
  console.log(`Rounds won at a 300 ms round trip against an equal player at 20 ms, of ${rounds} a cell:`);
  const cell = (pace, thinkMs) => {
    const rate = slowerWinRate({ pace, thinkMs, roundTrips: [20, 300], rounds });
    return [`thinks ${thinkMs / 1_000} s`, `${(100 * rate).toFixed(1)}%`];
  };
  const row = (pace) => [pace, Object.fromEntries(THINK_MS.map((thinkMs) => cell(pace, thinkMs)))];
  console.table(Object.fromEntries(PACE_NAMES.map(row)));
}
