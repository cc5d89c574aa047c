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
  windowFor,
} from "../../worker/engine/index.ts";
import { DEFAULT_OPTIONS } from "../../worker/protocol/vocabulary.ts";
import type { MoveResult, Options, State } from "../client/index.ts";
import { t } from "../i18n/index.ts";
import { SeatController } from "../table/model/controller.ts";
import { localState } from "../table/model/local-state.ts";
import type { Transport } from "../table/model/move-sender.ts";
import { TableStore } from "../table/model/store.ts";
import { playSound } from "../table/view/sound.ts";
import type { Lesson } from "./lessons.ts";

const LEARNER = 0;
const OPPONENT = 1;
/** Long enough to read the lesson. */
const OPENING_PACE: Pace = { ...PACES.standard, transitMs: 12_000, fireMs: 60_000, pickMs: 60_000, roundMs: 3_600_000 };
/** From then on the opponent's silence is quick, and so are the learner's rests. */
const PACE: Pace = { ...OPENING_PACE, transitMs: PACES.standard.transitMs, fireMs: 1_200 };

const OPTIONS: Options = { ...DEFAULT_OPTIONS, seats: 2, winsNeeded: 1, hints: false };

/** One try at a lesson: the real engine, run in the page, against an opponent who only stands there. */
export class LocalTable implements Transport {
  readonly controller: SeatController;
  readonly verdict = signal<"passed" | "failed" | null>(null);
  readonly #lesson: Lesson;
  readonly #names: string[];
  #round: Round;
  /** What has come of the learner's move so far. */
  #effects: RoundEvent[] = [];
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(lesson: Lesson, names: string[]) {
    this.#lesson = lesson;
    this.#names = names;
    const start = startRound(lesson.position, { mode: "realtime", pace: OPENING_PACE }, performance.now());
    const opened = lesson.opening && play(start.round, OPPONENT, lesson.opening, start.round.at);
    const { round, events } = opened?.status === "played" ? opened : start;
    this.#round = { ...round, rules: { mode: "realtime", pace: PACE } };
    this.controller = new SeatController(new TableStore(this.#state([]), () => performance.now()), this);
    this.#show(events);
  }

  async move(move: Move): Promise<MoveResult> {
    this.#settle();
    const verdict = play(this.#round, LEARNER, move, performance.now(), true);
    if (verdict.status !== "refused") {
      this.#take(verdict);
      return { ok: true };
    }
    this.controller.refused(null, verdict.code);
    return { ok: false, code: verdict.code, message: t().refusals[verdict.code] };
  }

  disarm(): void {
    this.#round = disarm(this.#round, LEARNER, performance.now());
    this.#show([]);
  }

  stop(): void {
    clearTimeout(this.#timer);
  }

  #settle(): void {
    for (let next = advance(this.#round, performance.now()); next; next = advance(this.#round, performance.now()))
      this.#take(next);
    this.#schedule();
  }

  #take({ round, events }: Work): void {
    this.#round = round;
    this.#effects.push(...events);
    this.#show(events);
    const finished = this.#effects.length > 0 && !windowFor(round.windows, OPPONENT, "fire");
    if (finished) this.verdict.value ??= this.#lesson.passes(this.#effects) ? "passed" : "failed";
  }

  #show(events: RoundEvent[]): void {
    const state = this.#state(events);
    this.controller.receive(state);
    playSound(state);
    this.#schedule();
  }

  #schedule(): void {
    this.stop();
    const due = nextDue(this.#round);
    if (due !== Infinity) this.#timer = setTimeout(() => this.#settle(), due - performance.now());
  }

  #state(events: RoundEvent[]): State {
    const round = this.#round;
    const [armed] = round.armed;
    const you = {
      seat: LEARNER,
      hand: seatAt(round, LEARNER).hand,
      armed: armed ? { id: "armed", move: armed.move } : null,
      played: this.#effects.length > 0 ? "played" : null,
    };
    return localState({
      names: this.#names,
      options: OPTIONS,
      round,
      roundNumber: 1,
      you,
      events,
      now: performance.now(),
    });
  }
}
