import type { Move } from "../../worker/game/engine/index.ts";
import { randomId } from "../../worker/game/protocol/ids.ts";
import { MOST_TOLD_MS } from "../../worker/game/protocol/lag.ts";
import { LIMITS } from "../../worker/game/protocol/limits.ts";
import type { Emoted, Offered, Refused, ServerMessage, State } from "../../worker/game/protocol/messages.ts";
import type { ClientMessage } from "../../worker/game/protocol/requests.ts";
import { ServerClock } from "./clock.ts";
import { Emitter } from "./emitter.ts";
import { ReconnectingSocket, type SocketClass } from "./reconnecting-socket.ts";

export interface ConnectOptions {
  /** The secret that gets your seat back. One is made up if you give none. */
  key?: string | undefined;
  name?: string | undefined;
  watch?: boolean | undefined;
  /** Says that you are a bot, which your seat then shows. */
  program?: boolean | undefined;
  /** A site's token, for a members' room. */
  token?: string | undefined;
  /** In place of the platform's own. */
  WebSocket?: SocketClass | undefined;
}

export type Status = "connecting" | "open" | "reconnecting" | "closed";

export interface ConnectionEvents {
  state: State;
  /** Every refusal, that of an armed move which failed when tried included. */
  refused: Refused;
  emote: Emoted;
  /** You are alone with bots, and there are people at that table. */
  offer: Offered;
  /** `code` is the close code, when a socket has just closed. */
  status: { status: Status; code?: number };
}

/** How a move was answered. `pending` and `closed` come from this end: another move was unanswered, or the connection ended. */
export type MoveResult = { ok: true } | { ok: false; code: Refused["code"] | "pending" | "closed"; message: string };

export type Command = Exclude<ClientMessage, { type: "hello" | "move" | "read" | "lag" }>;

export const KEY_LENGTH = 26;
const MOVE_ID_LENGTH = 8;
const READ_EVERY = LIMITS.unreadFrames / 4;
/** The table is told of a round trip once it is this far from what the table has, so a quick line tells nothing. */
const LAG_STEP_MS = 30;
/** A move is overdue after two round trips and this much for the table's write, but no sooner than the least. */
const WRITE_MS = 100;
const LEAST_OVERDUE_MS = 600;

export function newKey(): string {
  return randomId(KEY_LENGTH);
}

/** A seat, or a watcher's place, at one table. It reconnects by itself, and no move is lost or played twice. */
export class Connection extends Emitter<ConnectionEvents> {
  /** The latest state, or null before the first. */
  state: State | null = null;
  status: Status = "connecting";

  readonly #hello: Extract<ClientMessage, { type: "hello" }>;
  readonly #socket: ReconnectingSocket;
  readonly #clock = new ServerClock();
  #received = 0;
  #toldLag = 0;
  #closeCode: number | undefined;
  #unanswered: { id: string; frame: string; resolve: (result: MoveResult) => void } | null = null;

  constructor(
    tableUrl: string,
    { key = newKey(), name, watch, program, token, WebSocket = globalThis.WebSocket }: ConnectOptions,
  ) {
    super();
    const url = socketUrl(tableUrl);
    this.#hello = { type: "hello", key, name, watch, program, token };
    this.#socket = new ReconnectingSocket(() => new WebSocket(url), {
      opened: (socket, isSpare) => {
        this.#clock.reset();
        socket.send(JSON.stringify(this.#hello));
        if (this.#toldLag > 0) socket.send(lagFrame(this.#toldLag));
        // The table takes a socket's frames in order, so a move need not wait for the answer to its hello.
        if (!isSpare) this.#sendMove();
        else if (this.#unanswered) socket.send(this.#unanswered.frame);
      },
      received: (text) => this.#receive(JSON.parse(text)),
      measured: (ms, isEarly) => {
        this.#clock.sampleRoundTrip(ms);
        // Later changes wait for a state, which shows that the table is awake.
        if (isEarly) this.#tellLag();
        // The answer to a hello brings the table's time.
        if (this.#clock.hasSlept()) this.#socket.send(JSON.stringify(this.#hello));
      },
      dropped: (code, final) => this.#become(final ? "closed" : "reconnecting", code),
    });
  }

  /** The table's time, in epoch milliseconds. */
  now(): number {
    return this.#clock.now();
  }

  /** The usual time to the table and back, in milliseconds. It is 0 until it has been measured. */
  get roundTrip(): number {
    return this.#clock.roundTrip;
  }

  /**
   * Sends a move, armed unless you say otherwise, and resolves once the table has played, armed or refused it.
   * One move is unanswered at a time. If its answer is overdue a new socket is tried, and it is sent again under the same id.
   * `hint` says that the move was suggested to the player.
   */
  move(move: Move, { arm = true, hint }: { arm?: boolean; hint?: boolean } = {}): Promise<MoveResult> {
    return new Promise((resolve) => {
      if (this.status === "closed") return resolve(CLOSED);
      if (this.#unanswered)
        return resolve({ ok: false, code: "pending", message: "Another move is still unanswered." });
      const id = randomId(MOVE_ID_LENGTH);
      const frame = JSON.stringify({
        type: "move",
        id,
        seen: this.state?.seq ?? 0,
        move,
        arm,
        hint: hint || undefined,
      });
      this.#unanswered = { id, frame, resolve };
      this.#sendMove();
    });
  }

  /** Sends any other message. While the socket is down it is dropped, and the result is false. */
  send(command: Command): boolean {
    if (command.type === "rename") this.#hello.name = command.name;
    return this.status === "open" && this.#socket.send(JSON.stringify(command));
  }

  /** Shows a member's new token, and keeps it for reconnecting. */
  renew(token: string): void {
    this.#hello.token = token;
    this.#socket.send(JSON.stringify(this.#hello));
  }

  /** Closes for good, which leaves the seat away but kept. To free it, first send `leave`. */
  close(): void {
    this.#socket.close();
    this.#become("closed");
  }

  #sendMove(): void {
    const overdueMs = Math.max(LEAST_OVERDUE_MS, 2 * this.roundTrip + WRITE_MS);
    if (this.#unanswered) this.#socket.ask(this.#unanswered.frame, overdueMs);
  }

  #tellLag(): void {
    const ms = this.roundTrip < LAG_STEP_MS ? 0 : Math.min(this.roundTrip, MOST_TOLD_MS);
    if (this.#hello.watch || Math.abs(ms - this.#toldLag) < LAG_STEP_MS) return;
    if (this.#socket.send(lagFrame(ms))) this.#toldLag = ms;
  }

  #receive(message: ServerMessage): void {
    if (++this.#received % READ_EVERY === 0) this.#socket.send('{"type":"read"}');
    if (message.type === "state") {
      this.#apply(message);
    } else if (message.type === "refused") {
      // The copy on the spare may yet be played, so its answer is the one that counts.
      if (this.#socket.isSpareOpen && message.id === this.#unanswered?.id) return;
      this.#answer(message.id, { ok: false, code: message.code, message: message.message });
      this.emit("refused", message);
    } else {
      this.emit(message.type, message);
    }
  }

  #apply(state: State): void {
    // Whoever has no place has left, perhaps in another tab, and a reconnect must not seat them again.
    if (!hasPlace(state)) this.#hello.watch = true;
    // Nor may a reconnect undo a rename that was made in another tab.
    if (state.events.some(({ type }) => type === "renamed")) this.#hello.name = ownName(state) ?? this.#hello.name;
    this.state = state;
    this.#clock.sample(state.now);
    this.#socket.confirm();
    this.#tellLag();
    this.#answer(state.ack, { ok: true });
    this.#become("open");
    this.emit("state", state);
  }

  #answer(id: string | null | undefined, result: MoveResult): void {
    const unanswered = this.#unanswered;
    if (!unanswered || unanswered.id !== id) return;
    this.#unanswered = null;
    this.#socket.trust();
    unanswered.resolve(result);
  }

  #become(status: Status, code?: number): void {
    if (this.status === status && (code === undefined || code === this.#closeCode)) return;
    this.#closeCode = code;
    this.status = status;
    if (status === "closed") this.#answer(this.#unanswered?.id, CLOSED);
    this.emit("status", { status, code });
  }
}

const CLOSED: MoveResult = { ok: false, code: "closed", message: "The connection is closed." };

/** Whether the player has a seat, or waits for one. */
export function hasPlace({ you }: State): boolean {
  return you.seat !== null || you.waiting !== undefined;
}

function lagFrame(ms: number): string {
  return JSON.stringify({ type: "lag", ms });
}

function ownName({ seats, you }: State): string | undefined {
  return seats[you.seat ?? -1]?.name;
}

function socketUrl(tableUrl: string): string {
  const [, origin, id] = /^http(s?:\/\/[^/]+)(?:\/embed)?\/t\/([^/?#]+)/i.exec(tableUrl) ?? [];
  if (!origin) throw new TypeError(`"${tableUrl}" is not a table's address, such as https://host/t/K7Q02X9M`);
  return `ws${origin}/api/v1/tables/${id}/socket`;
}
