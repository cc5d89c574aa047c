/** The table core with a clock, sockets and storage of make-believe. Every change is checked against the invariants. */

import { seeded } from "../../worker/game/engine/index.ts";
import { setUp } from "../../worker/game/protocol/set-up.ts";
import { joinRecord } from "../../worker/game/table/results.ts";
import { createTable, step } from "../../worker/game/table/step.ts";
import { sharedView, youOf } from "../../worker/game/table/views.ts";
import { SERVER_SERVICES } from "../../worker/table/runner.ts";
import { position } from "../engine/notation.ts";
import { deepFreeze } from "../engine/random-play.ts";
import { checkChange } from "./invariants.ts";

/** The server's, with chance of the test's choosing. */
export const servicesWith = (random) => ({ ...SERVER_SERVICES, random });

class Harness {
  now = 0;
  connected = new Set();
  lags = new Map();
  changes = [];
  observer = null;
  /** Every report that has been put in the outbox. */
  posted = [];
  afterStep = (_cause) => {};
  #ids = 0;

  /** A player's id is also their name. */
  constructor({ room = null, seed = 1, id = "TABLE", now = 0, ...options } = {}) {
    const setup = setUp(options);
    if (!setup.ok) throw new Error(setup.message);
    this.random = seeded(seed);
    this.table = createTable(id, setup.value, room && { id, ...room }, now, servicesWith(this.random));
    this.now = now;
  }

  run(cause, more = {}) {
    if (cause.type === "hello" && !this.connected.has(cause.player)) {
      this.connected.add(cause.player);
      this.observer?.came(cause.player);
    }
    const result = step(
      deepFreeze(this.table),
      { cause, connected: this.connected, lags: this.lags, outage: false, ...more },
      this.now,
      servicesWith(this.random),
    );
    for (const change of result.changes) {
      checkChange(this.table, change);
      this.observer?.changed(this.table, change, cause);
      this.posted.push(...change.table.outbox.filter(({ id }) => id > this.table.lastReportId));
      this.table = change.table;
      this.changes.push(change);
    }
    this.afterStep(cause);
    return result;
  }

  join(...players) {
    for (const player of players) this.run({ type: "hello", player, name: player });
    return this;
  }

  /** Their last socket closes. */
  drop(...players) {
    for (const player of players) if (this.connected.delete(player)) this.observer?.dropped(player);
    return this.wait(0);
  }

  wait(ms) {
    this.now += ms;
    this.run({ type: "tick" });
    return this;
  }

  /** Waits in steps of 100 ms for a phase or a condition, with `active` players showing that they are there. */
  waitFor(goal, ...active) {
    const reached = typeof goal === "string" ? () => this.table.phase === goal : goal;
    for (let tenths = 0; !reached(); tenths++) {
      if (tenths === 36_000) throw new Error(`An hour passed without ${goal}`);
      if (tenths % 50 === 0) for (const player of active) this.send(player, "here");
      this.wait(100);
    }
    return this;
  }

  /** Memory is lost, and the table is read back after `ms`. The sockets stay. */
  hibernate(ms = 0, outage = false) {
    this.now += ms;
    this.table = JSON.parse(JSON.stringify(this.table));
    this.run({ type: "tick" }, { outage });
    return this;
  }

  restart(ms = 0) {
    this.observer?.outage(this.now, this.now + ms);
    this.connected.clear();
    return this.hibernate(ms, true);
  }

  /** The server stands still, with its sockets open. */
  freeze(ms) {
    this.observer?.outage(this.now, this.now + ms);
    this.now += ms;
    this.run({ type: "tick" }, { outage: true });
    return this;
  }

  /** Gives `"ok"` or the refusal's code. */
  send(player, type, fields = {}) {
    return this.run({ type: "command", player, command: { type, ...fields } }).refusal?.code ?? "ok";
  }

  move(player, move, fields = {}) {
    return this.send(player, "move", { id: `m${++this.#ids}`, seen: this.table.seq, move, ...fields });
  }

  /** Like `send`, for a step that only sets the scene. */
  do(player, type, fields = {}) {
    return this.#must(this.send(player, type, fields));
  }

  play(player, move, fields = {}) {
    return this.#must(this.move(player, move, fields));
  }

  get view() {
    return sharedView(this.table, [], this.now);
  }

  you(player) {
    return youOf(this.table, player);
  }

  /** Who sits where: a person's name, or a bot's level. */
  get seating() {
    return this.view.seats.map(({ name, bot }) => bot ?? name).join(" ");
  }

  column(field) {
    return this.view.seats.map((seat) => seat[field]);
  }

  get messages() {
    return this.changes.flatMap(({ messages }) => messages);
  }

  inserted(kind) {
    return this.changes.flatMap(({ inserts }) => inserts).filter((filing) => filing.kind === kind);
  }

  record(number) {
    return joinRecord(this.inserted("record").flatMap(({ round, content }) => (round === number ? content : [])));
  }

  #must(answer) {
    if (answer !== "ok") throw new Error(`Refused: ${answer}`);
    return this;
  }
}

export const open = (options) => new Harness(options);

/** A private table whose first round has just been dealt, at 3,000 ms. */
export function playing(options, players = ["ann", "bob"]) {
  return open(options)
    .join(...players)
    .do(players[0], "start")
    .wait(3_000);
}

const PORT = { hand: "2H 3H 4H 9H 2S KS 5S", tolerance: "6S" };
/** Options for a long round in which everyone holds the same known cards. */
export const longRound = (seats = 2) => ({ position: position({ stock: 300, seats: Array(seats).fill(PORT) }) });
/** Options for rounds that anyone wins by shipping 2H. */
export const oneCard = (seats = 2) => ({ position: position({ stock: 0, seats: Array(seats).fill({ hand: "2H" }) }) });

/** The winner is left with one card and no Stock, and ships it. */
export function winRound(table, winner) {
  const { round } = table.table;
  const { seat } = table.you(winner);
  const target = seat === 0 ? 1 : 0;
  const own = round.seats[seat];
  const rest = [...round.stock, ...own.hand.slice(1), ...own.import, ...own.export, ...round.seats[target].export];
  const seats = round.seats
    .with(seat, { ...own, hand: ["JO"], import: [], export: [] })
    .with(target, { ...round.seats[target], export: rest });
  table.table = { ...table.table, round: { ...round, stock: [], seats } };
  return table.play(winner, { type: "attack", target, ship: ["JO"] });
}
