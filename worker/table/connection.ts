import { LIMITS, WAITS } from "../protocol/limits.ts";
import type { ServerMessage } from "../protocol/messages.ts";
import { REFUSALS } from "../protocol/refusals.ts";
import type { Refusal } from "./core/change.ts";
import { isInLine, seatOf, type Table } from "./core/table.ts";

/**
 * - `opened`: it has not said hello.
 * - `greeted`: its hello asked for a seat, and the table has not answered yet.
 * - `watching`: it asked only to watch, or its player has lost their place.
 * - `inLine`, `seated`: its player waits for a seat, or has one.
 */
export type ConnectionState =
  { name: "opened" } | { name: "greeted" | "watching" | "inLine" | "seated"; player: string };

/** What a socket carries through hibernation. */
interface Attachment {
  state: ConnectionState;
  /** When it opened, and from hello onwards when it last sent a frame, to within `HEARD_SLACK_MS`. */
  heardAt: number;
}

/** Saving the time of every frame would cost more than handling the frame. */
const HEARD_SLACK_MS = 2_000;

/** One WebSocket to a table. */
export class Connection {
  readonly socket: WebSocket;
  #attachment: Attachment;
  #unread = 0;
  #countedAt = 0;

  constructor(socket: WebSocket, now: number) {
    this.socket = socket;
    const saved: Attachment | null = socket.deserializeAttachment();
    this.#attachment = saved ?? { state: { name: "opened" }, heardAt: now };
    if (!saved) this.#save({});
  }

  get state(): ConnectionState {
    return this.#attachment.state;
  }

  get heardAt(): number {
    return this.#attachment.heardAt;
  }

  /** The player for whom it may act. One that only watches acts for nobody, whatever its key. */
  get player(): string | null {
    const { state } = this;
    return state.name === "opened" || state.name === "watching" ? null : state.player;
  }

  get isUnseated(): boolean {
    return this.state.name === "watching" || this.state.name === "inLine";
  }

  greet(player: string, watch: boolean, now: number): void {
    this.#save({ state: { name: watch ? "watching" : "greeted", player }, heardAt: now });
  }

  /** Takes the state that fits its player's place at the table. */
  follow(table: Table): void {
    const { player } = this;
    if (player === null) return;
    const name = seatOf(table, player) !== null ? "seated" : isInLine(table, player) ? "inLine" : "watching";
    if (name !== this.state.name) this.#save({ state: { name, player } });
  }

  noteFrame(now: number): void {
    if (this.state.name !== "opened" && now - this.heardAt > HEARD_SLACK_MS) this.#save({ heardAt: now });
  }

  /** When it will have taken too long over its hello, or been silent for too long. */
  deadline(pingedAt: number): number {
    if (this.state.name === "opened") return this.heardAt + WAITS.helloMs;
    return Math.max(pingedAt, this.heardAt + HEARD_SLACK_MS) + WAITS.silenceMs;
  }

  /** Whether it has been sent too much without showing that it reads. */
  isBehind(now: number): boolean {
    const assumedRead = (Math.max(0, now - this.#countedAt) * LIMITS.assumedReadPerSecond) / 1_000;
    this.#unread = Math.max(0, this.#unread - assumedRead);
    this.#countedAt = now;
    return this.#unread > LIMITS.unreadFrames;
  }

  noteRead(): void {
    this.#unread = 0;
  }

  send(message: string | ServerMessage): void {
    this.#unread++;
    try {
      this.socket.send(typeof message === "string" ? message : JSON.stringify(message));
    } catch {
      // It is closing, and its close event will follow. The others must still be told.
    }
  }

  refuse(id: string | null, { code, message = REFUSALS[code] }: Refusal): void {
    this.send({ type: "refused", id, code, message });
  }

  #save(fields: Partial<Attachment>): void {
    this.#attachment = { ...this.#attachment, ...fields };
    this.socket.serializeAttachment(this.#attachment);
  }
}
