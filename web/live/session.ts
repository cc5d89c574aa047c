import { batch, signal } from "@preact/signals";
import { tableUrl } from "../app/router.ts";
import {
  type Command,
  type Connection,
  type ConnectOptions,
  connect,
  type State,
  type Status,
} from "../client/index.ts";
import { SeatController } from "../table/model/controller.ts";
import { TableStore } from "../table/model/store.ts";

/** Building a move is not idleness, but the table cannot see it. It is told this often, at most. */
const PRESENCE_MS = 15_000;

/** The page's stay at a live table: it passes what the connection hears to the table's model. */
export class Session {
  readonly id: string;
  readonly connection: Connection;
  /** Null until the first state. */
  readonly controller = signal<SeatController | null>(null);
  readonly status = signal<Status>("connecting");
  readonly closeCode = signal<number | undefined>(undefined);
  #spokeAt = performance.now();

  constructor(id: string, options: ConnectOptions) {
    this.id = id;
    this.connection = connect(tableUrl(id), options);
    this.connection.on("state", (state) => this.#receive(state));
    this.connection.on("refused", ({ id, code }) => this.controller.value?.refused(id, code));
    this.connection.on("emote", ({ seat, emote }) => this.controller.value?.store.showEmote(seat, emote));
    this.connection.on("status", ({ status, code }) =>
      batch(() => {
        this.status.value = status;
        this.closeCode.value = code;
      }),
    );
  }

  send(command: Command): void {
    this.#spokeAt = performance.now();
    this.connection.send(command);
  }

  /** The player has touched the page. That also wakes a paused table, and takes a covered seat back. */
  readonly touch = (): void => {
    const { state } = this.connection;
    if (!state || state.you.seat === null || state.phase === "waiting") return;
    const needed = state.paused || state.seats[state.you.seat]?.covered;
    if (needed || performance.now() - this.#spokeAt > PRESENCE_MS) this.send({ type: "here" });
  };

  #receive(state: State): void {
    const controller = this.controller.value ?? this.#newController(state);
    if (state.ack) this.#spokeAt = performance.now();
    batch(() => {
      controller.receive(state);
      this.controller.value = controller;
    });
  }

  #newController(state: State): SeatController {
    const { connection } = this;
    return new SeatController(new TableStore(state, () => connection.now()), {
      move: (move) => connection.move(move),
      disarm: () => this.send({ type: "disarm" }),
    });
  }
}
