/** A position to practise in: a lesson, a puzzle, or a moment of a replay. */

import { signal } from "@preact/signals";
import type { HouseBot } from "../../worker/game/bots/house.ts";
import {
  isPicture,
  type Move,
  PACES,
  type Round,
  type RoundEvent,
  type Rules,
  type Sight,
  silentAnswer,
  windowFor,
} from "../../worker/game/engine/index.ts";
import { DEFAULT_OPTIONS } from "../../worker/game/protocol/vocabulary.ts";
import { newPerson } from "../../worker/game/table/presence.ts";
import { newSeat, STAND_IN } from "../../worker/game/table/seating.ts";
import { emptyTable, type Table } from "../../worker/game/table/table.ts";
import { plainOccupant, publicEvents } from "../../worker/game/table/view.ts";
import { type GameEvent, type MoveResult, type State, sightIn } from "../client/index.ts";
import { follow, type SeatController } from "../table/model/controller.ts";
import { LocalLink, localServices } from "./local-link.ts";

const HOUR_MS = 3_600_000;
const PLAYER = "player";
/** An opponent answers a window just before it closes. */
const ANSWER_MS = 1_200;

export const PRACTICE_RULES: Rules = {
  mode: "realtime",
  pace: { ...PACES.standard, fireMs: ANSWER_MS + 50, pickMs: 60_000, roundMs: HOUR_MS },
};

/** It only stands there, and fires if it can. */
const OPPONENT: HouseBot = {
  actionDelay: () => Infinity,
  answerDelay: () => ANSWER_MS,
  act: () => ({ type: "pass" }),
  answer({ hand }, window) {
    const card = window.kind === "fire" ? hand.find(isPicture) : undefined;
    return card ? { type: "fire", card } : silentAnswer(window, hand);
  },
};

/** Where practice starts. Its round's time is 0. */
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
export interface Trial {
  before: Sight;
  move: Move;
  events: GameEvent[];
  after: State;
}

/** A moment of a real round as the start of a practice, with no lock, turn or clock. */
export function withoutClocks(round: Round): Round {
  return {
    ...round,
    rules: PRACTICE_RULES,
    at: 0,
    seats: round.seats.map((port) => ({ ...port, readyAt: 0, lockedUntil: 0, claim: null })),
    windows: round.windows.map((window) => ({ ...window, until: Infinity })),
    armed: [],
    turn: null,
    turnUntil: null,
    endsAt: null,
  };
}

/** A private table in the middle of the scene's round, which is too short of wins and too slow to deal another. */
function tableOf({ round, seat: own, names, bots = [] }: Scene): Table {
  const pace = { ...PRACTICE_RULES.pace, countdownMs: 0, breakMs: HOUR_MS };
  const options = { ...DEFAULT_OPTIONS, seats: round.seats.length, pace, hints: false };
  const seats = round.seats.map((_, seat) => {
    const name = names[seat] ?? "";
    const holder =
      seat === own ? { person: newPerson(PLAYER, 0, 0), strength: null } : { person: null, strength: STAND_IN };
    return { ...newSeat({ name, ...holder }), shownAs: plainOccupant(name, bots.includes(seat)) };
  });
  const table = emptyTable("", { options, position: null }, null, 0);
  return { ...table, phase: "playing", roundNumber: 1, seats, round: { ...round, rules: PRACTICE_RULES } };
}

/** A local table that waits for the player's first move, and then judges each. */
export class Practice<Verdict> extends LocalLink {
  readonly controller: SeatController;
  readonly verdict = signal<Verdict | null>(null);
  readonly #isPuzzle: boolean;
  readonly #judge: (trial: Trial) => Verdict | null;
  /** The player's move, and what has come of it so far. */
  #trial: Omit<Trial, "after"> | null = null;
  /** The events of a move whose pick is being made for the player. They are shown with that pick's. */
  #held: GameEvent[] = [];
  /** Time stands still until the player's first move, so that no lock or window runs out while they read. */
  #startedAt: number | null = null;

  /** `judge` gives null to let the player make another move. */
  constructor(scene: Scene, judge: (trial: Trial) => Verdict | null) {
    super(
      tableOf(scene),
      PLAYER,
      localServices(() => OPPONENT),
    );
    this.#isPuzzle = scene.isPuzzle === true;
    this.#judge = judge;
    this.controller = follow(this, { ...this.state, paused: true });
    this.controller.hidesWins = this.#isPuzzle;
    super.tell({ ...this.state, paused: true, events: publicEvents(scene.events ?? []) });
  }

  override now(): number {
    return this.#startedAt === null ? 0 : performance.now() - this.#startedAt;
  }

  override move(move: Move): Promise<MoveResult> {
    const before = sightIn(this.state);
    this.#startedAt ??= performance.now();
    if (before && !this.#trial?.events.length) this.#trial = { before, move, events: [] };
    return super.move(move);
  }

  protected override tell(state: State): void {
    const events = [...this.#held.splice(0), ...state.events];
    const pick = this.#isPuzzle && windowFor(state.windows, state.you.seat ?? -1, "pick");
    if (pick) {
      this.state = state;
      this.#held = events.filter(({ type }) => type !== "window");
      void super.move(silentAnswer(pick, state.you.hand));
      return;
    }
    super.tell({ ...state, events });
    const trial = this.#trial;
    trial?.events.push(...events.filter(({ type }) => type !== "resumed"));
    if (!trial?.events.length || state.windows.length > 0) return;
    this.#trial = null;
    this.verdict.value ??= this.#judge({ ...trial, after: state });
  }
}
