/** What players are promised, judged only from what they did and what the table showed. */
import { policyOf } from "../../worker/game/table/policies.ts";
import { sharedView } from "../../worker/game/table/views.ts";

const GRACE_MS = 10_000;
const GRACE_AFTER_OUTAGE_MS = 30_000;
/** Someone who has made no move for this long is not playing, whatever else they send. */
const NO_MOVE_MS = 120_000;
const RESULT_PHASES = ["roundOver", "matchOver"];

const playersAt = (table) => table.seats.flatMap(({ person }) => person?.player ?? []);
const seatOf = (table, player) => table.seats.find(({ person }) => person?.player === player);
const isUnderWay = (table) => table.phase === "playing" || table.phase === "roundOver";
const has = (events, type) => events.some((event) => event.type === type);
const hostOf = (table) => table.seats[policyOf(table).hostOf(table)]?.person.player;

/** Follows a harness, and calls `broken` with the words of each promise that it sees broken. */
export class Promises {
  #cameAt = new Map();
  #keptUntil = new Map();
  #movedAt = new Map();
  #missedTurns = new Map();
  /** For each person dealt into the match, the rounds that they won while covered. */
  #dealtIn = new Map();
  #downAt = [0, 0];

  constructor(harness, broken) {
    this.harness = harness;
    this.check = (promise, holds) => holds || broken(promise);
    harness.observer = this;
  }

  came(player) {
    this.#cameAt.set(player, this.harness.now);
  }

  dropped(player) {
    this.#keptUntil.set(player, this.harness.now + GRACE_MS);
  }

  /** Call it before the sockets are cut. */
  outage(from, to) {
    this.#downAt = [from, to];
    for (const player of playersAt(this.harness.table)) {
      if (this.#isInGrace(player, from)) this.#keptUntil.set(player, to + GRACE_AFTER_OUTAGE_MS);
    }
  }

  changed(was, { table: is, events, inserts }, { player: sender, command }) {
    const [from, to] = this.#downAt;
    this.check(
      "nothing is played during an outage",
      is.at <= from || is.at >= to || is.round?.actions === was.round?.actions,
    );

    // Only time in which they could have moved counts against anyone.
    const standstill = was.phase === "playing" && was.pausedAt === null ? 0 : is.at - was.at;
    for (const [player, at] of this.#movedAt) this.#movedAt.set(player, at + standstill);

    const isPlaying = (player) => this.#isPlaying(was, player, is.at);
    const went = (player) => is.removed.length > was.removed.length || (command?.type === "leave" && sender === player);
    const unseated = playersAt(was).filter((player) => !seatOf(is, player));
    this.check(
      "whoever is playing, or back within the grace, keeps their seat",
      unseated.every((player) => went(player) || !isPlaying(player)),
    );

    const wiped = isUnderWay(was) && is.firstRound !== was.firstRound;
    const tooFew = is.phase === "waiting" && was.seats.some(({ vacant }) => vacant);
    const stays = (player) => !went(player) && isPlaying(player);
    this.check(
      "a match that people share keeps its score",
      !wiped || tooFew || this.#dealtIn.size < 2 || !playersAt(was).some(stays),
    );

    const host = hostOf(was);
    const hostStays = !host || !seatOf(is, host) || hostOf(is) === host || !this.#isInGrace(host, is.at);
    this.check("the host's role passes only after the grace", hostStays || this.#hasSeniority(is, hostOf(is), host));

    const result = (table) =>
      sharedView(table, [], 0)
        .seats.map(({ bot, wins }) => [bot, wins])
        .join();
    const onShow = RESULT_PHASES.includes(was.phase) && is.phase === was.phase && is.roundNumber === was.roundNumber;
    const isDeserted =
      is.interruption === "abandoned" && !playersAt(is).some((player) => this.#isInGrace(player, is.at));
    this.check("a result on show does not change", !onShow || isDeserted || result(is) === result(was));

    this.#followMoves(was, is, events);
    const results = inserts.flatMap(({ kind, content }) => (kind === "result" ? content : []));
    for (const cutShort of results.filter(({ winners }) => winners.length === 0)) this.#checkResult(cutShort);
    this.#followMatch(was, is, events);
    for (const finished of results.filter(({ winners }) => winners.length > 0)) this.#checkResult(finished);
  }

  #hasSeniority(table, player, other) {
    return player === table.owner || seatOf(table, player).person.arrival < seatOf(table, other).person.arrival;
  }

  /** A hello makes the table catch up first, and during that its sender had not yet come. */
  #isInGrace(player, at) {
    const hadCome = this.harness.connected.has(player) && at >= this.#cameAt.get(player);
    return hadCome || at < this.#keptUntil.get(player);
  }

  #isPlaying(table, player, at) {
    const { person } = seatOf(table, player);
    const idle = person.covered || table.pausedAt !== null;
    const isHere = !sharedView(table, [], 0).seats[table.seats.indexOf(seatOf(table, player))].away;
    return this.#isInGrace(player, at) && !(isHere && idle) && at - this.#movedAt.get(player) < NO_MOVE_MS;
  }

  #followMoves(was, is, events) {
    for (const player of playersAt(is)) {
      const before = seatOf(was, player)?.person;
      const { person } = seatOf(is, player);
      const entry = is.log !== was.log && is.log.at(-1);
      const missed =
        entry?.auto && is.seats[entry.seat].person === person && ["draw", "pass"].includes(entry.move.type);
      const moved = !before || person.played.last !== before.played.last;
      if (moved) this.#movedAt.set(player, is.at);
      const counts = playersAt(is).length > 1 && !person.covered && !moved && !has(events, "deal");
      this.#missedTurns.set(player, counts ? (this.#missedTurns.get(player) ?? 0) + Number(Boolean(missed)) : 0);
      this.check("whoever lets turn after turn run out is covered", this.#missedTurns.get(player) <= 2);
    }
  }

  #followMatch(was, is, events) {
    if (is.firstRound !== was.firstRound) this.#dealtIn.clear();
    for (const player of has(events, "deal") ? playersAt(is) : [])
      this.#dealtIn.set(player, this.#dealtIn.get(player) ?? 0);
    for (const seat of has(events, "end") && RESULT_PHASES.includes(is.phase) ? is.round.outcome.winners : []) {
      const { person } = is.seats[seat];
      if (person?.covered) this.#dealtIn.set(person.player, this.#dealtIn.get(person.player) + 1);
    }
  }

  #checkResult({ seats, left = [] }) {
    const people = [...seats, ...left].filter(({ player }) => player !== null);
    const listed = people.map(({ player }) => player).sort();
    this.check(
      "a Result lists everyone who was dealt in, once",
      listed.join() === [...this.#dealtIn.keys()].sort().join(),
    );
    this.check(
      "a Result marks what a covering bot won",
      people.every(({ player, botWins = 0 }) => botWins >= (this.#dealtIn.get(player) ?? 0)),
    );
  }
}

/** Ways to keep a seat without playing. Each is called for each person every 8 s. */
const LINGERING = {
  gone: (harness, player) => harness.drop(player),
  idle: () => {},
  tapping: (harness, player) => harness.connected.has(player) && harness.send(player, "here"),
  reconnecting: (harness, player) => harness.join(player).drop(player),
};

export const WAYS_TO_LINGER = Object.keys(LINGERING);

/** Everyone seated stops playing, and a newcomer comes. */
export function checkNewcomerIsSeated(harness, way, broken) {
  const lingerers = playersAt(harness.table);
  const hosted = !harness.table.options.public && harness.table.room === null;
  // A host who is there chooses when to play, and with whom.
  if (hosted && way !== "gone") return;
  // Nor does a table that its maker has filled with bots have a seat for anyone. The line is told that it is full.
  const { seats, options, owner } = harness.table;
  const kept = seats.filter(({ person, vacant }) => (person ? person.player === owner : !vacant));
  if (hosted && kept.length === options.seats) return;
  harness.drop(...[...harness.connected].filter((player) => !lingerers.includes(player)));
  const turnsTakeLong = harness.table.options.mode === "turns" && lingerers.length > 0;
  const end = harness.now + (way === "gone" ? 40_000 : turnsTakeLong ? 14_400_000 : 1_200_000);
  for (harness.join("newcomer"); harness.you("newcomer").seat === null; harness.wait(8_000)) {
    if (harness.now > end) return broken(`nobody waits for ever behind those who are ${way}`);
    for (const player of lingerers) if (seatOf(harness.table, player)) LINGERING[way](harness, player);
  }
}
