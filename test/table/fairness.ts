/** Two equal people at one table core, on lines of different speed, in made-up time. */

import { Emitter } from "../../web/client/emitter.ts";
import { StateQueue } from "../../web/table/model/keeping-pace.ts";
import { seeded } from "../../worker/game/engine/index.ts";
import { setUp } from "../../worker/game/protocol/set-up.ts";
import { createTable, nextDeadline, step } from "../../worker/game/table/step.ts";
import { sharedView, youOf } from "../../worker/game/table/views.ts";
import { playAsPerson } from "../support/person.ts";
import { servicesWith } from "./harness.ts";

/** Median thinking times: those of the normal and hard bots, and one quicker than a person can build a chain. */
export const THINK_MS = [5_500, 3_000, 1_500];
const PLAYERS = ["one", "two"];
/** The client tells of no round trip that is shorter. */
const LEAST_TOLD_MS = 30;

/** Runs `work` with timers that go off only when it takes them from the agenda. */
async function inMadeUpTime(work) {
  const { setTimeout, clearTimeout } = globalThis;
  const time = { now: 0, agenda: [] };
  globalThis.setTimeout = (act, ms) => {
    const timer = { at: time.now + Math.max(0, ms), act };
    time.agenda.splice(time.agenda.findLastIndex(({ at }) => at <= timer.at) + 1, 0, timer);
    return timer;
  };
  globalThis.clearTimeout = (timer) => timer && Object.assign(timer, { act() {} });
  try {
    return await work(time);
  } finally {
    Object.assign(globalThis, { setTimeout, clearTimeout });
  }
}

/** A link to `run`, over a line with this round trip. */
class SlowLink extends Emitter {
  #seen = 0;
  #ids = 0;
  #answer = null;
  #queue = new StateQueue((state) => this.emit("state", state));

  constructor(player, roundTrip, isMeasured, time, run) {
    super();
    Object.assign(this, { player, time, run, delay: roundTrip / 2, roundTrip: isMeasured ? roundTrip : 0 });
  }

  now() {
    return this.time.now;
  }

  move(move) {
    const command = { type: "move", id: `${this.#ids++}`, seen: this.#seen, move, arm: true };
    setTimeout(() => this.run({ type: "command", player: this.player, command }), this.delay);
    return new Promise((resolve) => (this.#answer = resolve));
  }

  /** Sends this player what the server would, of one step. */
  hear({ changes, reply, refusal }, { player, command }) {
    const id = player === this.player ? command?.id : undefined;
    for (const change of changes) {
      const { table, events, messages } = change;
      const ack = change === reply ? id : undefined;
      if (!ack && events.length === 0 && !messages.some(({ player }) => player === this.player)) continue;
      const state = { type: "state", ...sharedView(table, events, this.now()), you: youOf(table, this.player), ack };
      setTimeout(() => this.#receive(state), this.delay);
    }
    if (id && refusal) setTimeout(() => [this.#queue.flush(), this.#answer({ ok: false, ...refusal })], this.delay);
  }

  #receive(state) {
    this.#seen = state.seq;
    if (state.ack) this.#answer({ ok: true });
    this.#queue.add(state, this.roundTrip);
  }
}

/** The winners of one round between seats with these round trips. */
async function playRound(time, { pace, thinkMs, isAllowedFor }, roundTrips, seed, onCycle) {
  const random = seeded(seed);
  const services = servicesWith(random);
  const told = PLAYERS.map((player, seat) => [player, roundTrips[seat]]).filter(([, ms]) => ms >= LEAST_TOLD_MS);
  const input = { connected: new Set(PLAYERS), lags: new Map(isAllowedFor ? told : []) };
  let table = createTable("TABLE", setUp({ seats: 2, pace }).value, null, 0, services);
  const run = (cause) => {
    const result = step(table, { ...input, cause }, time.now, services);
    table = result.table;
    for (const link of links) link.hear(result, cause);
  };
  const links = PLAYERS.map((player, seat) => {
    const link = new SlowLink(player, roundTrips[seat], isAllowedFor, time, run);
    const person = { thinkMs, random: seeded(random()), onCycle: (cycle) => onCycle(roundTrips[seat], cycle) };
    const stop = link.on("state", (first) => [stop(), playAsPerson(link, first, person)]);
    return link;
  });
  for (const player of PLAYERS) run({ type: "hello", player });
  run({ type: "command", player: "one", command: { type: "start" } });

  while (!table.round?.outcome) {
    time.now = Math.min(nextDeadline(table).at, time.agenda[0]?.at ?? Infinity);
    if (time.agenda[0]?.at === time.now) time.agenda.shift().act();
    else run({ type: "tick" });
    // The people's promises settle before time moves on.
    await new Promise(setImmediate);
  }
  return table.round.outcome.winners;
}

/**
 * The share of rounds that the second of `roundTrips` wins, and the mean parts of a move's cycle on each line. Each seed is
 * dealt twice, with the seats swapped. Unless `isAllowedFor`, neither client knows its round trip.
 */
export async function playCell({ roundTrips, rounds, isAllowedFor = true, ...cell }) {
  const cycles = Object.fromEntries(roundTrips.map((ms) => [ms, []]));
  const note = (ms, cycle) => cycles[ms].push(cycle);
  let wins = 0;
  for (let index = 0; index < rounds; index++) {
    const seat = index % 2;
    const seated = seat === 1 ? roundTrips : roundTrips.toReversed();
    const winners = await inMadeUpTime((time) => playRound(time, { ...cell, isAllowedFor }, seated, index >> 1, note));
    wins += winners.length === 1 ? Number(winners[0] === seat) : 0.5;
  }
  const mean = (all, part) => Math.round(all.reduce((sum, cycle) => sum + cycle[part], 0) / all.length);
  const meanCycle = (all) => Object.fromEntries(Object.keys(all[0]).map((part) => [part, mean(all, part)]));
  return { slowerWins: wins / rounds, cycles: roundTrips.map((ms) => meanCycle(cycles[ms])) };
}
