/** One room's or tournament's life under seeded mistreatment: lost calls, restarts, people who come and go, and a rude visitor. */

import { deepStrictEqual, ok } from "node:assert";
import { isDeepStrictEqual } from "node:util";
import { below, oneOf, seeded, shuffled, sightOf } from "../../worker/game/engine/index.ts";
import { roomReportOf } from "../../worker/game/table/views.ts";
import { randomMove } from "../engine/random-play.ts";
import { auditRatings, auditResults, FIRST, openRoom } from "./harness.ts";

const STEPS = 150;
const LONGEST_BACK_OFF_MS = 3_600_000;

function twiceSeated(room) {
  const seated = room.seating.flatMap((names) => names.split(" "));
  return seated.filter((player, index) => seated.indexOf(player) !== index);
}

/** Lets calls through, and waits for as long as the senders may hold back after those that were lost. */
function waitForCalls(room, isDone) {
  const { loses } = room;
  room.loses = () => false;
  for (const end = room.now + LONGEST_BACK_OFF_MS; !isDone(room.settle()) && room.now < end; ) room.wait(1_000);
  room.loses = loses;
}

function play(room, random) {
  for (const player of room.at.keys()) {
    const table = room.tableOf(player);
    const { seat } = table.you(player);
    if (table.table.phase === "playing" && seat !== null)
      table.move(player, randomMove(sightOf(table.table.round, seat), random));
  }
  room.wait(below(random, 4_000));
}

const isRude = (player) => player.startsWith("rude");

/** Says hello under keys old and new, and goes to no table. */
function rudeVisit(room, random) {
  const keys = Array.from({ length: 12 }, () => `rude${below(random, 40)}`);
  for (const key of keys) room.absent.add(key);
  room.ask(...keys);
}

function happenings(room, people, random) {
  const anyone = () => oneOf(random, people);
  const atTable = (act) => () => room.at.size > 0 && act(oneOf(random, [...room.at.keys()]));
  const isTournament = room.room.head.tournament !== null;
  return {
    play: [30, () => play(room, random)],
    ask: [12, () => room.ask(anyone())],
    "crowd asks": [2, () => room.ask(...shuffled(random, people))],
    "tab closed": [3, atTable((player) => room.pause(player).drop(player))],
    pause: [2, () => room.pause(anyone())],
    leave: [3, atTable((player) => room.leave(player))],
    "seat not followed": [1, () => (room.deaf.size > 0 ? room.deaf.clear() : room.deaf.add(anyone()))],
    "rude visit": [1, () => rudeVisit(room, random)],
    "rude visitor goes": [1, () => room.pause(...[...room.room.askers.keys()].filter(isRude))],
    "calls lost": [3, () => (room.loses = oneOf(random, [() => true, () => below(random, 2) === 0]))],
    "calls restored": [8, () => (room.loses = () => false)],
    "room restart": [
      2,
      () => room.restart(oneOf(random, [0, 11_000, 40_000])).ask(...shuffled(random, people).slice(2)),
    ],
    organiser: [
      3,
      () => isTournament && room.organise(oneOf(random, [...Array(12).fill("start"), "remove"]), { player: anyone() }),
    ],
    "straight to the first table": [1, () => !isTournament && room.goTo(anyone(), FIRST)],
  };
}

/** Whether the room and its tables have heard all that they had to tell each other. */
function isCaughtUp({ room, tables }) {
  const isKnown = ({ table }) =>
    table.outbox.length === 0 &&
    (table.closed
      ? !room.tables.has(table.id)
      : isDeepStrictEqual(room.tables.get(table.id)?.places, roomReportOf(table, table.room).places));
  return [...tables.values()].every(isKnown) && [...room.tables.values()].every(({ order }) => !order);
}

/** However it was left, everyone who asks is dealt in, and a tournament comes to an end. */
function finish(room, people, random) {
  room.loses = () => false;
  room.deaf.clear();
  waitForCalls(room.wait(11_000), isCaughtUp);
  room.organise("start");
  const unplayed = new Set(people.filter((player) => !room.room.entrants.get(player)?.removed));
  room.ask(...people);
  for (const end = room.now + 120_000; unplayed.size > 0; play(room, random)) {
    ok(room.now < end, `${[...unplayed]} never got a seat`);
    for (const player of room.seating.flatMap((names) => names.split(" ")))
      if (room.at.has(player)) unplayed.delete(player);
  }
  if (!room.room.head.tournament) return;
  room.organise("end").wait(120_000);
  deepStrictEqual(room.phase, "over");
}

/** Adds what happened to `totals`. A broken promise throws, with the seed. */
export function simulateRoom(seed, totals = {}) {
  const count = (name, more = 1) => {
    totals[name] = (totals[name] ?? 0) + more;
  };
  const random = seeded(seed);
  const room = openRoom({
    seed: random(),
    minutes: oneOf(random, [0, 180]),
    seats: oneOf(random, [2, 3, 4]),
    winsNeeded: 1 + below(random, 2),
    // Only a named pace is rated.
    pace:
      seed % 2 ? "blitz" : { roundMs: 8_000, countdownMs: below(random, 2) * 3_000, breakMs: below(random, 3) * 1_000 },
  });
  room.sourceOf = (player) => (isRude(player) ? "rude" : "school");
  const people = Array.from({ length: 2 + below(random, 12) }, (_, index) => `p${index}`);
  const choices = Object.entries(happenings(room, people, random)).flatMap(([name, [weight, act]]) =>
    Array(weight).fill({ name, act }),
  );
  try {
    for (let step = 0; step < STEPS; step++) {
      const { name, act } = oneOf(random, choices);
      if (act() !== false) count(name);
      // In a room, someone who goes to another table keeps the old seat until the Room's calls get through.
      if (!room.room.head.tournament) waitForCalls(room, () => twiceSeated(room).length === 0);
      deepStrictEqual(twiceSeated(room), []);
    }
    finish(room, people, random);
    waitForCalls(room, isCaughtUp);
    auditResults(room);
    count("rated rounds", auditRatings(room));
  } catch (cause) {
    throw new Error(`Seed ${seed}: ${cause.message}`, { cause });
  }
  count("rooms' tables", room.tables.size);
  count("rooms' Results", room.results.length);
  return totals;
}
