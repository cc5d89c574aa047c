import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { ServerClock } from "../../web/client/clock.ts";
import { Emitter } from "../../web/client/emitter.ts";
import { follow } from "../../web/table/model/controller.ts";
import { StateQueue } from "../../web/table/model/keeping-pace.ts";
import { predict } from "../../web/table/model/prediction.ts";
import { predictions } from "../../web/table/model/store.ts";
import { houseBot } from "../../worker/game/bots/index.ts";
import {
  answererOf,
  cardsOf,
  cardsShowing,
  freeAt,
  isAction,
  seeded,
  targetOf,
} from "../../worker/game/engine/index.ts";
import { sightIn } from "../../worker/game/protocol/messages.ts";
import { sharedView, youOf } from "../../worker/game/table/views.ts";
import { draw, fire, hire, position, ship } from "../engine/notation.ts";
import { longRound, oneCard, playing } from "../table/harness.ts";

await predictions.fetch();
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const stateFor = (core, player, { table, events } = { table: core.table, events: [] }) => ({
  type: "state",
  ...sharedView(table, events, core.now),
  you: youOf(table, player),
});

/** Ann's page. What she sends reaches the table when the test says `arrive`, and she hears at once. */
function pageAt(core, roundTrip) {
  let [heard, sent] = [core.changes.length, null];
  const link = Object.assign(new Emitter(), {
    roundTrip,
    now: () => core.now,
    move: (move) => new Promise((resolve) => (sent = { move, resolve })),
  });
  const queue = new StateQueue((state) => link.emit("state", state));
  queue.add(stateFor(core, "ann"), roundTrip);
  const controller = follow(link, stateFor(core, "ann"));
  const { store } = controller;
  store.tick();
  const begun = [];
  store.effects.subscribe((effects) => begun.push(...(effects ?? [])));
  const hear = (ack) => {
    for (const change of core.changes.slice(heard)) queue.add({ ...stateFor(core, "ann", change), ack }, roundTrip);
    heard = core.changes.length;
  };
  return {
    ...controller,
    link,
    hear: () => hear(),
    totals: () => store.shown.value.seats.map(cardsShowing),
    effects: () => begun.flatMap((effect) => store.corrected(effect) ?? []),
    async arrive() {
      const code = core.move("ann", sent.move, { arm: true });
      hear("id");
      sent.resolve({ ok: code === "ok", code });
      await vi.advanceTimersByTimeAsync(0);
    },
  };
}

test.each([2, 4])("at %i seats, a prediction is what the table does, unless a Jack turns a card up", (seats) => {
  const players = ["ann", "bob", "cat", "dan"].slice(0, seats);
  const [bot, random] = [houseBot("hard"), seeded(seats)];
  const kinds = new Set();
  const figures = ({ stock, seats }) => [
    stock,
    seats.map((port) => [cardsShowing(port), port.tolerance, port.readyAt, port.claim]),
  ];
  for (let seed = 0; seed < 12; seed++) {
    const core = playing({ seats, seed }, players);
    for (let turn = 0; core.table.phase === "playing"; turn++) {
      const [window] = core.table.round.windows;
      const seat = window ? answererOf(window) : turn % seats;
      const sight = sightIn(stateFor(core, players[seat]));
      const move = window ? bot.answer(sight, window, random) : bot.act(sight, core.now, random);
      if (isAction(move)) core.wait(freeAt(sight, seat, targetOf(move), core.now) - core.now);
      if (core.table.phase !== "playing") break;
      const predicted = predict(stateFor(core, players[seat]), move, core.now);
      core.play(players[seat], move);
      if ([...cardsOf(move), ...(window?.cards ?? [])].some((card) => card[0] === "J" && card !== "JO")) continue;
      expect(figures(predicted)).toEqual(figures(core.view));
      for (const { type } of predicted.events) kinds.add(type);
    }
  }
  expect([...kinds]).toEqual(expect.arrayContaining(["ship", "cargo", "fire", "accept", "hire", "draw", "stockOut"]));
  expect(kinds).not.toContain("end");
});

describe("on a slow line, the player's own move", () => {
  test("shows at once, and is not shown again when the table answers", async () => {
    const page = pageAt(playing(longRound()), 300);
    void page.sender.send(ship("2H 3H"));
    const shown = () => [page.totals(), page.effects().map(({ cargo }) => cargo), page.store.shownPlays.value.length];
    expect([shown(), page.store.log.value]).toEqual([[[7, 14], [5], 1], []]);
    await page.arrive();
    expect([shown(), page.store.prediction.value]).toEqual([[[7, 14], [5], 1], null]);
  });

  test("carries the least that a Jack can, until the table says how much", async () => {
    const seats = [{ hand: "JH 2S" }, { hand: "2S 3S" }];
    const page = pageAt(playing({ position: { ...position({ seats }), stock: Array(99).fill("5C") } }), 300);
    void page.sender.send(ship("JH"));
    expect(page.effects()).toMatchObject([{ cargo: 1 }]);
    await page.arrive();
    expect([page.effects(), page.totals()]).toMatchObject([[{ cargo: 11 }], [7, 19]]);
  });

  test("stays on top of a move that got there first", () => {
    const core = playing(longRound());
    const page = pageAt(core, 300);
    void page.sender.send(ship("2H"));
    page.hear(core.play("bob", draw));
    expect([page.totals(), page.effects().map(({ kind }) => kind)]).toEqual([
      [7, 11],
      ["shipment", "draw"],
    ]);
  });

  test.each([
    ["spoils it", hire("2S"), [7, 8], null],
    ["locks it out", ship("2H", 0), [10, 7], { move: ship("4H") }],
  ])("is taken back as soon as another %s", async (_, other, totals, armed) => {
    const core = playing(longRound());
    const page = pageAt(core, 300);
    void page.sender.send(ship("4H"));
    page.hear(core.play("bob", other));
    const shown = () => [page.totals(), page.effects().filter(({ from }) => from === 0), page.store.prediction.value];
    expect(shown()).toEqual([totals, [], null]);
    await page.arrive();
    expect([...shown(), page.store.state.value.you.armed]).toMatchObject([totals, [], null, armed]);
  });

  test("is taken back when the connection is lost", () => {
    const page = pageAt(playing(longRound()), 300);
    void page.sender.send(ship("2H"));
    page.link.emit("status", { status: "reconnecting" });
    expect([page.totals(), page.effects()]).toEqual([[7, 7], []]);
  });

  test("is taken back when no answer comes", () => {
    const core = playing(longRound());
    const page = pageAt(core, 300);
    void page.sender.send(ship("2H"));
    const after = (ms) => [core.wait(ms), page.store.tick(), page.totals()].at(-1);
    expect([after(2_300), after(1), page.sender.committed.value]).toEqual([[7, 10], [7, 7], ship("2H")]);
  });

  test("never wins the round before the table says so", async () => {
    const page = pageAt(playing(oneCard()), 300);
    void page.sender.send(ship("2H"));
    expect(page.store.shown.value).toMatchObject({ phase: "playing", winners: null });
    await page.arrive();
    expect(page.effects().map(({ kind }) => kind)).toEqual(["shipment", "out"]);
  });

  test.each([
    [3_000, undefined],
    [3_400, { kind: "fire" }],
  ])("closes a window after %i of its 3,500 ms only if it will arrive in time", (ms, window) => {
    const core = playing(longRound());
    const page = pageAt(core, 300);
    page.hear(core.play("bob", ship("2H 9H", 0)).wait(ms));
    void page.sender.send(fire("KS"));
    expect([page.answer.window.value]).toMatchObject([window]);
  });
});

describe("against someone on a slower line", () => {
  function quickPage(lag, options) {
    const seats = Array(2).fill({ hand: "2H 3H 4H 9H 2S KS 5S", tolerance: "6S" });
    const core = playing({ position: { ...position({ seats }), stock: Array(99).fill("8C") }, ...options });
    core.lags.set("bob", lag);
    return [core, pageAt(core, 20)];
  }

  test.each([
    [300, 280],
    [4_000, 480],
  ])("at %i ms, a move shows at once, and its new cards %i ms later", async (lag, ms) => {
    const [, page] = quickPage(lag);
    void page.sender.send(ship("2H"));
    await page.arrive();
    vi.advanceTimersByTime(ms - 1);
    expect([page.totals(), page.order.value.includes("8C")]).toEqual([[7, 10], false]);
    vi.advanceTimersByTime(1);
    expect(page.order.value).toContain("8C");
  });

  test("their move shows that much later, unless the player's own comes after it", async () => {
    const [core, page] = quickPage(300);
    page.hear(core.play("bob", draw));
    vi.advanceTimersByTime(279);
    expect(page.totals()).toEqual([7, 7]);
    vi.advanceTimersByTime(1);
    expect(page.totals()).toEqual([7, 8]);
    page.hear(core.wait(5_000).play("bob", draw));
    void page.sender.send(draw);
    await page.arrive();
    vi.advanceTimersByTime(1_000);
    expect([page.totals(), page.store.log.value.map(({ seat }) => seat)]).toEqual([
      [8, 9],
      [1, 1, 0],
    ]);
  });

  test("a window shows at once, with every card", async () => {
    const [core, page] = quickPage(300);
    void page.sender.send(draw);
    await page.arrive();
    page.hear(core.play("bob", ship("2H 9H", 0)));
    expect([page.answer.window.value.kind, page.order.value.includes("8C")]).toEqual(["fire", true]);
  });

  test("nothing is held back in turns", async () => {
    const [core, page] = quickPage(300, { mode: "turns" });
    void page.sender.send(draw);
    await page.arrive();
    page.hear(core.play("bob", draw));
    expect([page.totals(), page.order.value.includes("8C")]).toEqual([[8, 8], true]);
  });
});

test("the table's clock never runs backwards through jitter, and one late pong is no lag", () => {
  const [clock, random, times] = [new ServerClock(), seeded(1), []];
  for (let frame = 0; frame < 200; frame++) {
    if (frame % 50 === 0) clock.reset();
    clock.sample(1e6 + performance.now() - 120 - (random() % 60));
    clock.sampleRoundTrip(frame === 199 ? 3_000 : 240 + (random() % 120));
    times.push(clock.now());
    expect(Math.abs(clock.now() - 1e6 - performance.now())).toBeLessThanOrEqual(60);
    vi.advanceTimersByTime(5);
  }
  expect(times).toEqual(times.toSorted((a, b) => a - b));
  expect(clock.roundTrip).toBeLessThan(360);
});
