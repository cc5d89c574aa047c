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

/** Rows written a second while each socket sends its frame twenty times a second. */
async function rowsPerSecond(rows, sockets, frame) {
  const [before, start] = [await rows(), performance.now()];
  while (performance.now() < start + REPEAT_SECONDS * 1_000) {
    for (const [index, socket] of sockets.entries()) socket.send(JSON.stringify(frame(index)));
    await sleep(50);
  }
  return figure(((await rows()) - before) / REPEAT_SECONDS);
}

async function repeats(server, rows) {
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
    ["rows a second while a player repeats `here`", await rowsPerSecond(rows, [player], () => ({ type: "here" }))],
    [`… while ${WATCHERS} watchers repeat \`hello\``, await rowsPerSecond(rows, watchers, (index) => hello(index + 1))],
  ];
  for (const socket of sockets) socket.close();
  return figures;
}

async function unattendedBots(server) {
  const pace = { ...NO_RESTS, fireMs: 200, pickMs: 200 };
  const { url } = await createApi(server.origin).openRoom("bots", { seats: 8, bots: Array(7).fill("hard"), pace });
  const connection = connect(url);
  await until(connection, ({ paused }) => paused);
  connection.close();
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
    `a table and its player, in the ${SPENT_SECONDS} s after the day's allowance runs out`,
    `${more("failedWrites")} writes tried, ${more("workerRequests")} reconnections`,
  ];
}

export function idle() {
  return withServer(startMetered(), async (server) => {
    const rows = async () => sum(Object.values((await server.counts()).rows));
    const none = async (what, work) => {
      const before = await rows();
      await work();
      const written = (await rows()) - before;
      return [`rows written for ${what}`, figure(written)];
    };

    const playing = await openProduct(server.origin);
    await playing.move(dawdle);
    const { socket, dialect, seq } = playing.clients[0];
    const refusals = await none(`${TIMES} refusals`, () =>
      exchange(socket, dialect.write({ type: "pass" }, seq), "must-draw"),
    );
    const pings = await none(`${TIMES} pings`, () => exchange(socket, "ping", "pong"));
    playing.close();

    const waiting = await openProduct(server.origin, { start: false });
    const resting = await none(`a table idle for ${IDLE_SECONDS} s, then woken`, async () => {
      await sleep(IDLE_SECONDS * 1_000);
      await exchange(waiting.clients[1].socket, '{"type":"start"}', "not-host");
    });
    waiting.close();
    const repeated = await repeats(server, rows);
    const bots = await none("one hello among seven hard bots at zero pace, until they pause", () =>
      unattendedBots(server),
    );
    return [refusals, pings, resting, ...repeated, bots, await allowanceSpent(server)];
  });
}
