/** A visit's changes of stage, with the real connections over sockets that the test answers. */
import { computed } from "@preact/signals";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { host } from "../../web/host.ts";
import { Visit } from "../../web/session/visit.ts";
import { CLOSE } from "../../worker/game/protocol/limits.ts";
import { sharedView, youOf } from "../../worker/game/table/views.ts";
import { open } from "../table/harness.ts";

const [TABLE, OTHER, ROOM, CUP] = ["TAB1E000", "0THER000", "R00M00000000", "CVP000000"];
const sockets = [];

class FakeSocket extends EventTarget {
  sent = [];
  isClosed = false;

  constructor(url) {
    super();
    this.id = url.split("/").at(-2);
    sockets.push(this);
  }

  send(text) {
    if (text === "ping") queueMicrotask(() => this.#fire("message", { data: "pong" }));
    else this.sent.push(JSON.parse(text));
  }

  close() {
    this.isClosed = true;
  }

  opens() {
    return this.#fire("open");
  }

  says(message) {
    return this.#fire("message", { data: JSON.stringify(message) });
  }

  /** The state of a table core, as Ann sees it. */
  shows({ table, now }, more = { player: "Ann" }) {
    return this.says({ type: "state", ...sharedView(table, [], now), you: youOf(table, "Ann"), ...more });
  }

  drops(code) {
    return this.#fire("close", { code });
  }

  #fire(type, fields) {
    this.dispatchEvent(Object.assign(new Event(type), fields));
    return this;
  }
}

const socketTo = (id) => sockets.findLast((socket) => socket.id === id);
const standings = (more) => ({ type: "room", phase: "open", now: Date.now(), playing: true, standings: [], ...more });
const withAnn = (options) => open(options).join("Bob", "Ann");
const serverSays = (status, body = {}) => vi.stubGlobal("fetch", async () => Response.json(body, { status }));

beforeEach(() => {
  sockets.length = 0;
  vi.useFakeTimers();
  vi.stubGlobal("WebSocket", FakeSocket);
  serverSays(200);
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function visit(to, plan = {}) {
  const made = new Visit({ to, onMove: vi.fn(), ...plan });
  const stages = [];
  const named = computed(({ is, why, trouble } = made.stage.value) => [is, why ?? trouble].join(" ").trim());
  named.subscribe((name) => stages.push(name));
  return Object.assign(made, { stages });
}

function seated(plan) {
  const made = visit({ table: TABLE, watch: false }, plan);
  socketTo(TABLE).opens().shows(withAnn());
  return made;
}

describe("at a table", () => {
  test("a player is seated, loses the line, and comes back to the same stay", async () => {
    const { stage, stages } = seated();
    const { stay } = stage.value;
    socketTo(TABLE).drops(1006);
    await vi.advanceTimersByTimeAsync(0);
    socketTo(TABLE).opens().shows(withAnn());
    expect(stages).toEqual(["joining", "seated", "reconnecting offline", "seated"]);
    expect([stage.value.stay === stay, host().events]).toEqual([
      true,
      [{ type: "seated", table: TABLE, seat: 1, name: "Ann" }],
    ]);
  });

  test("a watcher who asks for a seat gets a new link, and the old one is closed", () => {
    const watching = visit({ table: TABLE, watch: true });
    socketTo(TABLE).opens().shows(open().join("Bob"));
    watching.sitDown();
    socketTo(TABLE).opens().shows(withAnn());
    expect(watching.stages).toEqual(["joining", "watching", "joining", "seated"]);
    expect(sockets.map(({ isClosed, sent }) => [isClosed, sent[0].watch])).toEqual([
      [true, true],
      [false, false],
    ]);
  });

  test.each([
    [CLOSE.removed, "removed"],
    [CLOSE.noTable, "noTable"],
    [CLOSE.badToken, "badToken"],
  ])("close code %i ends it as %s, tells the host, and opens no other socket", async (code, why) => {
    const { stages } = seated();
    socketTo(TABLE).drops(code);
    await vi.advanceTimersByTimeAsync(60_000);
    expect([stages.at(-1), host().events.at(-1), sockets.length]).toEqual([
      `ended ${why}`,
      { type: "shutOut", why },
      1,
    ]);
  });

  test("a renewed token is shown on the same socket, and revives a visit that the last one ended", () => {
    const { stages } = seated();
    const renew = (token) => Object.assign(host().player, { value: { ...host().player.value, token } });
    renew("second");
    expect(sockets.map(({ sent }) => sent.map(({ token }) => token))).toEqual([[undefined, "second"]]);
    socketTo(TABLE).drops(CLOSE.badToken);
    renew("third");
    expect(socketTo(TABLE).opens().shows(withAnn()).sent).toMatchObject([{ token: "third" }]);
    expect(stages).toEqual(["joining", "seated", "ended badToken", "joining", "seated"]);
  });

  test("leaving is done only when the table says so", async () => {
    const onExit = vi.fn();
    const made = seated({ onExit });
    const leaving = made.leave(made.stage.value.stay);
    await vi.advanceTimersByTimeAsync(1_000);
    expect([socketTo(TABLE).sent.at(-1), onExit.mock.calls]).toEqual([{ type: "leave" }, []]);
    socketTo(TABLE).shows(open().join("Bob"), {});
    await leaving;
    expect([onExit.mock.calls.length, host().amended]).toEqual([1, [{ search: "watch" }]]);
  });

  test("stepping out closes the link until the player rejoins", () => {
    const made = seated();
    made.stepOut();
    expect(socketTo(TABLE).isClosed).toBe(true);
    made.rejoin();
    expect([made.stages.slice(2), sockets.length]).toEqual([["steppedOut", "joining"], 2]);
  });

  test("a socket that never opens, to a server that answers, is blocked", async () => {
    const { stages } = visit({ table: TABLE, watch: false });
    await vi.advanceTimersByTimeAsync(7_000);
    expect(stages).toEqual(["joining", "joining blocked"]);
  });

  test("a spent allowance ends it, and it tries again by itself", async () => {
    serverSays(503, { error: { code: "allowance-spent" } });
    const { stages } = visit({ table: TABLE, watch: false });
    await vi.advanceTimersByTimeAsync(3_000);
    expect(stages).toEqual(["joining", "ended allowance"]);
    await vi.advanceTimersToNextTimerAsync();
    expect(stages.at(-1)).toBe("joining");
  });

  test("a tournament's table sends someone who came by its link to the tournament", () => {
    const onMove = vi.fn();
    visit({ table: TABLE, watch: false }, { onMove });
    socketTo(TABLE)
      .opens()
      .shows(open({ room: { id: CUP, tournament: true } }));
    expect(onMove.mock.calls).toEqual([[{ room: CUP, play: false }]]);
  });

  test("closing it closes its link, and leaves no timer", () => {
    seated().close();
    expect([socketTo(TABLE).isClosed, vi.getTimerCount()]).toEqual([true, 0]);
  });
});

describe("in a room", () => {
  function sentToTable(id, room = { id }) {
    const made = visit({ room: id, play: false });
    socketTo(id)
      .opens()
      .says(standings({ phase: room.tournament ? "running" : "open" }));
    made.ask();
    socketTo(id).says({ type: "seat", id: TABLE });
    const core = open({ room });
    core.run({
      type: "order",
      order: { id: 1, expect: [{ player: "Ann", name: "Ann" }], release: [], remove: [], endsAt: null },
    });
    socketTo(TABLE).opens().shows(core.join("Ann"));
    return Object.assign(made, { core });
  }

  test("a reader asks, is seated, is not moved by the room, and goes back to its page on leaving", async () => {
    const made = sentToTable(ROOM);
    socketTo(ROOM).says({ type: "seat", id: OTHER });
    const leaving = made.leave(made.stage.value.stay);
    socketTo(TABLE).shows(made.core.do("Ann", "leave"), {});
    await leaving;
    expect(made.stages).toEqual(["browsing", "asking", "joining", "seated", "watching", "browsing"]);
    expect(socketTo(ROOM).sent.map(({ watch }) => watch)).toEqual([true, false, true]);
  });

  test("a tournament's player asks again when their table frees them, unless a bot had to play for them", () => {
    const cup = { id: CUP, tournament: true };
    const freed = open({ room: cup });
    const attentive = sentToTable(CUP, cup);
    socketTo(TABLE).shows(freed, {});
    attentive.close();
    const idle = sentToTable(CUP, cup);
    socketTo(TABLE)
      .shows(idle.core, { seats: [{ ...idle.core.view.seats[0], covered: true }] })
      .shows(freed, {});
    expect([attentive.stages.at(-1), idle.stages.at(-1)]).toEqual(["asking", "browsing"]);
  });

  test("removal by the organiser ends it, and closes the table's link", () => {
    const { stages } = sentToTable(CUP, { id: CUP, tournament: true });
    socketTo(CUP).drops(CLOSE.removed);
    expect([stages.at(-1), socketTo(TABLE).isClosed]).toEqual(["ended removed", true]);
  });

  test("a tournament's last result stays up for a while, and then its page shows", async () => {
    const { stage } = sentToTable(CUP, { id: CUP, tournament: true });
    socketTo(CUP).says(standings({ phase: "over" }));
    await vi.advanceTimersByTimeAsync(5_000);
    expect(stage.value.is).toBe("seated");
    await vi.advanceTimersByTimeAsync(1_000);
    expect(stage.value).not.toHaveProperty("target");
  });

  test("a full room stops the asking", () => {
    const made = visit({ room: ROOM, play: true });
    socketTo(ROOM).opens().says({ type: "refused", code: "room-full" });
    expect([made.stages, made.room.trouble.value]).toEqual([["asking", "browsing"], "full"]);
  });

  test("a room that says nothing is passed by for its first table", async () => {
    const { stage } = visit({ room: ROOM, play: true });
    await vi.advanceTimersByTimeAsync(6_000);
    expect(stage.value).toMatchObject({ is: "joining", target: { table: ROOM } });
  });

  test("a reload goes on asking", () => {
    visit({ room: ROOM, play: true }).close();
    expect(visit({ room: ROOM, play: false }).stages).toEqual(["asking"]);
  });
});
