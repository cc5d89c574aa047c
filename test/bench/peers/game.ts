/**
 * CIQ for a peer to serve: our engine and our views, and nothing else. It has none of the product's frame validation,
 * presence, timers, repeat detection or Records, and the next round is dealt in the same update as the winning move.
 */
import { randomInt } from "node:crypto";
import { deal, PACES, play, startRound } from "../../../worker/game/engine/index.ts";
import { setUp } from "../../../worker/game/protocol/set-up.ts";
import { viewOf } from "../../../worker/game/table/view.ts";

const NAMES = ["Heron", "Puffin", "Gannet", "Curlew"];
const RULES = { mode: "realtime", pace: { ...PACES.standard, transitMs: 0, restMs: 0, claimMs: 0 } };
const { options } = setUp({ pace: RULES.pace }).value;

export const PLAYERS = NAMES.length;

function dealt() {
  const position = deal(PLAYERS, "one-six", () => randomInt(2 ** 32));
  return startRound(position, RULES, Date.now());
}

export function newGame() {
  return { seq: 1, roundNumber: 1, wins: NAMES.map(() => 0), ...dealt() };
}

export function played(game, seat, move) {
  const { status, code, round, events } = play(game.round, seat, move, Date.now());
  if (status !== "played") throw new Error(`A move was refused: ${code}`);
  const seq = game.seq + 1;
  if (!round.outcome) return { ...game, seq, round, events };
  const wins = game.wins.map((count, seat) => count + Number(round.outcome.winners.includes(seat)));
  return { seq, roundNumber: game.roundNumber + 1, wins, ...dealt() };
}

export function sharedView({ seq, roundNumber, wins, round, events }) {
  const occupants = NAMES.map((name, seat) => ({
    name,
    bot: null,
    away: false,
    covered: false,
    wins: wins[seat],
    matches: 0,
  }));
  const source = { seq, phase: "playing", until: round.endsAt, paused: false, roundNumber, host: 0, options };
  return viewOf({ ...source, occupants, round, match: null }, events, Date.now());
}

export function youOf({ round }, seat) {
  return { seat, hand: round.seats[seat].hand, armed: null, played: null };
}

/** Tells the benchmark where to connect, and ends with it. */
export function announce(server) {
  process.send(server.address().port);
  process.on("disconnect", () => process.exit());
}
