/** The races between a connection's old socket and its spare, which real sockets cannot be made to run to order. */
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Connection } from "../../web/client/connection.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const STATE = { type: "state", seq: 1, now: 0, you: { seat: 0 }, seats: [], events: [] };

/** A connection whose first three pings took these times, with a move just sent. */
function moving(pings = [10, 10, 10]) {
  const sockets = [];
  class Socket extends EventTarget {
    sent = [];
    isClosed = false;
    constructor() {
      super();
      sockets.push(this);
    }
    send = (text) => text !== "ping" && this.sent.push(JSON.parse(text));
    close = () => (this.isClosed = true);
    happen = (type, fields) => this.dispatchEvent(Object.assign(new Event(type), fields));
    say = (frame) => this.happen("message", { data: frame === "pong" ? frame : JSON.stringify(frame) });
    types = () => this.sent.map(({ type }) => type);
  }
  const connection = new Connection("http://game.test/t/K7Q02X9M", { WebSocket: Socket });
  const [old] = sockets;
  old.happen("open");
  old.say(STATE);
  for (const ms of pings) {
    vi.advanceTimersByTime(ms);
    old.say("pong");
  }
  const answers = [];
  void connection.move({ type: "draw" }).then((answer) => answers.push(answer));
  const { id } = old.sent.at(-1);
  const refusal = { type: "refused", id, code: "locked" };
  const answered = () => vi.advanceTimersByTimeAsync(0).then(() => answers.map(({ code }) => code ?? "ok"));
  return { connection, sockets, old, ack: { ...STATE, seq: 2, ack: id }, refusal, answered };
}

function spareOf({ sockets }, ms = 600) {
  vi.advanceTimersByTime(ms);
  sockets[1].happen("open");
  return sockets[1];
}

test("a move that is answered in time opens no spare", () => {
  const { sockets, old, ack } = moving();
  vi.advanceTimersByTime(599);
  old.say(ack);
  vi.advanceTimersByTime(2_000);
  expect(sockets).toHaveLength(1);
});

test("the old socket keeps its place if it brings the answer, even once the spare is open", async () => {
  const line = moving();
  const spare = spareOf(line);
  line.old.say(line.ack);
  expect([await line.answered(), line.old.isClosed, spare.isClosed]).toEqual([["ok"], false, true]);
});

test("a spare that is heard takes over, and its answer counts above the old one's refusal", async () => {
  const line = moving();
  const spare = spareOf(line);
  line.old.say(line.refusal);
  spare.say(STATE);
  spare.say(line.ack);
  expect([await line.answered(), line.old.isClosed, line.connection.status]).toEqual([["ok"], true, "open"]);
});

test("a spare that is turned away leaves the old socket to answer", async () => {
  const line = moving();
  const spare = spareOf(line);
  line.old.say(line.refusal);
  spare.happen("close", { code: 4429 });
  expect([line.old.types(), line.connection.status]).toEqual([["hello", "move", "move"], "open"]);
  line.old.say(line.refusal);
  expect(await line.answered()).toEqual(["locked"]);
});

test("a spare that hangs gives way to another", () => {
  const { sockets } = moving();
  vi.advanceTimersByTime(600 + 1_200);
  expect(sockets.map(({ isClosed }) => isClosed)).toEqual([false, true, false]);
});

test("on a slow line the spare waits two round trips, and tells of the lag ahead of the move", () => {
  const line = moving([300, 300, 300]);
  vi.advanceTimersByTime(699);
  expect(line.sockets).toHaveLength(1);
  expect(spareOf(line, 1).sent).toMatchObject([{ type: "hello" }, { type: "lag", ms: 300 }, { type: "move" }]);
});

test.each([
  [[20, 25, 20], []],
  [
    [48, 20, 20],
    [48, 0],
  ],
  [[300, 310, 295], [300]],
])("after pings of %j ms the table has been told %j", (pings, told) => {
  expect(moving(pings).old.sent.flatMap(({ ms }) => ms ?? [])).toEqual(told);
});
