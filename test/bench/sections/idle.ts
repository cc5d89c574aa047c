/** What must write nothing. */
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { openProduct } from "../load/ciq.ts";
import { dawdle } from "../load/moves.ts";
import { figure, sum } from "../report.ts";
import { startMetered, withServer } from "../workerd.ts";

const TIMES = 100;
/** Long enough for an object to hibernate, so that waking it is counted too. */
const IDLE_SECONDS = 15;

async function exchange(socket, frame, expected) {
  for (let time = 0; time < TIMES; time++) {
    socket.send(frame);
    const [answer] = await once(socket, "message");
    if (!answer.includes(expected)) throw new Error(`${frame} was answered ${answer}`);
  }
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
    return [refusals, pings, resting];
  });
}
