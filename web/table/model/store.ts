import { batch, computed, type Signal, signal } from "@preact/signals";
import { type Move, windowFor } from "../../../worker/game/engine/index.ts";
import type { Emote, State } from "../../client/index.ts";
import { type Effect, effectsOf } from "./effects.ts";
import { lazy } from "./lazy.ts";
import type { TableLink } from "./link.ts";
import { type Line, narrate } from "./narration.ts";
import { type Play, playIn } from "./plays.ts";
import type { Prediction } from "./prediction.ts";

const KEPT_LINES = 60;
const EMOTE_MS = 2_500;
/** On a line that is quicker than this, the table's own answer shows a move soon enough. */
const PREDICTS_FROM_MS = 60;
/** A prediction that the table has not confirmed in this time is taken back. A spare socket takes less. */
const UNCONFIRMED_MS = 2_000;

export const predictions = lazy(() => import("./prediction.ts"));

/** All that the table view shows, whether it comes from a live table, a lesson or a replay. */
export class TableStore {
  readonly state: Signal<State>;
  /** The player's move, while it is on its way over a slow line and is shown as made. */
  readonly prediction = signal<Prediction | null>(null);
  /** What to draw. Moves are judged by `state`, which is only ever the table's own word. */
  readonly shown = computed(() => this.prediction.value?.state.value ?? this.state.value);
  /** What there is to see and hear of the latest change, less what has begun already. Null if the page has jumped to it. */
  readonly effects = signal<Effect[] | null>(null);
  /** The table's time, moved on a few times a second by the view. */
  readonly now: Signal<number>;
  readonly roundTrip = signal(0);
  /** The table cannot be reached, so what is shown may be out of date, and its clocks stand still. */
  readonly offline = signal(false);
  readonly paused = computed(() => this.state.value.paused);
  readonly log = signal<(Line & { id: number; state: State })[]>([]);
  /** Each seat's latest play in this round, newest first. */
  readonly plays = signal<Play[]>([]);
  readonly shownPlays = computed(() => {
    const play = this.prediction.value?.play;
    return play ? [play, ...this.plays.value] : this.plays.value;
  });
  /** The move by which someone went out: null if it laid no cards, and undefined unless the page saw it. */
  readonly lastPlay = signal<Play | null | undefined>(undefined);
  /** The Stock ran out in this round while the page was looking, and play went on. */
  readonly sawStockOut = signal(false);

  readonly emotes = signal<Record<number, { emote: Emote } | undefined>>({});
  readonly #line: Pick<TableLink, "now" | "roundTrip">;
  readonly #corrections = new WeakMap<Effect, Effect | null>();
  #predictedAt: number | undefined;
  #lines = 0;

  constructor(state: State, line: Pick<TableLink, "now" | "roundTrip">) {
    this.#line = line;
    this.state = signal(state);
    this.now = signal(line.now());
  }

  /** The table's time, to the millisecond. */
  exactNow(): number {
    return this.state.peek().paused || this.offline.peek() ? this.now.peek() : this.#line.now();
  }

  tick(): void {
    this.now.value = this.exactNow();
    this.roundTrip.value = this.#line.roundTrip ?? 0;
    if (this.#line.now() > (this.#predictedAt ?? Infinity) + UNCONFIRMED_MS + this.roundTrip.peek()) this.settle();
    if (this.roundTrip.peek() >= PREDICTS_FROM_MS && this.state.peek().you.seat !== null) void predictions.fetch();
  }

  /** The table's time at which the player must send something, for it to arrive at `until`. */
  sendBy(until: number): number {
    return until - this.roundTrip.peek() / 2;
  }

  /** Shows a move that has just been sent, if the line is slow and the table will play it as it arrives. */
  predict(move: Move): void {
    const roundTrip = this.roundTrip.peek();
    if (roundTrip < PREDICTS_FROM_MS || this.offline.peek()) return;
    const at = this.exactNow() + roundTrip / 2;
    const prediction = predictions.get()?.Prediction.of(this.state.peek(), this.plays.peek(), move, at);
    if (!prediction) return;
    this.#predictedAt = this.#line.now();
    this.prediction.value = prediction;
    this.effects.value = prediction.effects;
  }

  /** Ends a prediction. Each of its effects goes on as the true one of its kind, or stops. Gives the rest of those. */
  settle(effects: Effect[] = []): Effect[] {
    const begun = this.prediction.peek()?.effects ?? [];
    this.prediction.value = null;
    this.#predictedAt = undefined;
    for (const effect of begun) this.#corrections.set(effect, effects.find(({ kind }) => kind === effect.kind) ?? null);
    return effects.filter((effect) => !begun.some(({ kind }) => kind === effect.kind));
  }

  /** An effect that has begun, as it now stands. Null if it turned out not to happen. */
  corrected(effect: Effect): Effect | null {
    const correction = this.#corrections.get(effect);
    return correction === undefined ? effect : correction;
  }

  receive(state: State): void {
    const before = this.state.peek();
    batch(() => {
      this.state.value = state;
      this.tick();
      const lines = narrate(state).map((line) => ({ ...line, id: this.#lines++, state }));
      if (lines.length > 0) this.log.value = [...this.log.value, ...lines].slice(-KEPT_LINES);
      this.#followPlays(before, state);
    });
  }

  /** Starts again from these states, and shows the last. */
  replaceWith(states: State[]): void {
    batch(() => {
      this.log.value = [];
      this.plays.value = [];
      this.lastPlay.value = undefined;
      for (const state of states.slice(-KEPT_LINES)) this.receive(state);
      this.effects.value = null;
      this.sawStockOut.value = false;
    });
  }

  showEmote(seat: number, emote: Emote): void {
    const bubble = { emote };
    this.emotes.value = { ...this.emotes.value, [seat]: bubble };
    setTimeout(() => {
      if (this.emotes.value[seat] === bubble) this.emotes.value = { ...this.emotes.value, [seat]: undefined };
    }, EMOTE_MS);
  }

  #followPlays(before: State, state: State): void {
    if (state.round !== before.round || (state.phase !== before.phase && !state.winners)) {
      this.plays.value = [];
      this.lastPlay.value = undefined;
    }
    const ranOut = this.sawStockOut.value || state.events.some(({ type }) => type === "stockOut");
    this.sawStockOut.value = ranOut && state.stock === 0 && state.phase === "playing";
    const play = playIn(before, state, this.plays.value);
    const effects = effectsOf(state, play);
    const isOwn = state.you.played !== before.you.played;
    if (!isOwn && (state.ack || !this.prediction.value?.follow(state))) this.settle();
    this.effects.value = isOwn ? this.settle(effects) : effects;
    // The answer to a window may have come while the page had no connection.
    const isStale = ({ to, smuggled }: Play): boolean => smuggled === "open" && !windowFor(state.windows, to, "fire");
    if (state.player && this.plays.value.some(isStale))
      this.plays.value = this.plays.value.filter((old) => !isStale(old));
    if (play) this.plays.value = [play, ...this.plays.value.filter(({ from }) => from !== play.from)];
    if (state.events.some((event) => event.type === "end" && event.reason === "out")) this.lastPlay.value = play;
  }
}

const SHOWN_MS = 4_000;

/** Whatever is said to the player is said of the table in one such situation. */
function situationOf({ phase, round, turn, seats, you }: State): string {
  return [phase, round, turn, seats.length, you.tooFew].join();
}

/** A short message to the player, such as why a card may not come next. It goes with its cause, or after a few seconds. */
export class Notice {
  readonly text = computed(() => {
    const shown = this.#shown.value;
    const isSo = shown?.situation === situationOf(this.#state.value) && shown.explain() === shown.text;
    return isSo ? shown.text : null;
  });
  readonly #state: Signal<State>;
  readonly #shown = signal<{ text: string; explain: () => string | null; situation: string } | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(state: Signal<State>) {
    this.#state = state;
  }

  /** For something that has happened. Null clears. */
  show(text: string | null): void {
    this.showWhile(() => text);
  }

  /** For something that is so: it is shown only while `explain` goes on saying it. */
  showWhile(explain: () => string | null): void {
    const text = explain();
    clearTimeout(this.#timer);
    this.#shown.value = text === null ? null : { text, explain, situation: situationOf(this.#state.peek()) };
    if (text !== null) this.#timer = setTimeout(() => this.show(null), SHOWN_MS);
  }
}
