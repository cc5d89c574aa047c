/** A script with a new key at a quick-play table: the real table core and the real profile, with no sockets or storage. */

import { choosesAt } from "../../worker/game/bots/tempo.ts";
import * as engine from "../../worker/game/engine/index.ts";
import { setUp } from "../../worker/game/protocol/set-up.ts";
import { createTable, step } from "../../worker/game/table/step.ts";
import { NEW_PROFILE, receiptOf, withReport } from "../../worker/player/profile.ts";
import { servicesWith } from "../table/harness.ts";

const PLAYER = "script";
const CONNECTED = new Set([PLAYER]);

/** Gives each round as it went, with the bots' strength in it and the rating after it. */
export function career(bot, { rounds, seed, seats = 4, pace = "standard" }) {
  const random = engine.seeded(seed);
  let table = createTable("TABLE", setUp({ seats, pace, public: true }).value, null, 0, servicesWith(random));
  let profile = NEW_PROFILE;
  let [now, dueAt, dealtAt, actAt, answerAt, ids] = [0, 0, 0, null, null, 0];
  const played = [];

  const run = (cause) => {
    const result = step(table, { cause, connected: CONNECTED, outage: false }, now, servicesWith(random));
    if (result.refusal) throw new Error(`Seed ${seed}: ${JSON.stringify(cause)} is ${result.refusal.code}`);
    ({ table, dueAt } = result);
    if (result.changes.some(({ events }) => events.some(({ type }) => type === "deal"))) [dealtAt, actAt] = [now, null];
    if (table.outbox.length === 0) return;

    profile = table.outbox.reduce((taken, report) => withReport(taken, table.id, report), profile);
    const { reason, winners } = table.round.outcome;
    const { strength } = table.seats[1];
    played.push({ won: winners.includes(0), reason, ms: now - dealtAt, strength, rating: profile.rating.mu });
    run({ type: "delivered", deliveries: [{ player: PLAYER, upTo: table.lastReportId, ...receiptOf(profile) }] });
  };
  const send = (move, hint) =>
    run({
      type: "command",
      player: PLAYER,
      command: { type: "move", id: `m${ids++}`, seen: table.seq, move, arm: true, hint },
    });

  run({ type: "hello", player: PLAYER });
  while (played.length < rounds) {
    const round = table.phase === "playing" ? table.round : null;
    const window = bot.answer && round?.windows.find((window) => engine.answererOf(window) === 0);
    answerAt = window ? (answerAt ?? now + bot.answerDelay(round.rules, window.kind, random)) : null;
    if (round) actAt ??= now + bot.actionDelay(round.rules, random);
    const ownAt = Math.max(now, answerAt ?? (round ? choosesAt(round, 0, actAt) : Infinity));
    now = Math.min(ownAt, dueAt);
    if (dueAt <= ownAt) {
      run({ type: "tick" });
    } else if (window) {
      answerAt = null;
      send(bot.answer(engine.sightOf(round, 0), window, random));
    } else {
      actAt = null;
      const sight = engine.sightOf(round, 0);
      send(bot.act(sight, now, random), bot.isShown?.(sight));
    }
  }
  return played;
}
