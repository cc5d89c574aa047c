import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { JSX } from "preact";
import { type Interruption, isBreak } from "../../worker/game/protocol/vocabulary.ts";
import { isHidden, toggleHidden } from "../app/hidden-names.ts";
import { noteRating } from "../app/rating.ts";
import { tableUrl } from "../app/router.ts";
import { hasPlace } from "../client/connection.ts";
import { type Command, type Connection, type ConnectOptions, connect, type State } from "../client/index.ts";
import { SeatController } from "../table/model/controller.ts";
import { TableStore } from "../table/model/store.ts";
import { followRenames, withNamesHidden } from "./hidden-players.ts";
import { keepLog, keptLog } from "./kept-log.ts";
import { notify } from "./notifications.ts";
import { type Trouble, TroubleFinder } from "./trouble.ts";
import { countOwnWin } from "./win-cue.tsx";

/** Building a move is not idleness, but the table cannot see it. It is told this often, at most. */
const PRESENCE_MS = 15_000;
/** How long news stays up once cards are out. */
const NEWS_MS = 8_000;

/** The page's stay at a live table: it passes what the connection hears to the table's model. */
export class Session {
  readonly id: string;
  readonly connection: Connection;
  /** Null until the first state. */
  readonly controller = signal<SeatController | null>(null);
  readonly trouble: ReadonlySignal<Trouble | null>;
  readonly closed = signal(false);
  /** The player has asked to leave, and the table has not yet said that they have. */
  readonly leaving = signal(false);
  /** Something that happened to the player's match or seat, and needs explaining. */
  readonly news = signal<Interruption | "unseated" | null>(null);
  /** What the player is looking at in place of the table, during a break. */
  readonly aside = signal<JSX.Element | null>(null);
  /** A table with people at it, to which the player may move during this break. */
  readonly offer = signal<string | null>(null);
  #last: State | null = null;
  #newsAt = 0;
  #spokeAt = performance.now();

  constructor(id: string, options: ConnectOptions) {
    this.id = id;
    this.connection = connect(tableUrl(id), options);
    this.trouble = new TroubleFinder(id, this.connection).trouble;
    this.connection.on("state", (state) => this.#receive(state));
    this.connection.on("refused", ({ id, code }) => this.controller.value?.refused(id, code));
    this.connection.on("emote", ({ seat, emote }) => {
      if (!isHidden(id, this.nameAt(seat))) this.controller.value?.store.showEmote(seat, emote);
    });
    this.connection.on("offer", ({ id }) => {
      this.offer.value = id;
    });
    this.connection.on("status", ({ status }) => {
      const store = this.controller.value?.store;
      if (store) store.offline.value = status !== "open";
      this.closed.value = status === "closed";
    });
  }

  send(command: Command): void {
    this.#spokeAt = performance.now();
    this.connection.send(command);
  }

  /** As the table has it, even if it is hidden. */
  nameAt(seat: number): string {
    return this.#last?.seats[seat]?.name ?? "";
  }

  toggleHidden(seat: number): void {
    const store = this.controller.value?.store;
    toggleHidden(this.id, this.nameAt(seat));
    // The log goes too, since its lines have the name in them.
    if (this.#last) store?.replaceWith([withNamesHidden(this.id, { ...this.#last, events: [] })]);
  }

  /** Resolves once the table has freed the player's place. */
  leave(): Promise<void> {
    return new Promise((resolve) => {
      if (!this.#last || !hasPlace(this.#last)) return resolve();
      this.leaving.value = true;
      this.send({ type: "leave" });
      this.connection.on("state", (state) => hasPlace(state) || resolve());
    });
  }

  /** It lasts until the break ends, or a call with null. For someone who is alone with bots, the deal waits. */
  showAside(screen: JSX.Element | null): void {
    this.aside.value = screen;
    this.send({ type: screen ? "pause" : "here" });
  }

  /** The page, or this session, is going. */
  readonly hide = (): void => {
    if (this.controller.value) keepLog(this.id, this.controller.value.store);
  };

  /** The player has touched the page. That also wakes a paused table, and takes a covered seat back. */
  readonly touch = (): void => {
    const { state } = this.connection;
    if (!state || state.you.seat === null || state.phase === "waiting" || this.aside.value) return;
    const needed = state.paused || state.seats[state.you.seat]?.covered;
    if (needed || performance.now() - this.#spokeAt > PRESENCE_MS) this.send({ type: "here" });
  };

  #receive(state: State): void {
    const before = this.#last;
    this.#last = state;
    if (before) followRenames(this.id, before, state);
    const shown = withNamesHidden(this.id, state);
    const controller = this.controller.value ?? this.#newController(shown);
    if (state.ack) this.#spokeAt = performance.now();
    batch(() => {
      controller.receive(shown);
      this.controller.value = controller;
      this.#followNews(before, state);
      if (state.you.seat === null || !isBreak(state.phase)) this.aside.value = this.offer.value = null;
    });
    notify(shown);
    countOwnWin(state, controller.suggestions.lastWasHint);
    const own = state.seats[state.you.seat ?? -1];
    if (own?.rating !== undefined) noteRating(own);

    // The answer to a hello. What was asked on an earlier socket may not have arrived.
    if (state.player === undefined) return;
    if (controller.sender.cancelling.value) this.send({ type: "disarm" });
    if (this.aside.value) this.send({ type: "pause" });
    if (this.leaving.value && hasPlace(state)) this.send({ type: "leave" });
  }

  #followNews(before: State | null, state: State): void {
    const wasSeated = before !== null && before.you.seat !== null;
    const { interruption, phase, you, now } = state;
    if (wasSeated && you.seat === null && !this.leaving.value) {
      this.news.value = "unseated";
    } else if (interruption && interruption !== before?.interruption && (wasSeated || phase === "waiting")) {
      this.news.value = interruption;
      this.#newsAt = now;
    } else if (
      this.news.value === "unseated" ? you.seat !== null : phase !== "waiting" && now > this.#newsAt + NEWS_MS
    ) {
      this.news.value = null;
    }
  }

  #newController(state: State): SeatController {
    const { connection } = this;
    const store = new TableStore(state, () => connection.now());
    store.replaceWith([
      ...keptLog(this.id, state).map((kept) => withNamesHidden(this.id, kept)),
      { ...state, events: [] },
    ]);
    return new SeatController(store, {
      move: (move, options) => connection.move(move, options),
      disarm: () => this.send({ type: "disarm" }),
    });
  }
}
