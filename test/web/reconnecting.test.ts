import { afterEach, expect, test, vi } from "vitest";
import { ReconnectingSocket } from "../../web/client/reconnecting-socket.ts";

afterEach(() => vi.useRealTimers());

test("after a long outage, a socket that opens and is cut before any answer is tried again within the grace", () => {
  vi.useFakeTimers();
  const sockets = [];
  const open = () => sockets[sockets.push(Object.assign(new EventTarget(), { send() {}, close() {} })) - 1];
  const socket = new ReconnectingSocket(open, { opened() {}, received() {}, measured() {}, dropped() {} });
  const cut = () => sockets.at(-1).dispatchEvent(Object.assign(new Event("close"), { code: 1006 }));
  for (let failures = 0; failures < 10; failures++) {
    cut();
    vi.advanceTimersToNextTimer();
  }
  sockets.at(-1).dispatchEvent(new Event("open"));
  cut();
  vi.advanceTimersByTime(5_000);
  expect(sockets).toHaveLength(12);
  socket.close();
});

test("each try that runs out of time is given longer, up to half a minute", () => {
  vi.useFakeTimers();
  const [opened, waits] = [[], []];
  const open = () => opened.push(Date.now()) && Object.assign(new EventTarget(), { close() {} });
  const socket = new ReconnectingSocket(open, { dropped: () => waits.push(Date.now() - opened.at(-1)) });
  vi.advanceTimersByTime(100_000);
  expect(waits).toEqual([10_000, 20_000, 30_000, 30_000]);
  socket.close();
});
