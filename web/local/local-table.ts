import { signal } from "@preact/signals";
import {
  advance,
  answererOf,
  disarm,
  isPicture,
  type Move,
  nextDue,
  PACES,
  play,
  type Round,
  type RoundEvent,
  type Rules,
  type Sight,
  seatAt,
  sightOf,
  silentAnswer,
  type Window,
  type Work,
} from "../../worker/game/engine/index.ts";
import { DEFAULT_OPTIONS } from "../../worker/game/protocol/vocabulary.ts";
import type { MoveResult, Options, State } from "../client/index.ts";
import { t } from "../i18n/index.ts";
import { SeatController } from "../table/model/controller.ts";
import { localState } from "../table/model/local-state.ts";
import type { Transport } from "../table/model/move-sender.ts";
import { TableStore } from "../table/model/store.ts";

const HOUR_MS = 3_600_000;
/** An opponent answers a firing window just before it closes. */
const ANSWER_MS = 1_200;

export const LOCAL_RULES: Rules = {
  mode: "realtime",
  pace: { ...PACES.standard, fireMs: ANSWER_MS, pickMs: 60_000, roundMs: HOUR_MS },
};

const OPTIONS: Options = { ...DEFAULT_OPTIONS, winsNeeded: 1, hints: false };

/** Where a local table starts. Its round's time is 0. */
export interface Scene {
  round: Round;
  seat: number;
  names: string[];
  /** The seats of house bots, whose names are translated. */
  bots?: number[] | undefined;
  /** What has just happened, to be shown as the table opens. */
  events?: RoundEvent[];
  /** It is a puzzle: the tray does not say that a move wins, and cargo that is owed from the hand goes by itself. */
  isPuzzle?: boolean;
}

/** One whole move of the player's, with its windows. */
export interface Attempt {
  before: Sight;
  move: Move;
  events: RoundEvent[];
  after: Round;
}

/** A moment of a real round as the start of a local one, with no lock, turn or clock. */
export function withoutClocks(round: Round): Round {
  return {
    ...round,
    rules: LOCAL_RULES,
    at: 0,
    seats: round.seats.map((port) => ({ ...port, readyAt: 0, lockedUntil: 0, claim: null })),
    windows: round.windows.map((window) => ({ ...window, until: HOUR_MS })),
    armed: [],
    turn: null,
    turnUntil: null,
    endsAt: null,
  };
}

/** The real engine, run in the page for a lesson, a puzzle or a replay. Opponents only stand there, and fire if they can. */
export class LocalTable<Verdict> implements Transport {
  readonly controller: SeatController;
  readonly verdict = signal<Verdict | null>(null);
  readonly #scene: Scene;
  readonly #judge: (attempt: Attempt) => Verdict | null;
  #round: Round;
  /** The player's move, and what has come of it so far. */
  #attempt: Omit<Attempt, "after"> | null = null;
  #moves = 0;
  /** Time stands still until the player's first move, so that no lock or window runs out while they read. */
  #startedAt: number | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `judge` gives null to let the player make another move. */
  constructor(scene: Scene, judge: (attempt: Attempt) => Verdict | null) {
    this.#scene = scene;
    this.#judge = judge;
    this.#round = { ...scene.round, rules: LOCAL_RULES };
    this.controller = new SeatController(new TableStore(this.#state([]), () => this.#now()), this);
    this.controller.hidesWins = scene.isPuzzle === true;
    this.#show(scene.events ?? []);
  }

  async move(move: Move): Promise<MoveResult> {
    const { seat } = this.#scene;
    this.#startedAt ??= performance.now();
    this.#settle();
    const verdict = play(this.#round, seat, move, this.#now(), true);
    if (verdict.status === "refused") {
      this.controller.refused(null, verdict.code);
      return { ok: false, code: verdict.code, message: t().refusals[verdict.code] };
    }
    if (!this.#attempt?.events.length) this.#attempt = { before: sightOf(this.#round, seat), move, events: [] };
    this.#take(verdict);
    return { ok: true };
  }

  disarm(): void {
    this.#round = disarm(this.#round, this.#scene.seat, this.#now());
    this.#show([]);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #now(): number {
    return this.#startedAt === null ? 0 : performance.now() - this.#startedAt;
  }

  #settle(): void {
    for (let next = this.#nextDue(); next; next = this.#nextDue()) this.#take(next);
    this.#schedule();
  }

  #nextDue(): Work | null {
    const now = this.#now();
    const closing = this.#round.windows.find(
      (window) => window.until <= now && answererOf(window) !== this.#scene.seat,
    );
    return closing ? this.#answered(this.#round, closing) : advance(this.#round, now);
  }

  #answered(round: Round, window: Window): Work | null {
    const seat = answererOf(window);
    const { hand } = seatAt(round, seat);
    const card = window.kind === "fire" ? hand.find(isPicture) : undefined;
    const verdict = play(round, seat, card ? { type: "fire", card } : silentAnswer(window, hand), this.#now());
    return verdict.status === "played" ? verdict : null;
  }

  #take(work: Work): void {
    const pick = this.#scene.isPuzzle && work.round.windows.find(({ kind }) => kind === "pick");
    const picked = pick && this.#answered(work.round, pick);
    const round = picked ? picked.round : work.round;
    const events = picked ? [...work.events.filter(({ type }) => type !== "window"), ...picked.events] : work.events;
    this.#round = round;
    if (events.length > 0) this.#moves++;
    this.#show(events);

    const attempt = this.#attempt;
    attempt?.events.push(...events);
    if (!attempt?.events.length || round.windows.length > 0) return;
    this.#attempt = null;
    this.verdict.value ??= this.#judge({ ...attempt, after: round });
  }

  #show(events: RoundEvent[]): void {
    this.controller.receive(this.#state(events));
    this.#schedule();
  }

  #schedule(): void {
    this.stop();
    const due = nextDue(this.#round);
    if (due !== Infinity && this.#startedAt !== null) this.#timer = setTimeout(() => this.#settle(), due - this.#now());
  }

  #state(events: RoundEvent[]): State {
    const { seat, names, bots } = this.#scene;
    const round = this.#round;
    const [armed] = round.armed;
    const you = {
      seat,
      hand: seatAt(round, seat).hand,
      armed: armed ? { id: "armed", move: armed.move } : null,
      played: this.#moves > 0 ? String(this.#moves) : null,
    };
    const state = localState({
      names: names.slice(0, round.seats.length),
      bots,
      options: { ...OPTIONS, seats: round.seats.length },
      round,
      roundNumber: 1,
      you,
      events,
      now: this.#now(),
    });
    return { ...state, paused: this.#startedAt === null };
  }
}
