import type { Refused, RoomMessage, RoomState, Seated } from "../../worker/game/protocol/messages.ts";
import type { ClientMessage } from "../../worker/game/protocol/requests.ts";
import { type ConnectionEvents, type ConnectOptions, newKey } from "./connection.ts";
import { Emitter } from "./emitter.ts";
import { ReconnectingSocket } from "./reconnecting-socket.ts";

export interface RoomEvents extends Pick<ConnectionEvents, "status"> {
  room: RoomState;
  /** Connect to that table with the same key. A repeat names the table that you are at. */
  seat: Seated;
  refused: Refused;
}

/** A tournament's start can keep a server busy for seconds, and its whole crowd would then reconnect at once. */
const PATIENCE = 3;

type Hello = Extract<ClientMessage, { type: "hello" }>;

/** A place in a room or a tournament, which says where to sit. It reconnects by itself. */
export class RoomConnection extends Emitter<RoomEvents> {
  /** The latest Standings, or null before the first. */
  state: RoomState | null = null;
  readonly key: string;

  #hello: Hello;
  readonly #socket: ReconnectingSocket;
  #isOpen = false;

  constructor(
    roomUrl: string,
    { key = newKey(), name, watch, token, WebSocket = globalThis.WebSocket }: ConnectOptions,
  ) {
    super();
    const [, origin, id] = /^http(s?:\/\/[^/]+)(?:\/embed)?\/[rt]\/([^/?#]+)/i.exec(roomUrl) ?? [];
    if (!origin) throw new TypeError(`"${roomUrl}" is not a room's address, such as https://host/r/K7Q02X9MA`);
    this.key = key;
    this.#hello = { type: "hello", key, name, watch, token };
    this.#socket = new ReconnectingSocket(
      () => new WebSocket(`ws${origin}/api/v1/rooms/${id}/socket`),
      {
        opened: () => this.ask({}),
        received: (text) => this.#receive(JSON.parse(text)),
        measured: () => {},
        dropped: (code, final) => {
          this.#isOpen = false;
          this.emit("status", { status: final ? "closed" : "reconnecting", code });
        },
      },
      PATIENCE,
    );
  }

  /** Says hello again: with `watch: false` to ask for a seat, and with `watch: true` to stop asking. */
  ask(changes: Pick<ConnectOptions, "name" | "watch">): void {
    this.#hello = { ...this.#hello, ...changes };
    this.#socket.send(JSON.stringify(this.#hello));
  }

  /** Keeps a member's new token, for the next hello. */
  renew(token: string): void {
    this.#hello = { ...this.#hello, token };
  }

  close(): void {
    this.#socket.close();
  }

  #receive(message: RoomMessage): void {
    if (message.type === "room") {
      this.state = message;
      this.#socket.confirm();
      if (!this.#isOpen) this.emit("status", { status: "open" });
      this.#isOpen = true;
    }
    this.emit(message.type, message);
  }
}
