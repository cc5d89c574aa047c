/** Rearrange all that a reader may not see, make the same inputs, and the reader must be told the same. */

import { expect, test } from "vitest";
import * as engine from "../../worker/game/engine/index.ts";
import { step } from "../../worker/game/table/step.ts";
import { overviewOf, roomReportOf, sharedView, youOf } from "../../worker/game/table/views.ts";
import { randomMove, randomPosition } from "../engine/random-play.ts";
import { playing, servicesWith } from "./harness.ts";

const PLAYERS = ["ann", "bob", "cat"];
const PILES = ["hand", "tolerance", "import", "export"];

/**
 * Labels each card with its place, and moves the labels as the events moved the cards. Gives the places of those that
 * the reader sees on the way: their own hand, pile tops, laid cards, a Jack's card, and what others have armed to lay.
 * Cargo from a hand stays in place too, since the move names it: it has a test of its own.
 */
function placesSeen(changes, before, seat) {
  const faces = [];
  const label = (pile) => pile.map((card) => faces.push(card) - 1);
  const layout = {
    stock: label(before.stock),
    seats: before.seats.map((port) => Object.fromEntries(PILES.map((pile) => [pile, label(port[pile])]))),
  };
  const seen = new Set();
  const look = () => {
    const tops = layout.seats.flatMap((piles) => [piles.import.at(-1), piles.tolerance.at(-1)]);
    for (const place of [...tops, ...(layout.seats[seat]?.hand ?? [])]) seen.add(place);
  };
  const fromHand = (owner, cards) => {
    const hand = [...layout.seats[owner].hand];
    return cards.flatMap((card) =>
      hand.splice(
        hand.findIndex((place) => faces[place] === card),
        1,
      ),
    );
  };

  look();
  for (const { events, table } of changes) {
    for (const event of events) {
      const laid = event.cards ?? (event.card ? [event.card] : []);
      const places = laid.length > 0 ? fromHand(event.from ?? event.seat, laid) : [];
      const source = event.shown && (event.source === "stock" ? layout.stock : layout.seats[event.from].export);
      const shown = source ? source.slice(-event.count).filter((place) => event.shown.includes(faces[place])) : [];
      for (const place of [...places, ...shown]) seen.add(place);
      engine.applyEvent(layout, { ...event, cards: places, card: places[0] });
    }
    look();
    for (const { seat, move } of table.round.armed)
      for (const place of fromHand(seat, engine.cardsOf(move))) seen.add(place);
  }
  return { faces, seen };
}

function rearranged(round, { faces, seen }, random) {
  const hidden = engine.shuffled(
    random,
    faces.filter((_, place) => !seen.has(place)),
  );
  const cards = faces.map((card, place) => (seen.has(place) ? card : hidden.pop()));
  const refill = (pile) => cards.splice(0, pile.length);
  return {
    ...round,
    stock: refill(round.stock),
    seats: round.seats.map((port) => ({
      ...port,
      ...Object.fromEntries(PILES.map((pile) => [pile, refill(port[pile])])),
    })),
  };
}

/** All that reaches `reader` from one step: states with their events, messages, a refusal, and the public summaries. */
function told({ table, changes, refusal }, reader, sender) {
  return {
    states: changes.map(({ table, events, now }) => [sharedView(table, events, now), youOf(table, reader)]),
    messages: changes.flatMap(({ messages }) => messages).filter(({ player }) => player === reader),
    refusal: sender === reader && refusal,
    hello: [sharedView(table, [], 0), youOf(table, reader)],
    summaries: [overviewOf(table), roomReportOf(table, null)],
  };
}

test.each([
  ["a seat", "ann"],
  ["someone waiting for a seat", "dan"],
  ["a watcher", null],
])("%s learns nothing of hidden cards from the first sync, a frame, the log's events or a refusal", (_, reader) => {
  const kinds = new Set();
  for (let seed = 0; seed < 24; seed++) {
    const random = engine.seeded(seed);
    const layout = seed % 4 < 2 ? { position: randomPosition(3, random) } : { seats: 3 };
    const harness = playing({ ...layout, seed, mode: engine.MODES[seed % 2] }, PLAYERS).join("dan");
    for (let id = 0; harness.table.phase === "playing" && id < 60; id++) {
      harness.now += engine.below(random, 700);
      for (const player of PLAYERS) harness.do(player, "here");
      const { table, now } = harness;
      const sender = engine.oneOf(random, PLAYERS);
      const move = randomMove(engine.sightOf(table.round, PLAYERS.indexOf(sender)), random);
      const cause = {
        type: "command",
        player: sender,
        command: { type: "move", id: `${id}`, seen: table.seq, move, arm: true },
      };
      const real = harness.run(cause);
      // With other cards, another player's refused move might be a different, and visible, move.
      if (real.refusal && sender !== reader) continue;

      const round = rearranged(
        table.round,
        placesSeen([{ events: [], table }, ...real.changes], table.round, PLAYERS.indexOf(reader)),
        random,
      );
      const other = step(
        { ...table, round },
        { cause, connected: harness.connected },
        now,
        servicesWith(engine.seeded(seed)),
      );
      expect(JSON.stringify(told(other, reader, sender))).toBe(JSON.stringify(told(real, reader, sender)));
      for (const { type } of real.changes.flatMap(({ events }) => events)) kinds.add(type);
    }
  }
  expect([...kinds]).toEqual(expect.arrayContaining(["cargo", "fire", "unload", "topUp", "draw", "turnOver", "end"]));
});

test("cards that go from a hand as cargo are only counted", () => {
  const seats = ["3H 4S 5S 6S 8S", "2C"].map((hand) => ({
    hand: hand.split(" "),
    tolerance: [],
    import: [],
    export: [],
  }));
  const harness = playing({ position: { stock: [], turn: 0, seats } });
  harness.play("ann", { type: "attack", target: 1, ship: ["3H"] }).wait(6_000);
  const views = harness.changes.map(({ table, events }) => sharedView(table, events, 0));
  expect(views.at(-1).events[0]).toEqual({ type: "cargo", from: 0, to: 1, source: "hand", count: 3 });
  expect(JSON.stringify(views)).not.toMatch(/[4568]S/);
});

test("a position is shown by no view or summary", () => {
  const harness = playing({ position: randomPosition(2, engine.seeded(1)) });
  const { table } = harness.changes.findLast(({ table }) => table.phase === "countdown");
  expect(JSON.stringify(told({ table, changes: [] }, "ann"))).not.toMatch(/"([2-9TJQKA][SHDC]|JO)"/);
});
