/** The room core and its tables' cores, with calls and sockets of make-believe between them. */
import { deepStrictEqual } from "node:assert";
import { seeded } from "../../worker/engine/index.ts";
import { setUp } from "../../worker/protocol/options.ts";
import { newHead, phaseOf } from "../../worker/room/core/room.ts";
import { ranking } from "../../worker/room/core/standings.ts";
import { destinations, step, whyNotAsk } from "../../worker/room/core/step.ts";
import { whereabouts } from "../../worker/room/core/tables.ts";
import { uncountedResults } from "../../worker/table/core/outbox.ts";
import { aloneAt, roomReportOf } from "../../worker/table/core/views.ts";
import { open, winRound } from "../table/harness.ts";

export const FIRST = "FIRSTTABLE00";
const TOURNAMENT = "TOURNEY00";
const TICK_MS = 250;

class RoomHarness {
  now = Date.parse("2027-01-15");
  tables = new Map();
  results = [];
  offers = [];
  /** Where each person has a socket, and those who do not go where the room sends them. */
  at = new Map();
  deaf = new Set();
  /** Given "call" or "answer", whether that one is lost. */
  loses = (_part) => false;
  #told = new Map();
  #seatFrames = new Map();

  /** With `minutes` it is a tournament. A player's id is also their name. */
  constructor({ minutes = 0, seed = 1, ...options } = {}) {
    this.random = seeded(seed);
    this.options = options;
    const ref = { id: minutes ? TOURNAMENT : FIRST, site: null, name: "den" };
    const tournament = minutes ? { title: "Cup", minutes, organiser: "", startedAt: null, endsAt: null } : null;
    const head = newHead(ref, setUp(options).value.options, tournament, this.now);
    this.room = { head, entrants: new Map(), tables: new Map(), askers: new Map(), unposted: new Map() };
  }

  run(cause) {
    return step({ room: this.room, now: this.now, random: this.random, results: this.results }, cause);
  }

  /** Makes it, unless it exists. */
  table(id) {
    const { ref } = this.room.head;
    if (!this.tables.has(id))
      this.tables.set(id, open({ ...this.options, id, room: ref, now: this.now, seed: this.random() }));
    const table = this.tables.get(id);
    table.now = this.now;
    return table;
  }

  tableOf(player) {
    return this.table(this.at.get(player));
  }

  ask(...players) {
    for (const player of players) {
      if (whyNotAsk(this.room, player, this.now)) continue;
      this.#seatFrames.delete(player);
      this.run({ type: "ask", player, name: player });
    }
    return this.settle();
  }

  /** Their socket at the room closes, or only watches. */
  pause(...players) {
    for (const player of players) this.room.askers.delete(player);
    return this;
  }

  /** Closes any socket that they have at another table, without leaving it. */
  goTo(player, id) {
    if (this.at.get(player) !== id) this.drop(player);
    this.at.set(player, id);
    const table = this.table(id);
    if (!table.table.removed.some((removed) => removed.player === player)) table.join(player);
    return this;
  }

  drop(...players) {
    for (const player of players.filter((player) => this.at.has(player))) {
      this.tableOf(player).drop(player);
      this.at.delete(player);
    }
    return this;
  }

  leave(player) {
    this.tableOf(player).send(player, "leave");
    return this.drop(player).settle();
  }

  organise(type, fields = {}) {
    this.run({ type, ...fields });
    return this.settle();
  }

  win(player) {
    winRound(this.tableOf(player), player);
    return this.settle();
  }

  wait(ms) {
    for (const end = this.now + ms; this.now < end; ) {
      this.now = Math.min(end, this.now + TICK_MS);
      for (const [id, { table }] of this.tables) if (!table.closed) this.table(id).wait(0);
      this.run({ type: "tick" });
      this.settle();
    }
    return this;
  }

  /** Until all of these are in a round. */
  dealt(...players) {
    const isDealt = (player) =>
      this.at.has(player) &&
      this.tableOf(player).you(player).hand.length > 0 &&
      this.tableOf(player).table.phase === "playing";
    for (const end = this.now + 3_600_000; !players.every(isDealt); this.wait(TICK_MS)) {
      if (this.now >= end) throw new Error("An hour passed without a deal");
    }
    return this;
  }

  /** `kill -9`: every socket goes, and all that was not stored. */
  restart(ms) {
    const { entrants, tables } = this.room;
    const stored = (map) => new Map(JSON.parse(JSON.stringify([...map])));
    this.room = { ...this.room, entrants: stored(entrants), tables: stored(tables), askers: new Map() };
    for (const id of this.tables.keys()) this.table(id).restart(ms);
    this.now += ms;
    for (const map of [this.at, this.#told, this.#seatFrames]) map.clear();
    return this;
  }

  /** Makes every call that is owed, and sends people where they are told, until nothing more follows. */
  settle() {
    while (this.#sendOrders() + this.#sendReports() + this.#sendSeats() > 0);
    return this;
  }

  get phase() {
    return phaseOf(this.room, this.now);
  }

  /** Such as ["ann bob", "cat"]: who has a seat at each table that will play on. */
  get seating() {
    const seated = ({ table }) => table.seats.flatMap(({ person }) => (person && !table.closed ? person.player : []));
    return [...this.tables.values()].map((table) => seated(table).sort().join(" ")).filter(Boolean);
  }

  standings(period = "all") {
    return ranking(this.room, period, this.now);
  }

  /** Such as "ann 3, bob 0". */
  score(period = "all") {
    return this.standings(period)
      .map(({ name, points }) => `${name} ${points}`)
      .join(", ");
  }

  #sendOrders() {
    const owed = [...this.room.tables].filter(
      ([id, { order }]) => order && order.id > (this.tables.get(id)?.table.ordered ?? 0),
    );
    return owed.filter(([id, { order }]) => !this.loses("call") && this.table(id).run({ type: "order", order })).length;
  }

  #sendReports() {
    return [...this.tables.keys()].filter((id) => this.#report(this.table(id))).length;
  }

  #report(harness) {
    const { table } = harness;
    const uncounted = uncountedResults(table);
    const report = roomReportOf(table, table.room);
    const text = JSON.stringify(report);
    if ((text === this.#told.get(table.id) && uncounted.length === 0) || this.loses("call")) return false;
    const filed = uncounted.length > 0 ? harness.inserted("result") : [];
    const results = uncounted.map(({ id, result: match }) => ({ id, match, result: filed[match - 1].content }));
    const { offer } = this.run({ type: "report", report: JSON.parse(text), at: table.at, results });
    if (this.loses("answer")) return this.#told.delete(table.id) && false;
    this.#told.set(table.id, text);
    if (results.length > 0) harness.run({ type: "counted", upTo: results.at(-1).id });
    if (offer) this.offers.push([aloneAt(table), offer]);
    return true;
  }

  #sendSeats() {
    const tables = destinations(this.room, whereabouts(this.room), this.now);
    const moves = [...tables].filter(([player, id]) => this.#seatFrames.get(player) !== id && !this.deaf.has(player));
    this.#seatFrames = tables;
    for (const [player, id] of moves) this.goTo(player, id);
    return moves.length;
  }
}

export const openRoom = (options) => new RoomHarness(options);

/** The room's Results are those of its tables, once each, and the standings are their sum. */
export function auditResults({ tables, results, room, now }) {
  const filed = [...tables].flatMap(([id, table]) => table.inserted("result").map(({ match }) => `${id} ${match}`));
  deepStrictEqual(results.map(({ table, match }) => `${table} ${match}`).sort(), filed.sort());
  deepStrictEqual(
    results.map(({ n }) => n),
    results.map((_, index) => index + 1),
  );
  const entries = results.flatMap(({ result }) => [...result.seats, ...result.left]);
  const sum = (player, field) =>
    entries.reduce((total, entry) => total + (entry.player === player ? entry[field] : 0), 0);
  const players = new Set([...room.entrants.keys(), ...entries.flatMap(({ player }) => player ?? [])]);
  deepStrictEqual(
    ranking(room, "all", now)
      .map(({ player, points, rounds }) => [player, points, rounds])
      .sort(),
    [...players]
      .flatMap((player) =>
        room.entrants.get(player)?.removed ? [] : [[player, sum(player, "points"), sum(player, "rounds")]],
      )
      .sort(),
  );
}
