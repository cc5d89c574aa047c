/** One table's life under seeded mistreatment. The harness checks each change, and `audit` the whole story. */
import { deepStrictEqual, ok } from "node:assert";
import {
  below,
  MODES,
  OPENINGS,
  oneOf,
  PACE_NAMES,
  seeded,
  shuffled,
  sightOf,
} from "../../worker/game/engine/index.ts";
import { LEVELS } from "../../worker/game/protocol/vocabulary.ts";
import { nextDeadline } from "../../worker/game/table/step.ts";
import { pilesOf, randomMove, randomPosition, replay } from "../engine/random-play.ts";
import { open } from "./harness.ts";
import { checkNewcomerIsSeated, Promises, WAYS_TO_LINGER } from "./promises.ts";

const STEPS = 400;
const INSTANT = { transitMs: 0, restMs: 0, claimMs: 0, fireMs: 200, pickMs: 200, turnMs: 200 };

function randomOptions(random) {
  const seats = oneOf(random, [2, 2, 3, 4, 4, 8]);
  const kind = oneOf(random, [
    {},
    { position: randomPosition(seats, random) },
    { public: true, pace: "blitz" },
    { room: { site: null, name: "den" } },
  ]);
  const custom = { ...oneOf(random, [INSTANT, { roundMs: 8_000 }]), countdownMs: 0, breakMs: below(random, 2) * 900 };
  return {
    seats,
    mode: oneOf(random, MODES),
    pace: oneOf(random, [...PACE_NAMES, custom]),
    opening: oneOf(random, OPENINGS),
    winsNeeded: 1 + below(random, 2),
    bots: Array.from({ length: below(random, 2) * below(random, seats) }, () => oneOf(random, LEVELS)),
    ...kind,
  };
}

/** The frame of a move chosen now, which may be delivered at any time and any number of times. */
function compose(harness, frames, player, random) {
  const { round, seq } = harness.table;
  const { seat } = harness.you(player);
  const move = round?.seats[seat] ? randomMove(sightOf(round, seat), random) : { type: "draw" };
  frames.push({ player, id: `m${frames.length}`, seen: seq, move, arm: below(random, 3) > 0 });
  return frames.at(-1);
}

function deliver(harness, { player, ...fields }) {
  if (!harness.connected.has(player)) return false;
  const isRepeat = harness.you(player).played === fields.id;
  const { reply, refusal } = harness.run({ type: "command", player, command: { type: "move", ...fields } });
  ok(!isRepeat || !(reply || refusal), `${fields.id} was judged again`);
  return true;
}

/** What can happen to a table, each with its weight. */
function happenings(harness, frames, random) {
  const crowd = 1 + below(random, harness.table.options.seats + 3);
  const anyone = () => `p${below(random, crowd)}`;
  const here = () => oneOf(random, [...harness.connected]);
  const host = () => harness.table.seats[harness.view.host]?.person.player;
  const send = (player, type, fields) => harness.connected.has(player) && harness.send(player, type, fields);
  const ifAnyoneHere = (act) => () => harness.connected.size > 0 && act(here());

  const join = (player) => harness.table.removed.some((removed) => removed.player === player) || harness.join(player);
  /** Of any length. Then most come back, in any order, within the longest that a client waits. */
  const outage = (interrupt) => {
    const people = shuffled(random, [...harness.connected]).slice(below(random, 2));
    harness.wait(0);
    interrupt(below(random, oneOf(random, [1_000, 20_000, 100_000, 86_400_000])));
    for (const player of people) harness.wait(below(random, 25_000 / people.length)) && join(player);
  };
  const controls = [
    () => send(host(), "addBot", { level: oneOf(random, LEVELS) }),
    () => send(host(), "remove", { seat: below(random, 8) }),
    () => send(host(), "configure", { options: { seats: 2 + below(random, 7), mode: oneOf(random, MODES) } }),
    () => send(host(), "readmit", { name: anyone() }),
    () => send(anyone(), "rename", { name: oneOf(random, ["p0", "Bosun", " "]) }),
    () => send(anyone(), oneOf(random, ["start", "disarm", "here", "pause", "pause"])),
  ];

  return {
    move: [40, ifAnyoneHere((player) => deliver(harness, compose(harness, frames, player, random)))],
    "move held up": [4, ifAnyoneHere((player) => compose(harness, frames, player, random))],
    "late or repeated frame": [8, () => frames.length > 0 && deliver(harness, oneOf(random, frames.slice(-20)))],
    "tick on time": [
      20,
      () => harness.wait(Math.min(20_000, Math.max(0, nextDeadline(harness.table).at - harness.now))),
    ],
    "tick late or repeated": [10, () => harness.wait(oneOf(random, [0, 1, 700, 700, 4_000, 15_000, 60_000]))],
    "time without a tick": [8, () => (harness.now += below(random, 3_000))],
    "long silence": [1, () => harness.wait(400_000)],
    join: [12, () => join(anyone())],
    drop: [3, () => harness.drop(anyone())],
    leave: [2, ifAnyoneHere((player) => send(player, "leave") && harness.drop(player))],
    start: [6, () => send(host(), oneOf(random, ["start", "rematch"]))],
    control: [5, () => oneOf(random, controls)()],
    hibernation: [3, () => harness.hibernate(below(random, 12_000))],
    "leave and come back": [1, ifAnyoneHere((player) => send(player, "leave") && join(player))],
    reload: [2, ifAnyoneHere((player) => harness.drop(player).wait(below(random, 2_000)) && join(player))],
    restart: [1, () => outage((ms) => harness.restart(ms))],
    freeze: [1, () => outage((ms) => harness.freeze(ms + 5_000))],
  };
}

/** However the table was left, its people and two more can see a match to its end. */
function finish(harness, frames, random) {
  const seated = () => harness.table.seats.flatMap(({ person }) => person?.player ?? []);
  const { matchNumber } = harness.table;
  for (let tries = 0; harness.table.matchNumber === matchNumber; tries++) {
    ok(tries < 20_000, "the table is stuck");
    harness.join(...seated(), "first", "second");
    const host = harness.table.seats[harness.view.host]?.person.player;
    while (harness.send(host, "addBot", { level: "hard" }) === "ok");
    harness.send(host, "start");
    harness.wait(1_000);
    for (const player of seated()) deliver(harness, compose(harness, frames, player, random));
  }
}

/** Each Record replays to its round's last piles, and holds the people's moves that were played: all, and once each. */
function audit(harness, frames) {
  const played = new Set();
  const rounds = new Map();
  let before = new Map();
  for (const { table, events } of harness.changes) {
    if (events.some(({ type }) => type === "deal")) rounds.set(table.roundNumber, { dealt: table.seq, moves: [] });
    const round = rounds.get(table.roundNumber);
    if (table.round) round.piles = pilesOf(table.round);
    const latest = new Map(table.seats.flatMap(({ person }) => (person ? [[person.player, person.played.last]] : [])));
    for (const [player, id] of latest) {
      if (id === null || id === before.get(player)) continue;
      const frame = frames[Number(id.slice(1))];
      ok(!played.has(id), `${id} was played twice`);
      ok(frame.player === player && frame.seen >= round.dealt, `${id} was played for another seat or round`);
      played.add(id);
      round.moves.push(frame.move);
    }
    before = latest;
  }
  for (const [number, { piles, moves }] of rounds) {
    const record = harness.record(number);
    if (!record && number === harness.table.roundNumber && harness.table.phase === "playing") continue;
    const events = [...record.openingEvents, ...record.log.flatMap((entry) => entry.events)];
    const byPeople = record.log.filter(({ seat, auto, bot }) => seat !== null && !auto && !bot);
    deepStrictEqual([replay(record.opening, events), byPeople.map(({ move }) => move)], [piles, moves]);
  }
  deepStrictEqual(harness.inserted("result").length, harness.table.matchNumber);
  return played.size;
}

/** At a rated table, everyone dealt into a round that has ended is reported on at most once, and always if it had a loser, unless the host removed them. */
function auditReports(harness) {
  let [dealt, lastId] = [new Set(), 0];
  for (const { table, events } of harness.changes) {
    for (const { id, player, round } of table.outbox.filter(({ id }) => id > lastId)) {
      lastId = id;
      ok(!round || dealt.delete(player), `${player} was rated twice for a round, or for one that they did not play`);
    }
    for (const { player } of table.removed) dealt.delete(player);
    const { winners = [] } = table.round?.outcome ?? {};
    if (winners.length > 0 && winners.length < table.round.seats.length) deepStrictEqual([...dealt], []);
    if (!events.some(({ type }) => type === "deal")) continue;
    const isAmongFriends = !table.room && !table.options.public && table.dealtPeople > 1;
    const isRated = !table.options.custom && typeof table.options.pace === "string" && !isAmongFriends;
    dealt = new Set(table.seats.flatMap(({ person }) => (person && isRated ? person.player : [])));
  }
}

function throwUntrue(promise) {
  throw new Error(`Untrue: ${promise}`);
}

/** Adds what happened to `totals`. A broken promise throws, with the seed. */
export function simulateTable(seed, totals = {}, broken = throwUntrue) {
  const count = (name, more = 1) => {
    totals[name] = (totals[name] ?? 0) + more;
  };
  const random = seeded(seed);
  const harness = open({ ...randomOptions(random), seed: random() });
  new Promises(harness, broken);
  const frames = [];
  const choices = Object.entries(happenings(harness, frames, random)).flatMap(([name, [weight, act]]) =>
    Array(weight).fill({ name, act }),
  );
  try {
    for (let step = 0; step < STEPS; step++) {
      const { name, act } = oneOf(random, choices);
      if (act() !== false) count(name);
    }
    checkNewcomerIsSeated(harness, oneOf(random, WAYS_TO_LINGER), broken);
    finish(harness, frames, random);
    count("people's moves played", audit(harness, frames));
    auditReports(harness);
  } catch (cause) {
    throw new Error(`Seed ${seed}: ${cause.message}`, { cause });
  }
  count("changes checked", harness.changes.length);
  count("rounds", harness.table.roundNumber);
  count("matches", harness.table.matchNumber);
  return totals;
}
