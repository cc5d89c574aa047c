import { on, once } from "node:events";
import WebSocket from "ws";
import { ask } from "./workerd.ts";

const SAMPLE_MICROSECONDS = 200;

async function inspect(miniflare) {
  const { host } = await miniflare.getInspectorURL();
  const [{ webSocketDebuggerUrl }] = await ask(`http://${host}/json`);
  const socket = new WebSocket(webSocketDebuggerUrl);
  await once(socket, "open");
  let id = 0;
  return async (method, params = {}) => {
    socket.send(JSON.stringify({ id: ++id, method, params }));
    for await (const [frame] of on(socket, "message")) {
      const answer = JSON.parse(frame);
      if (answer.error) throw new Error(`${method}: ${answer.error.message}`);
      if (answer.id === id) return answer.result;
    }
  };
}

/** Samples a Worker that was started with an inspector while `work` runs. Gives the profile, and what `work` gave. */
export async function profiled({ miniflare }, work) {
  const call = await inspect(miniflare);
  await call("Profiler.enable");
  await call("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
  await call("Profiler.start");
  const result = await work();
  return { result, ...(await call("Profiler.stop")) };
}
