import { CLOSE, LIMITS } from "../game/protocol/limits.ts";
import { WAITS } from "../game/protocol/waits.ts";
import { Connection } from "./connection.ts";

const NORMAL_CLOSE = 1000;
/** A failed hello is best repeated on a new socket, which a client opens by itself after this close. */
export const INTERNAL_ERROR = 1011;

/** The open connections of one table or room, oldest first, and the limits on them. */
export class Connections<Note = unknown> {
  readonly #state: DurableObjectState;
  readonly #bySocket = new Map<WebSocket, Connection<Note>>();
  /** The players who have a connection that is not only watching. */
  players: ReadonlySet<string> = new Set();
  /** When the first connection will have taken too long over its hello, or been silent for too long. */
  helloDue = Infinity;
  silenceDue = Infinity;
  #helloMs: number = WAITS.helloMs;

  constructor(state: DurableObjectState, now: number) {
    this.#state = state;
    state.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
    // The runtime goes on listing a socket while it closes.
    const open = state.getWebSockets().filter((socket) => socket.readyState === WebSocket.OPEN);
    const connections = open.map((socket) => new Connection<Note>(socket, now)).sort((a, b) => a.heardAt - b.heardAt);
    for (const connection of connections) this.#bySocket.set(connection.socket, connection);
    this.#recount();
  }

  get all(): Connection<Note>[] {
    return [...this.#bySocket.values()];
  }

  find(socket: WebSocket): Connection<Note> | undefined {
    return this.#bySocket.get(socket);
  }

  of(player: string): Connection<Note>[] {
    return this.all.filter((connection) => connection.player === player);
  }

  /** Each player's newest connection speaks for them, since a dead one may still be listed. */
  get lags(): Map<string, number> {
    const lags = new Map<string, number>();
    for (const { player, lag } of this.#bySocket.values()) {
      if (player !== null && lag) lags.set(player, lag);
      else if (player !== null) lags.delete(player);
    }
    return lags;
  }

  /** Whether this connection's player has since sent the same move on a newer one. */
  isOvertaken(connection: Connection<Note>, id: string): boolean {
    const { all } = this;
    return all
      .slice(all.indexOf(connection) + 1)
      .some(({ player, firstMove }) => firstMove === id && player === connection.player);
  }

  /** A socket's connection, listed now if it was not: it is new, or it is closing. */
  add(socket: WebSocket, now: number, upgrade?: Request): Connection<Note> {
    const connection = this.#bySocket.get(socket) ?? new Connection<Note>(socket, now, upgrade);
    this.#bySocket.set(socket, connection);
    this.#recount();
    return connection;
  }

  /** Answers an upgrade, whose URL is that of the page that the socket is for. */
  accept(upgrade: Request, now: number): Response {
    const { 0: client, 1: socket } = new WebSocketPair();
    this.#state.acceptWebSocket(socket);
    this.add(socket, now, upgrade);
    const ungreeted = this.all.filter(({ state }) => state.name === "opened");
    this.#closeOldest(ungreeted, LIMITS.ungreeted, "Too many sockets have not said hello");
    return new Response(null, { status: 101, webSocket: client });
  }

  greet(connection: Connection<Note>, player: string, watch: boolean, now: number): void {
    connection.greet(player, watch, now);
    const others = this.of(player).filter((other) => other !== connection);
    this.#closeOldest(others, LIMITS.socketsPerPlayer - (watch ? 0 : 1), "This player has too many sockets");
    this.#recount();
  }

  /** Closes a socket, or answers its close: a browser waits 10 s for that, and echoing its own code can throw. */
  close({ socket }: Connection<Note>, code: number = NORMAL_CLOSE, reason = ""): void {
    try {
      socket.close(code, reason);
    } catch {
      // Closed already.
    }
    if (this.#bySocket.delete(socket)) this.#recount();
  }

  closeAll(code: number, reason: string): void {
    for (const connection of this.all) this.close(connection, code, reason);
  }

  /** How many more sockets without a seat there is room for. */
  get roomToWatch(): number {
    return LIMITS.watchers - this.all.filter(({ isUnseated }) => isUnseated).length;
  }

  /** Gives every socket so long for its hello. */
  waitForHellos(ms: number): void {
    if (ms === this.#helloMs) return;
    this.#helloMs = ms;
    this.#recount();
  }

  closeOverdue(now: number): void {
    for (const connection of this.#bySocket.values()) {
      if (connection.isBehind(now)) this.close(connection, CLOSE.silent, "Too many frames unread");
    }
    if (now < this.helloDue && now < this.silenceDue) return;
    for (const connection of this.all.filter((connection) => this.#deadlineOf(connection) <= now)) {
      if (connection.state.name === "opened") this.close(connection, CLOSE.noHello, "No valid hello in time");
      else this.close(connection, CLOSE.silent, "Silent for too long");
    }
    this.#recount();
  }

  /** The oldest go, so that dead sockets never shut a live one out. */
  #closeOldest(connections: Connection<Note>[], most: number, reason: string): void {
    for (const connection of connections.slice(0, Math.max(0, connections.length - most))) {
      this.close(connection, CLOSE.overLimit, reason);
    }
  }

  #recount(): void {
    const { all } = this;
    this.players = new Set(all.flatMap(({ player }) => player ?? []));
    this.helloDue = this.silenceDue = Infinity;
    for (const connection of all) {
      const due = connection.state.name === "opened" ? "helloDue" : "silenceDue";
      this[due] = Math.min(this[due], this.#deadlineOf(connection));
    }
  }

  #deadlineOf(connection: Connection<Note>): number {
    return connection.deadline(
      this.#state.getWebSocketAutoResponseTimestamp(connection.socket)?.getTime() ?? 0,
      this.#helloMs,
    );
  }
}

/** Accepts a socket only to close it: a browser cannot read the status of an upgrade that fails. */
export function rejectSocket(code: number, reason: string): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  server.close(code, reason);
  return new Response(null, { status: 101, webSocket: client });
}
