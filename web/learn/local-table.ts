import { signal } from "@preact/signals";
import {
  advance,
  disarm,
  type Move,
  nextDue,
  PACES,
  type Pace,
  play,
  type Round,
  type RoundEvent,
  seatAt,
  startRound,
  type Work,
} from "../../worker/engine/index.ts";
import { DEFAULT_OPTIONS } from "../../worker/protocol/vocabulary.ts";
import type { MoveResult, Options, State } from "../client/index.ts";
import { t } from "../i18n/index.ts";
import { SeatController } from "../table/model/controller.ts";
import { localState } from "../table/model/local-state.ts";
import type { Transport } from "../table/model/move-sender.ts";
import { TableStore } from "../table/model/store.ts";
import { type Lesson, type Verdict, verdictOn } from "./lessons.ts";

const LEARNER = 0;
const OPPONENT = 1;
const HOUR_MS = 3_600_000;
const OPENING_PACE: Pace = { ...PACES.standard, transitMs: 2_000, pickMs: 60_000, roundMs: HOUR_MS };
/** From then on the opponent's silence is quick. */
const PACE: Pace = { ...OPENING_PACE, transitMs: PACES.standard.transitMs, fireMs: 1_200 };

const OPTIONS: Options = { ...DEFAULT_OPTIONS, seats: 2, winsNeeded: 1, hints: false };

/** One try at a lesson: the real engine, run in the page, against opponents who only stand there. */
export class LocalTable implements Transport {
  readonly controller: SeatController;
  readonly verdict = signal<Verdict | null>(null);
  readonly #lesson: Lesson;
  readonly #names: string[];
  #round: Round;
  /** What has come of the learner's move so far. */
  #effects: RoundEvent[] = [];
  #moves = 0;
  /** Time stands still until the learner's first move, so that no lock or window runs out while they read. */
  #startedAt: number | null = null;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(lesson: Lesson, names: string[]) {
    this.#lesson = lesson;
    this.#names = names.slice(0, lesson.position.seats.length);
    const start = startRound(lesson.position, { mode: "realtime", pace: OPENING_PACE }, 0);
    const opened = lesson.opening && play(start.round, OPPONENT, lesson.opening, start.round.at);
    const { round, events } = opened?.status === "played" ? opened : start;
    this.#round = { ...round, rules: { mode: "realtime", pace: PACE } };
    this.controller = new SeatController(new TableStore(this.#state([]), () => this.#now()), this);
    this.#show(events);
    this.controller.builder.aim(OPPONENT);
  }

  async move(move: Move): Promise<MoveResult> {
    this.#startedAt ??= performance.now();
    this.#settle();
    const verdict = play(this.#round, LEARNER, move, this.#now(), true);
    if (verdict.status !== "refused") {
      this.#take(verdict);
      return { ok: true };
    }
    this.controller.refused(null, verdict.code);
    return { ok: false, code: verdict.code, message: t().refusals[verdict.code] };
  }

  disarm(): void {
    this.#round = disarm(this.#round, LEARNER, this.#now());
    this.#show([]);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #now(): number {
    return this.#startedAt === null ? 0 : performance.now() - this.#startedAt;
  }

  #settle(): void {
    for (let next = advance(this.#round, this.#now()); next; next = advance(this.#round, this.#now())) this.#take(next);
    this.#schedule();
  }

  #take({ round, events }: Work): void {
    this.#round = round;
    this.#effects.push(...events);
    if (events.length > 0) this.#moves++;
    this.#show(events);
    if (this.#effects.length === 0 || round.windows.length > 0) return;
    this.verdict.value ??= verdictOn(this.#lesson, this.#effects.splice(0));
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
    const round = this.#round;
    const [armed] = round.armed;
    const you = {
      seat: LEARNER,
      hand: seatAt(round, LEARNER).hand,
      armed: armed ? { id: "armed", move: armed.move } : null,
      played: this.#moves > 0 ? String(this.#moves) : null,
    };
    const state = localState({
      names: this.#names,
      options: OPTIONS,
      round,
      roundNumber: 1,
      you,
      events,
      now: this.#now(),
    });
    return { ...state, paused: this.#startedAt === null };
  }
}
