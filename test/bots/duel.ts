/** Two-player real-time rounds on the bare engine, at equal speed unless one side is the newcomer. */
import { chooseAction, chooseAnswer } from "../../worker/bots/choose.ts";
import { actionDelay, answerDelay } from "../../worker/bots/levels.ts";
import * as engine from "../../worker/engine/index.ts";

export const ROUNDS = 1_000;
/** Who meets whom, and the least share of the rounds that the first should win. */
export const LADDER = [
  ["normal", "easy", 0.65],
  ["hard", "normal", 0.55],
  ["newcomer", "easy", 0.4],
];

const bot = (level) => ({
  act: (sight, now, random) => chooseAction(sight, level, now, random),
  answer: (sight, window) => chooseAnswer(sight, window, level),
});

/** Has learnt only to ship: lays the highest card that fits until none does, and lets every window run out. */
const newcomer = {
  act(sight) {
    const target = 1 - sight.seat;
    const limit = engine.limitOf(sight.seats[target].tolerance.top);
    const ship = [];
    const next = () =>
      engine.highestFirst(engine.without(sight.hand, ship)).find((card) => !engine.whyNotShip(ship, card, limit));
    for (let card = next(); card; card = next()) ship.push(card);
    return ship.length > 0 ? { type: "attack", target, ship } : { type: engine.canDraw(sight) ? "draw" : "pass" };
  },
  answer: (sight, window) => engine.silentAnswer(window, sight.hand),
};

/** Plays one round, and gives its end with the moves that each seat chose. A refused move throws. */
export function playRound(levels, seed, mode = "realtime") {
  const players = levels.map((level) => (level === "newcomer" ? newcomer : bot(level)));
  const rules = { mode, pace: engine.PACES.standard };
  const random = engine.seeded(seed);
  let { round } = engine.startRound(engine.deal(players.length, "one-six", random), rules, 0);
  // The newcomer moves at normal's speed, and meets a bot as they would at a table: at its own.
  const speeds = levels.map((level) => (levels.includes("newcomer") && level !== "newcomer" ? level : "normal"));
  const actAt = speeds.map((speed) => actionDelay(speed, rules, random));
  const moves = players.map(() => []);

  const mayAct = (seat) =>
    (round.turn ?? seat) === seat &&
    !engine.isBusy(round.windows, seat) &&
    !round.armed.some((armed) => armed.seat === seat);

  while (!round.outcome) {
    const [window] = round.windows;
    const times = actAt.map((at, seat) => (mayAct(seat) ? Math.max(at, round.at) : Infinity));
    const seat = window ? engine.answererOf(window) : times.indexOf(Math.min(...times));
    const now = window ? round.at + answerDelay("normal", rules, window.kind, random) : times[seat];
    const happening = engine.advance(round, now);
    if (happening) {
      round = happening.round;
      continue;
    }
    const sight = engine.sightOf(round, seat);
    const move = window ? players[seat].answer(sight, window) : players[seat].act(sight, now, random);
    const verdict = engine.play(round, seat, move, now, true);
    if (verdict.status === "refused") throw new Error(`Seed ${seed}: ${JSON.stringify(move)} is ${verdict.code}`);
    if (!window) actAt[seat] = now + actionDelay(speeds[seat], rules, random);
    moves[seat].push(move);
    round = verdict.round;
  }
  return { round, moves };
}

/** The share of rounds that `player` wins alone. Each seed is dealt twice, with the seats swapped. */
export function winRate(player, opponent, rounds, firstSeed = 0) {
  let wins = 0;
  for (let index = 0; index < rounds; index++) {
    const seat = index % 2;
    const { round } = playRound(seat === 0 ? [player, opponent] : [opponent, player], firstSeed + (index >> 1));
    if (round.outcome.winners.join() === String(seat)) wins++;
  }
  return wins / rounds;
}
