import { batch, computed, type Signal, signal } from "@preact/signals";
import type { Card } from "../../../worker/engine/index.ts";
import type { Emote, SeatView, State } from "../../client/index.ts";
import { cargoIn, type Line, narrate } from "./narration.ts";

const KEPT_LINES = 60;
const EMOTE_MS = 2_500;

export interface Shipment {
  from: number;
  to: number;
  cards: Card[];
  cargo: number;
}

/** All that the table view shows, whether it comes from a live table, a lesson or a replay. */
export class TableStore {
  readonly state: Signal<State>;
  /** The table's time, moved on a few times a second by the view. */
  readonly now: Signal<number>;
  /** The table cannot be reached, so what is shown may be out of date, and its clocks stand still. */
  readonly offline = signal(false);
  readonly paused = computed(() => this.state.value.paused);
  readonly log = signal<(Line & { id: number })[]>([]);
  /** Each seat's latest shipment this round, from which a win is explained. */
  readonly shipments = signal<Record<number, Shipment>>({});
  readonly emotes = signal<Record<number, { emote: Emote } | undefined>>({});
  readonly #clock: () => number;
  #lines = 0;

  constructor(state: State, clock: () => number) {
    this.#clock = clock;
    this.state = signal(state);
    this.now = signal(clock());
  }

  tick(): void {
    if (!this.state.peek().paused && !this.offline.peek()) this.now.value = this.#clock();
  }

  receive(state: State): void {
    batch(() => {
      // A seat that has not changed stays the same object, by which the view can tell.
      const { seats } = this.state.value;
      const same = (seat: SeatView, index: number): SeatView =>
        JSON.stringify(seat) === JSON.stringify(seats[index]) ? (seats[index] ?? seat) : seat;
      this.state.value = { ...state, seats: state.seats.map(same) };
      this.tick();
      const lines = narrate(state).map((line) => ({ ...line, id: this.#lines++ }));
      if (lines.length > 0) this.log.value = [...this.log.value, ...lines].slice(-KEPT_LINES);
      this.#followShipments(state);
    });
  }

  /** Starts the log again from these states, and shows the last. */
  replaceWith(states: State[]): void {
    batch(() => {
      this.log.value = [];
      for (const state of states.slice(-KEPT_LINES)) this.receive(state);
    });
  }

  showEmote(seat: number, emote: Emote): void {
    const bubble = { emote };
    this.emotes.value = { ...this.emotes.value, [seat]: bubble };
    setTimeout(() => {
      if (this.emotes.value[seat] === bubble) this.emotes.value = { ...this.emotes.value, [seat]: undefined };
    }, EMOTE_MS);
  }

  #followShipments({ events }: State): void {
    if (events.some(({ type }) => type === "deal")) this.shipments.value = {};
    const event = events.find(({ type }) => type === "ship" || type === "cargo");
    if (!event || !("from" in event)) return;
    const { from, to } = event;
    const begun = event.type === "ship" ? { from, to, cards: event.cards, cargo: 0 } : this.shipments.value[from];
    if (begun)
      this.shipments.value = { ...this.shipments.value, [from]: { ...begun, cargo: begun.cargo + cargoIn(events) } };
  }
}
