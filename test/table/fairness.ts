/** Two equal players at one table core, on connections of different speed. Both always arm. */

import { houseBot } from "../../worker/game/bots/index.ts";
import { answererOf, fraction, isBusy, seeded } from "../../worker/game/engine/index.ts";
import { sightIn } from "../../worker/game/protocol/messages.ts";
import { setUp } from "../../worker/game/protocol/options.ts";
import { createTable, nextDeadline, step } from "../../worker/game/table/step.ts";
import { sharedView, youOf } from "../../worker/game/table/views.ts";
import { servicesWith } from "./harness.ts";

/** Human times are about log-normal. With this spread, two in three lie within a factor of 1.5 of the median. */
const SPREAD = 0.4;
const ANSWER_SHARE = 0.4;

function humanTime(median, random) {
  const normal = Math.sqrt(-2 * Math.log(1 - fraction(random))) * Math.cos(2 * Math.PI * fraction(random));
  return Math.round(median * Math.exp(SPREAD * normal));
}

/** Thinks only once it has seen its last move finish, and chooses from the last state to have reached it. */
function connectPlayer({ later, send, now }, player, roundTrip, thinkMs, random) {
  let state = null;
  let ids = 0;
  const pending = { action: false, answer: false };
  const windowOf = () => state.windows.find((window) => answererOf(window) === state.you.seat);
  const mayAct = () => !state.you.armed && !isBusy(state.windows, state.you.seat);

  const begin = (kind, median, choose) => {
    if (pending[kind]) return;
    pending[kind] = true;
    const done = () => {
      pending[kind] = false;
      think();
    };
    later(humanTime(median, random), () => {
      const move = choose();
      if (!move) return done();
      const command = { type: "move", id: `${ids++}`, seen: state.seq, move, arm: true };
      later(roundTrip / 2, () => {
        send({ type: "command", player, command });
        later(roundTrip / 2, done);
      });
    });
  };
  const think = () => {
    if (state.phase !== "playing") return;
    const answer = () => windowOf() && houseBot("normal").answer(sightIn(state), windowOf(), random);
    if (windowOf()) begin("answer", thinkMs * ANSWER_SHARE, answer);
    if (mayAct()) begin("action", thinkMs, () => houseBot("normal").act(sightIn(state), now(), random));
  };
  return (table) => {
    const sent = { ...sharedView(table, [], now()), you: youOf(table, player) };
    later(roundTrip / 2, () => {
      state = sent;
      think();
    });
  };
}

/** The winners of one round between seats with these round trips. */
function playRound(pace, thinkMs, roundTrips, seed) {
  const random = seeded(seed);
  let table = createTable("TABLE", setUp({ seats: 2, pace }).value, null, 0, servicesWith(random));
  let now = 0;
  const agenda = [];
  const network = {
    now: () => now,
    later: (ms, act) => agenda.splice(agenda.findLastIndex(({ at }) => at <= now + ms) + 1, 0, { at: now + ms, act }),
    send(cause) {
      const result = step(table, { cause, connected: new Set(players) }, now, servicesWith(random));
      table = result.table;
      if (result.changes.length > 0) for (const tell of listeners) tell(table);
    },
  };
  const players = ["one", "two"];
  const listeners = players.map((player, seat) =>
    connectPlayer(network, player, roundTrips[seat], thinkMs, seeded(random())),
  );
  for (const player of players) network.send({ type: "hello", player });
  network.send({ type: "command", player: "one", command: { type: "start" } });

  while (!table.round?.outcome) {
    now = Math.min(nextDeadline(table).at, agenda[0]?.at ?? Infinity);
    if (agenda[0]?.at === now) agenda.shift().act();
    else network.send({ type: "tick" });
  }
  return table.round.outcome.winners;
}

/** The share of rounds that the second of `roundTrips` wins alone. Each seed is dealt twice, with the seats swapped. */
export function slowerWinRate({ pace, thinkMs, roundTrips, rounds }) {
  let wins = 0;
  for (let index = 0; index < rounds; index++) {
    const seat = index % 2;
    if (playRound(pace, thinkMs, seat === 1 ? roundTrips : roundTrips.toReversed(), index >> 1).join() === `${seat}`)
      wins++;
  }
  return wins / rounds;
}
