/** Rounds between bots on the bare engine, with no server and no waiting. */
import {
  advance,
  answererOf,
  deal,
  MAX_PLAYERS,
  MIN_PLAYERS,
  MODES,
  type Mode,
  type Move,
  OPENINGS,
  type Opening,
  type Outcome,
  PACE_NAMES,
  PACES,
  type PaceName,
  play,
  type Random,
  type Round,
  seatAt,
  seeded,
  sightOf,
  startRound,
  type Window,
} from "../engine/index.ts";
import { type HouseBot, houseBot } from "./house.ts";
import { choosesAt } from "./tempo.ts";

/** A player that is a program. Without `answer` it lets every window run out, and without delays it keeps the normal bot's time. */
export type Bot = Pick<HouseBot, "act"> & Partial<HouseBot>;

const NORMAL = houseBot("normal");

export interface RoundOptions {
  /** The same seed gives the same deal, and the same round if the bots take their chances from `random`. */
  seed?: number;
  mode?: Mode;
  pace?: PaceName;
  opening?: Opening;
}

export interface PlayedRound extends Outcome {
  /** How long it would have taken at a table. */
  ms: number;
  /** The moves that each seat chose. */
  moves: Move[][];
}

function checkChoice(name: string, value: string, choices: readonly string[]): void {
  if (!choices.includes(value))
    throw new RangeError(`${name} must be one of ${choices.join(", ")}, not ${JSON.stringify(value)}`);
}

/** Plays one round, with a seat for each bot. It throws if the rules refuse a bot's move. */
export function playRound(bots: readonly Bot[], options: RoundOptions = {}): PlayedRound {
  const { seed = 0, mode = "realtime", pace = "standard", opening = "one-six" } = options;
  if (bots.length < MIN_PLAYERS || bots.length > MAX_PLAYERS) {
    throw new RangeError(`A round takes ${MIN_PLAYERS} to ${MAX_PLAYERS} bots, not ${bots.length}`);
  }
  checkChoice("mode", mode, MODES);
  checkChoice("pace", pace, PACE_NAMES);
  checkChoice("opening", opening, OPENINGS);
  if (bots.some((bot) => typeof bot?.act !== "function")) {
    throw new TypeError('Each bot must have a function "act". For one of ours, use houseBot("hard").');
  }
  const rules = { mode, pace: PACES[pace] };
  const random = seeded(seed);
  let { round } = startRound(deal(bots.length, opening, random), rules, 0);
  const players = bots.map((bot, seat) => new SeatedBot(bot, seat, random));

  while (!round.outcome) {
    const times = players.map((player) => player.dueAt(round));
    const now = Math.min(...times);
    round = advance(round, now)?.round ?? (players[times.indexOf(now)] as SeatedBot).move(round, now);
  }
  return { ...round.outcome, ms: round.at, moves: players.map(({ moves }) => moves) };
}

export interface Tally {
  rounds: number;
  /** For each bot, in the order given. A shared round is a win for each who shares it. */
  wins: number[];
  /** The rounds that ended with someone going out. */
  out: number;
  medianMs: number;
}

/**
 * Plays many rounds. Each deal is played once with every bot in every seat, so that the luck of the cards evens out.
 *
 * @example
 * const { wins } = playRounds([myBot, houseBot("normal")], { rounds: 1_000 });
 */
export function playRounds(bots: readonly Bot[], options: RoundOptions & { rounds?: number } = {}): Tally {
  const { rounds = 1_000, seed = 0 } = options;
  if (!Number.isInteger(rounds) || rounds < 1)
    throw new RangeError(`rounds must be a whole number from 1, not ${JSON.stringify(rounds)}`);
  const played = Array.from({ length: rounds }, (_, index) => {
    const shift = index % bots.length;
    const seated = [...bots.slice(shift), ...bots.slice(0, shift)];
    const { reason, ms, winners } = playRound(seated, { ...options, seed: seed + Math.floor(index / bots.length) });
    return { reason, ms, winners: winners.map((seat) => (seat + shift) % bots.length) };
  });
  return {
    rounds,
    wins: bots.map((_, bot) => played.filter(({ winners }) => winners.includes(bot)).length),
    out: played.filter(({ reason }) => reason === "out").length,
    medianMs: played.map(({ ms }) => ms).sort((a, b) => a - b)[rounds >> 1] ?? 0,
  };
}

/** One bot in its seat, with the times at which it next acts and answers. */
class SeatedBot {
  readonly moves: Move[] = [];
  readonly #bot: Bot;
  readonly #seat: number;
  readonly #random: Random;
  #actAt: number | null = null;
  #answerAt: number | null = null;

  constructor(bot: Bot, seat: number, random: Random) {
    this.#bot = bot;
    this.#seat = seat;
    this.#random = random;
  }

  dueAt(round: Round): number {
    const [bot, seat, random] = [this.#bot, this.#seat, this.#random];
    const { at, rules, turn, windows } = round;
    const window = this.#window(round);
    if (window) {
      this.#answerAt ??=
        at + (bot.answerDelay?.(rules, window.kind, random) ?? NORMAL.answerDelay(rules, window.kind, random));
      return this.#answerAt;
    }
    this.#answerAt = null;
    if (turn !== null && (turn !== seat || windows.length > 0)) {
      this.#actAt = null;
      return Infinity;
    }
    this.#actAt ??= at + (bot.actionDelay?.(rules, random) ?? NORMAL.actionDelay(rules, random));
    return choosesAt(round, seat, this.#actAt);
  }

  move(round: Round, now: number): Round {
    const sight = { ...sightOf(round, this.#seat), hand: [...seatAt(round, this.#seat).hand] };
    const window = this.#window(round);
    const move = (window && this.#bot.answer?.(sight, window, this.#random)) || this.#bot.act(sight, now, this.#random);
    if (move instanceof Promise) throw new TypeError("A bot must give its move at once, not a promise of it");
    const verdict = play(round, this.#seat, move ?? { type: "unknown" }, now, true);
    if (verdict.status === "refused") {
      throw new Error(`${JSON.stringify(move)} was refused (${verdict.code}) for the hand ${sight.hand.join(" ")}`);
    }
    if (window) this.#answerAt = null;
    else this.#actAt = null;
    this.moves.push(move);
    return verdict.round;
  }

  #window(round: Round): Window | undefined {
    return this.#bot.answer && round.windows.find((window) => answererOf(window) === this.#seat);
  }
}
