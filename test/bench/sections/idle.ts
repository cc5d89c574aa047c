/** What changes nothing, and so should cost next to nothing. */
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import WebSocket from "ws";
import { connect, createApi } from "../../../web/client/node.ts";
import { until } from "../../support/autoplay.ts";
import { keyOf } from "../../support/site.ts";
import { NO_RESTS, openProduct, socketUrl } from "../load/ciq.ts";
import { dawdle } from "../load/moves.ts";
import { figure, sum } from "../report.ts";
import { ask, startMetered, withServer } from "../workerd.ts";

const TIMES = 100;
/** Long enough for an object to hibernate, so that waking it is counted too. */
const IDLE_SECONDS = 15;
const REPEAT_SECONDS = 20;
const SPENT_SECONDS = 60;
const WATCHERS = 10;

async function exchange(socket, frame, expected) {
  for (let time = 0; time < TIMES; time++) {
    socket.send(frame);
    const [answer] = await once(socket, "message");
    if (!answer.includes(expected)) throw new Error(`${frame} was answered ${answer}`);
  }
}

const rowsOf = async (server) => sum(Object.values((await server.counts()).rows));

async function rowsFor(server, what, work) {
  const before = await rowsOf(server);
  await work();
  return [`rows written for ${what}`, figure((await rowsOf(server)) - before)];
}

/** Rows written a second while each socket sends its frame twenty times a second. */
async function rowsPerSecond(server, sockets, frame) {
  const [before, start] = [await rowsOf(server), performance.now()];
  while (performance.now() < start + REPEAT_SECONDS * 1_000) {
    for (const [index, socket] of sockets.entries()) socket.send(JSON.stringify(frame(index)));
    await sleep(50);
  }
  return figure(((await rowsOf(server)) - before) / REPEAT_SECONDS);
}

async function repeats(server) {
  const { url } = await createApi(server.origin).createTable();
  const hello = (index) => ({ type: "hello", key: keyOf(index), watch: index > 0 });
  const sockets = [];
  for (let index = 0; index <= WATCHERS; index++) {
    sockets.push(new WebSocket(socketUrl(server.origin, url.split("/").at(-1))));
    await once(sockets[index], "open");
    sockets[index].send(JSON.stringify(hello(index)));
  }
  const [player, ...watchers] = sockets;
  const figures = [
    ["rows a second while a player repeats `here`", await rowsPerSecond(server, [player], () => ({ type: "here" }))],
    [
      `… while ${WATCHERS} watchers repeat \`hello\``,
      await rowsPerSecond(server, watchers, (index) => hello(index + 1)),
    ],
  ];
  for (const socket of sockets) socket.close();
  return figures;
}

async function unattendedBots(server) {
  const pace = { ...NO_RESTS, fireMs: 200, pickMs: 200 };
  const { url } = await createApi(server.origin).openRoom("bots", { seats: 8, bots: Array(7).fill("hard"), pace });
  const row = await rowsFor(server, "one hello among seven hard bots at zero pace, until they pause", async () => {
    const connection = connect(url);
    await until(connection, ({ paused }) => paused);
    connection.close();
  });
  return [row];
}

/** Every write fails from here on, as it does on the free plan. */
async function allowanceSpent(server) {
  const connection = connect((await createApi(server.origin).quickPlay()).url);
  await until(connection, ({ phase }) => phase === "playing");
  const before = await ask(`${server.origin}/meter/spend-allowance`);
  await sleep(SPENT_SECONDS * 1_000);
  const after = await server.counts();
  connection.close();
  const more = (name) => after[name] - before[name];
  return [
    [
      `a table and its player, in the ${SPENT_SECONDS} s after the day's allowance runs out`,
      `${more("failedWrites")} writes tried, ${more("workerRequests")} reconnections`,
    ],
  ];
}

async function refusalsAndPings(server) {
  const playing = await openProduct(server.origin);
  await playing.move(dawdle);
  const { socket, dialect, seq } = playing.clients[0];
  const refused = () => exchange(socket, dialect.write({ type: "pass" }, seq), "must-draw");
  return [
    await rowsFor(server, `${TIMES} refusals`, refused),
    await rowsFor(server, `${TIMES} pings`, () => exchange(socket, "ping", "pong")),
  ];
}

async function resting(server) {
  const waiting = await openProduct(server.origin, { start: false });
  const row = await rowsFor(server, `a table idle for ${IDLE_SECONDS} s, then woken`, async () => {
    await sleep(IDLE_SECONDS * 1_000);
    await exchange(waiting.clients[1].socket, '{"type":"start"}', "not-host");
  });
  return [row];
}

/** Each case has a server of its own, so that no other table's writes are counted. */
export async function idle() {
  const rows = [];
  for (const measure of [refusalsAndPings, resting, repeats, unattendedBots, allowanceSpent]) {
    rows.push(...(await withServer(startMetered(), measure)));
  }
  return rows;
}
