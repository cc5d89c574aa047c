import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PACKET = 1_460;

/**
 * A loopback TCP proxy in front of `origin`, which is slow and breaks in the ways that networks do. A round trip through it
 * takes `roundTripMs`, give or take up to `jitterMs`. A new link first costs `handshakes` of those. All links share the bandwidth.
 */
export async function startProxy(origin, line = {}) {
  const links = new Set();
  const busyUntil = { up: 0, down: 0 };

  /** Gives a function that does things in their order, each once a packet of that size would have arrived. */
  function wire(direction, notBefore) {
    let queue = null;
    return (bytes, arrive) => {
      const { roundTripMs, jitterMs, bitsPerSecond } = proxy;
      if (roundTripMs === 0 && !queue) return arrive();
      busyUntil[direction] = Math.max(busyUntil[direction], performance.now()) + (bytes * 8_000) / bitsPerSecond;
      const at = Math.max(busyUntil[direction], notBefore) + roundTripMs / 2 + jitterMs * (Math.random() - 0.5);
      const wait = () => at > performance.now() && sleep(at - performance.now());
      queue = Promise.resolve(queue).then(wait).then(arrive);
    };
  }

  const server = createServer({ noDelay: true }, (near) => {
    proxy.attempts++;
    if (proxy.refusing) return near.destroy();
    const far = connect({ host: "127.0.0.1", port: Number(new URL(origin).port), noDelay: true });
    const link = { up: true, down: true, cut: () => [near.destroy(), far.destroy(), links.delete(link)] };
    links.add(link);
    for (const [from, to, direction, notBefore] of [
      [near, far, "up", performance.now() + proxy.handshakes * proxy.roundTripMs],
      [far, near, "down", 0],
    ]) {
      const carry = wire(direction, notBefore);
      from.on("data", (chunk) => {
        for (let start = 0; start < chunk.length; start += PACKET) {
          const packet = chunk.subarray(start, start + PACKET);
          carry(packet.length, () => link[direction] && to.write(packet));
        }
      });
      from.on("error", () => {}).on("close", () => carry(0, () => (link.up || link.down) && link.cut()));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const proxy = {
    roundTripMs: 0,
    jitterMs: 0,
    handshakes: 1,
    bitsPerSecond: Infinity,
    ...line,
    origin: `http://127.0.0.1:${server.address().port}`,
    attempts: 0,
    refusing: false,
    links,
    /** From now on the open links lose what goes "up" to the server, or "down" from it. With both, not even a close gets by. */
    lose(...directions) {
      for (const link of links) for (const direction of directions) link[direction] = false;
    },
    cut() {
      for (const link of links) link.cut();
    },
    stop() {
      server.close();
      proxy.cut();
    },
  };
  return proxy;
}
