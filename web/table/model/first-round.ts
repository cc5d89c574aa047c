/** A newcomer's first round. It stops at each thing that they meet for the first time, and says one sentence. */

import { computed, signal } from "@preact/signals";
import { ACE, HAND_SIZE, KING, rankOf, rivalsOf } from "../../../worker/game/engine/index.ts";
import type { State } from "../../client/index.ts";
import { host } from "../../host.ts";
import { isolated, nameOf, type Sections, t } from "../../i18n/index.ts";
import { settings, wantsWinCue } from "../../storage/settings.ts";
import type { SeatController } from "./controller.ts";
import { isStuck, OTHER_MOVES, whyNotNext } from "./draft.ts";
import { effectsOf } from "./effects.ts";
import { hasWon } from "./narration.ts";
import { wayOn } from "./preview.ts";

type First =
  | "move"
  | "limit"
  | "sent"
  | "piling"
  | "received"
  | "fire"
  | "cannotFire"
  | "pick"
  | "stockOut"
  | "ace"
  | "king"
  | "wayOut";

export interface Stop {
  first: First;
  text: () => string;
  /** A seat's port, a card of the hand, or a part of the table. */
  pointsAt: number | { card: string } | "stock" | "send" | "draw" | "window" | "cue";
  /** It tells of something that has happened, and lasts until it is read. Any other lasts until the player has acted. */
  isNews?: boolean;
  /** How long that takes to be seen, in milliseconds. */
  after?: number;
}

const ENTRY = "firsts";
const WINDOWS: First[] = ["fire", "cannotFire", "pick"];

export class FirstRound {
  /** What there is to say now. */
  readonly stop = computed((): Stop | null =>
    this.#isOn.value ? (this.#window() ?? this.#news.value[0] ?? this.#wayOut() ?? this.#firstMove()) : null,
  );
  /** The number of that round, from when it is lost until the player has read why. */
  readonly lost = signal<number | null>(null);

  /** The table never waits among people, or in a room. There the same things are said in passing. */
  readonly waits = computed(() => {
    const state = this.#controller.store.state.value;
    return !state.room && state.you.mayPause === true;
  });
  readonly isStopped = computed(() => this.waits.value && (this.stop.value !== null || this.lost.value !== null));

  readonly #controller: SeatController;
  readonly #isOn = signal(!settings.taught.value);
  readonly #met = signal((host().storage.tab.read(ENTRY) as First[] | null) ?? []);
  readonly #news = signal<Stop[]>([]);
  #isFirstRound = true;

  constructor(controller: SeatController) {
    this.#controller = controller;
    let shown: First | undefined;
    this.stop.subscribe((stop) => {
      // News may come before a way out, which is then still to be shown.
      const isAnswered = shown === "wayOut" ? !controller.suggestions.wayOut.peek() : shown && WINDOWS.includes(shown);
      const last = shown;
      shown = stop?.first;
      if (last && isAnswered && last !== shown) this.#meet(last);
    });
  }

  /** The news that is on show has been read. */
  next(): void {
    this.#news.value = this.#news.value.slice(1);
  }

  skip(): void {
    settings.taught.value = true;
    this.#isOn.value = false;
  }

  follow(state: State): void {
    const { events, phase, you, round } = state;
    if (!this.waits.value || !state.winners) this.lost.value = null;
    if (!this.#isOn.value || you.seat === null) return;
    if (events.some(({ type }) => type === "end")) {
      if (this.#isFirstRound && this.waits.value && !hasWon(state)) this.lost.value = round;
      this.#isFirstRound = false;
    }
    // What they have not met by the end of their first match, they can meet by themselves.
    if (phase === "matchOver") this.#isOn.value = false;
    const fresh =
      phase === "playing" ? this.#newsIn(state).filter(({ first }) => !this.#met.value.includes(first)) : [];
    for (const { first } of fresh) this.#meet(first);
    const isStale =
      phase !== "playing" ||
      (state.ack !== undefined && !events.some(({ type }) => type === "accept" || type === "fire"));
    this.#news.value = [...(isStale ? [] : this.#news.value), ...fresh];
  }

  #meet(first: First): void {
    this.#met.value = [...this.#met.peek(), first];
    host().storage.tab.write(ENTRY, this.#met.peek());
  }

  #newsIn(state: State): Stop[] {
    const { events, seats, stock, you } = state;
    const words = (): Sections["table"]["firsts"] => t().firsts;
    const name = (seat: number): string => isolated(nameOf(seats[seat]));
    const news: Stop[] = [];
    const [play = null] = this.#controller.store.plays.peek();
    const shipment = effectsOf(state, play).find((effect) => effect.kind === "shipment");
    const tell = (first: First, pointsAt: Stop["pointsAt"], text: Stop["text"]): void => {
      news.push({ first, pointsAt, text, isNews: true, after: news.length === 0 ? (shipment?.landedAt ?? 0) : 0 });
    };

    if (shipment && shipment.cargo > 0 && stock > 0) {
      const { from, to, cargo } = shipment;
      if (from === you.seat) tell("sent", to, () => words().sent(cargo, name(to)));
      if (to === you.seat) tell("received", to, () => words().received(name(from), cargo));
      if (news.length > 0) tell("piling", "stock", () => words().piling);
    }
    if (you.played !== null && news.length === 0 && this.#fitsNowhere()) tell("limit", "draw", () => words().limit);
    if (events.some(({ type }) => type === "stockOut")) {
      tell("stockOut", you.seat ?? 0, () => words().stockOut);
    }
    const own = seats[you.seat ?? -1];
    const [ace, king] = [ACE, KING].map((rank) => you.hand.find((card) => rankOf(card) === rank));
    if (stock === 0 && ace && own?.export) tell("ace", { card: ace }, () => words().ace);
    if (stock === 0 && king && own?.import.count) tell("king", { card: king }, () => words().king);
    return news;
  }

  #fitsNowhere(): boolean {
    const { builder, sender } = this.#controller;
    const [draft, sight] = [builder.draft.peek(), sender.sight.peek()];
    if (!sight || sight.hand.length < HAND_SIZE || draft.kind !== "ship") return false;
    return rivalsOf(sight).every((target) => isStuck({ ...draft, target }, sight));
  }

  #window(): Stop | null {
    const { answer, store } = this.#controller;
    const window = answer.window.value;
    if (!window) return null;
    const first = window.kind === "fire" && answer.chosen.value.length === 0 ? "cannotFire" : window.kind;
    if (this.#met.value.some((met) => met === first || met === window.kind)) return null;
    const name = (): string => isolated(nameOf(store.state.peek().seats[window.from]));
    return { first, text: () => (first === "pick" ? t().firsts.pick : t().firsts[first](name())), pointsAt: "window" };
  }

  #wayOut(): Stop | null {
    const { answer, suggestions } = this.#controller;
    const isDue = this.waits.value && !answer.window.value && !this.#met.value.includes("wayOut");
    if (!isDue || !wantsWinCue() || !suggestions.wayOut.value) return null;
    const isLaidOut = suggestions.isLaidOut.value;
    return {
      first: "wayOut",
      text: () => (isLaidOut ? t().table.sendIt : t().firsts.wayOut),
      pointsAt: isLaidOut ? "send" : "cue",
    };
  }

  #firstMove(): Stop | null {
    const { sender, builder, store, answer, order } = this.#controller;
    const [sight, draft] = [sender.sight.value, builder.draft.value];
    const isFirstMove = store.state.value.you.played === null && !sender.committed.value && !answer.window.value;
    if (!sight || !isFirstMove || !this.#isFirstRound) return null;
    if (draft.cards.length > 0) return { first: "move", text: () => t().firsts.send, pointsAt: "send" };
    if (isStuck(draft, sight))
      return { first: "move", text: () => wayOn(draft, sight, OTHER_MOVES) ?? "", pointsAt: "draw" };
    const card =
      order.value.find((card) => !whyNotNext(draft, sight, card) && rankOf(card) > 0) ?? order.value[0] ?? "";
    return { first: "move", text: () => t().firsts.choose, pointsAt: { card } };
  }
}
