/** Slow and dead lines, on real sockets through a proxy. */
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { connect, createApi } from "../../../web/client/node.ts";
import { PacedConnection } from "../../../web/session/remote-link.ts";
import { seeded } from "../../../worker/game/engine/index.ts";
import { until } from "../../support/autoplay.ts";
import { playAsPerson } from "../../support/person.ts";
import { startProxy } from "../../support/proxy.ts";
import { startServer } from "../../support/server.ts";
import { THINK_MS } from "../../table/fairness.ts";
import { figure, median } from "../report.ts";
import { withServer } from "../workerd.ts";

const LINES = [
  { roundTripMs: 20, jitterMs: 4 },
  { roundTripMs: 300, jitterMs: 60 },
];
const ROUNDS = 2_000;
const TABLES = 200;
const OPEN_EVERY_MS = 150;
const DEATHS = 20;
/** TCP and TLS each take a round trip before the upgrade. */
const HANDSHAKES = 2;

/** Gives the slower player's score in each round. The seats alternate from table to table. */
async function duel(api, proxies, thinkMs, index, rounds) {
  const { id } = await api.createTable({ seats: 2, pace: "blitz", hints: false });
  const links = [];
  for (const proxy of index % 2 ? proxies : proxies.toReversed()) {
    const link = new PacedConnection(`${proxy.origin}/t/${id}`, { WebSocket });
    playAsPerson(link, await until(link, () => true), { thinkMs, random: seeded(2 * index + links.length) });
    links.push(link);
  }
  const [host] = links;
  const scores = [];
  for (let round = 1; round <= rounds; round++) {
    if (host.state.phase !== "roundOver") host.send({ type: "start" });
    const { winners } = await until(host, (state) => state.round === round && state.winners);
    scores.push(winners.length === 1 ? Number(winners[0] === index % 2) : 0.5);
  }
  for (const link of links) link.close();
  return scores;
}

export function fairness({ scale }) {
  return withServer(startServer({ seed: null }), async ({ origin }) => {
    const proxies = await Promise.all(LINES.map((line) => startProxy(origin, line)));
    const cell = async (thinkMs, column) => {
      const duels = [];
      for (let index = 0; index < TABLES; index++) {
        const rounds = Math.ceil((ROUNDS * scale) / TABLES);
        duels.push(duel(createApi(origin), proxies, thinkMs, column * TABLES + index, rounds));
        await sleep(OPEN_EVERY_MS);
      }
      const scores = (await Promise.all(duels)).flat();
      const share = (100 * scores.reduce((sum, score) => sum + score)) / scores.length;
      const what = `blitz rounds won at 300 ms against 20 ms, thinking for ${thinkMs / 1_000} s`;
      return [what, `${share.toFixed(1)}% of ${figure(scores.length)}`];
    };
    const rows = await Promise.all(THINK_MS.map(cell));
    for (const proxy of proxies) proxy.stop();
    return rows;
  });
}

/** The line dies without a word, and a move is sent on it at once. Gives how long the other player waits to hear of it. */
async function moveOnDeadLine(origin, line) {
  const proxy = await startProxy(origin, { ...line, handshakes: HANDSHAKES });
  const { id, url } = await createApi(origin).createTable({ pace: { countdownMs: 0 } });
  const [mover, other] = [connect(`${proxy.origin}/t/${id}`), connect(url)];
  await until(other, ({ seats }) => seats.length === 2);
  other.send({ type: "start" });
  await until(mover, ({ phase }) => phase === "playing");
  // Anywhere between two pings.
  await sleep(1_000 + 3_000 * Math.random());
  proxy.lose("up", "down");
  const sentAt = performance.now();
  void mover.move({ type: "draw" });
  await until(other, ({ events }) => events.some(({ type }) => type === "draw"));
  const ms = performance.now() - sentAt;
  for (const connection of [mover, other]) connection.close();
  proxy.stop();
  return ms;
}

export function deadLine() {
  return withServer(startServer({ seed: null }), async ({ origin }) => {
    const rows = [];
    for (const line of LINES) {
      const times = await Promise.all(Array.from({ length: DEATHS }, () => moveOnDeadLine(origin, line)));
      const measured = `median ${figure(median(times))}, max ${figure(Math.max(...times))} ms, of ${DEATHS}`;
      rows.push([`time until a move sent on a dead line is played, at ${line.roundTripMs} ms`, measured]);
    }
    return rows;
  });
}
