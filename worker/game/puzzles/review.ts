/** Finds the moments of a finished round at which someone could surely have gone out, and did not. */
import {
  type Attack,
  cardsOf,
  forecast,
  freeAt,
  isAction,
  type Move,
  play,
  type Round,
  resume,
  type Sight,
  seatAt,
  sightOf,
  startRound,
  waysOut,
  whyNotCards,
} from "../engine/index.ts";
import type { LogEntry, RoundRecord } from "../protocol/documents.ts";
import type { Steps } from "./steps.ts";

/** How long it takes to see a way out, and to tap each of its cards. */
const SEEING_MS = 1_000;
const CARD_MS = 250;

export interface Chance {
  seat: number;
  /** How many moves had been made. */
  step: number;
  round: Round;
  way: Attack;
  /** A bot was playing the seat. */
  byBot: boolean;
}

export interface Review {
  /** The round after the deal, and after each move. It stops short at a move that today's rules refuse. */
  rounds: Round[];
  /** In the order of play, with at most one for each move that its player made. */
  chances: Chance[];
}

/** A way out, with how long it has stood, and for how much of that no lock stopped it. */
interface Opening {
  way: Attack;
  stoodMs: number;
  freeMs: number;
}

/** Looks for the chances of the given seats, or of all. */
export function* review(record: RoundRecord, seats = [...record.names.keys()]): Steps<Review> {
  const { opening, options, pace, drawRest = 0, startedAt, log, endedAt, reason, winners } = record;
  let { round } = startRound(opening, { mode: options.mode, pace, drawRest }, startedAt);
  const rounds = [round];
  const finders = seats.map((seat) => new ChanceFinder(seat));
  let pausedAt: number | null = null;

  for (const [index, entry] of [...log, null].entries()) {
    const at = entry?.at ?? endedAt;
    if (pausedAt === null && !round.outcome) {
      for (const finder of finders) {
        yield;
        finder.watch(round, rounds.length - 1, at, log.slice(index));
      }
    }
    if (!entry) break;
    if (entry.seat === null) {
      if (pausedAt !== null) round = resume(round, pausedAt, at);
      pausedAt = entry.move.type === "pause" ? at : null;
      continue;
    }
    const verdict = play(round, entry.seat, entry.move as Move, at);
    if (verdict.status !== "played") break;
    round = verdict.round;
    rounds.push(round);
  }
  const chances = finders.flatMap((finder) => finder.chances(reason === "out" ? winners : []));
  return { rounds, chances: chances.sort((a, b) => a.step - b.step) };
}

function surelyGoesOut(sight: Sight, move: Move): boolean {
  return move.type === "attack" && !whyNotCards(sight, move) && forecast(sight, move).wins === "yes";
}

/**
 * Whether a rival's armed attack kept the holder of a claim from attacking again. A Record does not say when a move was
 * armed, so this is taken to be so whenever a rival's attack landed as the claim ended.
 */
function yieldsClaim(round: Round, seat: number, target: number, later: LogEntry[]): boolean {
  const { claim } = seatAt(round, target);
  if (claim?.by !== seat) return false;
  const next = later.find(({ move }) => move.type === "attack" && move.target === target);
  return next !== undefined && next.seat !== seat && next.at <= (claim.until ?? Infinity);
}

/** Follows one seat through a round. */
class ChanceFinder {
  readonly #seat: number;
  readonly #missed: Chance[] = [];
  #openings: Opening[] = [];
  /** A chance that they have had since their last action, and one that their last action passed over. */
  #had: Chance | null = null;
  #passedOver: Chance | null = null;
  #byBot = false;

  constructor(seat: number) {
    this.#seat = seat;
  }

  /** The round stood like this until `until`, when the first of the `later` entries happened. */
  watch(round: Round, step: number, until: number, later: LogEntry[]): void {
    const [next] = later;
    const seat = this.#seat;
    const sight = sightOf(round, seat);
    const own = next?.seat === seat && isAction(next.move as Move) ? (next.move as Move) : null;
    if (own && !next?.auto) this.#byBot = next?.bot === true;

    if (!this.#had) {
      this.#follow(sight);
      const way = this.#passTime(round, until, later, own !== null, step === 0);
      if (way) this.#had = { seat, step, round, way, byBot: this.#byBot };
    }
    if (!own) return;
    if (this.#passedOver) this.#missed.push(this.#passedOver);
    this.#passedOver = this.#had && !surelyGoesOut(sight, own) ? { ...this.#had, byBot: this.#byBot } : null;
    this.#had = null;
    this.#openings = [];
  }

  /** The last move of someone who went out was no mistake, even if it was a gamble. */
  chances(wentOut: number[]): Chance[] {
    const last = wentOut.includes(this.#seat) ? [] : [this.#passedOver, this.#had];
    return [...this.#missed, ...last.filter((chance) => chance !== null)];
  }

  /** Keeps the ways that still work, and adds one for any other target that has one. */
  #follow(sight: Sight): void {
    const kept = this.#openings.filter(({ way }) => surelyGoesOut(sight, way));
    const fresh = waysOut(sight).filter(({ target }) => !kept.some(({ way }) => way.target === target));
    this.#openings = [...kept, ...fresh.map((way) => ({ way, stoodMs: 0, freeMs: 0 }))];
  }

  /** Gives a way that has now been free for long enough, or that was free and had long been in view when they chose another move. */
  #passTime(round: Round, until: number, later: LogEntry[], acts: boolean, isDeal: boolean): Attack | undefined {
    const isOwnTime = round.turn === null || round.turn === this.#seat;
    const isUnhurried = isDeal || round.turn !== null;
    for (const opening of this.#openings) {
      const { target } = opening.way;
      const mayAct = isOwnTime && !yieldsClaim(round, this.#seat, target, later);
      const free = mayAct ? freeAt(round, this.#seat, target, round.at) : Infinity;
      opening.stoodMs += until - round.at;
      opening.freeMs += Math.max(0, until - free);
      const needed = SEEING_MS + CARD_MS * cardsOf(opening.way).length;
      const choseAnother = acts && free <= until && (isUnhurried || opening.stoodMs >= needed);
      if (choseAnother || opening.freeMs >= needed) return opening.way;
    }
    return undefined;
  }
}
