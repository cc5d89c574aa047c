import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connect, createApi } from "../../web/client/node.ts";
import { PACES } from "../../worker/game/engine/index.ts";
import { playMatch } from "../support/autoplay.ts";
import { startProxy } from "../support/proxy.ts";
import { restartServer, startServer } from "../support/server.ts";
import { compare } from "./compare.ts";
import { startCrowds } from "./crowds.ts";

const NAMES = ["Ann", "Bob", "Cy", "Di"];
const PACE = { transitMs: 100, restMs: 300, claimMs: 100, fireMs: 400, pickMs: 400, countdownMs: 500, breakMs: 200 };
const LINE = { roundTripMs: 300, jitterMs: 60 };
const CUT_EVERY_MS = 100;
/** The longer one outlasts a client's wait for the answer to a move. */
const DEAF_FOR_MS = [300, 3_000];

const anyOf = (items) => items[Math.floor(Math.random() * items.length)];
const hasAllFour = ({ seats }) => NAMES.every((name) => seats.some((seat) => seat.name === name));

/** Plays matches for as long as `goOn` says. Gives what each player was told, and the first round of each match begun. */
async function playTable(url, goOn) {
  const players = NAMES.map((name) => ({ name, played: [], connection: connect(url, { name }) }));
  const connections = players.map(({ connection }) => connection);
  const begun = new Set();
  let waiter = null;
  let latestRound = 0;
  let last = null;
  for (const connection of connections) {
    connection.on("state", (state) => {
      // A room may deal before all four have come, and then starts afresh.
      if (last || !(waiter || hasAllFour(state)) || state.round < latestRound) return;
      latestRound = state.round;
      // Someone waits in line, for a seat that an outage must not give them.
      waiter ??= connect(url, { name: "Waiter" });
      if (state.phase === "playing") begun.add(state.firstRound ?? 1);
      if (state.phase === "matchOver" && !goOn()) last = state;
    });
  }
  // A command is dropped while the socket is down, so everyone asks until the match is on.
  const askers = setInterval(() => {
    for (const connection of connections) {
      const type = { waiting: "start", matchOver: "rematch" }[connection.state?.phase];
      if (type && waiter && !last) connection.send({ type });
    }
  }, 200);
  await Promise.all(players.map(async (player) => (player.played = await playMatch(player.connection, () => last))));
  clearInterval(askers);
  for (const connection of [...connections, waiter]) connection.close();
  return { players, begun, rounds: last.round, results: last.match };
}

/** How many of the matches begun have no Result with the same four people in it. */
async function matchesLost(api, id, { begun, results }) {
  const unfinished = new Set(begun);
  for (let match = 1; match <= results; match++) {
    const result = await api.getResult(id, match);
    if (hasAllFour(result) && result.winners.length > 0) unfinished.delete(result.rounds[0]);
  }
  return unfinished.size;
}

/** Cuts a link. First it loses what one end says for a while, so that moves are lost, or played and their answers lost. */
async function cutOne(links) {
  const link = anyOf([...links]);
  if (!link?.down || !link.up) return 0;
  link[anyOf(["up", "down"])] = false;
  await sleep(anyOf(DEAF_FOR_MS));
  link.cut();
  return 1;
}

async function recordedMoves(api, id, rounds) {
  const moves = Object.fromEntries(NAMES.map((name) => [name, []]));
  for (let round = 1; round <= rounds; round++) {
    const { names, log } = await api.getRecord(id, round);
    for (const { seat, move, auto, bot } of log) if (seat !== null && !auto && !bot) moves[names[seat]].push(move);
  }
  return moves;
}

/** Plays through cut sockets and `kill -9`, then compares what each client was told with the Records. */
export async function soak({ tables, crowd, kills, killEveryMs, outagesMs = [0], roundMs = PACES.standard.roundMs }) {
  const pace = { ...PACE, roundMs };
  const data = mkdtempSync(join(tmpdir(), "ciq-soak-"));
  let server = await startServer({ data, seed: null });
  const proxy = await startProxy(server.origin, LINE);
  const api = createApi(server.origin);
  const tally = {
    tables,
    kills: 0,
    cuts: 0,
    rounds: 0,
    acknowledged: 0,
    lost: 0,
    doubled: 0,
    matches: 0,
    matchesLost: 0,
    errors: 0,
  };
  const countErrors = () => (tally.errors += server.output().match(/"level":"error"/g)?.length ?? 0);
  const cutter = setInterval(() => cutOne(proxy.links).then((cuts) => (tally.cuts += cuts)), CUT_EVERY_MS);

  try {
    const games = [];
    for (let table = 0; table < tables; table++) {
      const mode = table % 5 === 4 ? "turns" : "realtime";
      const options = { mode, winsNeeded: 1, pace: { ...pace, turnMs: 2_000 } };
      const { id } = await (table % 2 ? api.openRoom(`room ${table}`, options) : api.createTable(options));
      games.push({ id, told: playTable(`${proxy.origin}/t/${id}`, () => tally.kills < kills) });
    }
    const endCrowds = await startCrowds(api, proxy.origin, crowd, pace);
    while (tally.kills < kills) {
      await sleep(killEveryMs * (0.5 + Math.random()));
      countErrors();
      const outageMs = outagesMs[tally.kills % outagesMs.length];
      server = await restartServer(server, (place) =>
        sleep(outageMs).then(() => startServer({ ...place, seed: null })),
      );
      tally.kills++;
    }
    clearInterval(cutter);

    for (const { id, told } of games) {
      const { players, rounds, begun } = await told;
      tally.matches += begun.size;
      tally.matchesLost += await matchesLost(api, id, await told);
      const recorded = await recordedMoves(api, id, rounds);
      tally.rounds += rounds;
      for (const { name, played } of players) {
        const { lost, doubled } = compare(played, recorded[name]);
        tally.acknowledged += played.length;
        tally.lost += lost;
        tally.doubled += doubled;
      }
    }
    Object.assign(tally, await endCrowds());
    countErrors();
    return tally;
  } finally {
    clearInterval(cutter);
    proxy.stop();
    await server.stop();
    rmSync(data, { recursive: true, force: true, maxRetries: 5 });
  }
}
