import type { Link } from "../game/protocol/documents.ts";
import { LIMITS } from "../game/protocol/limits.ts";
import type { RoomMessage, ServerMessage } from "../game/protocol/messages.ts";
import { REFUSALS, type Refusal } from "../game/protocol/refusals.ts";
import { WAITS } from "../game/protocol/waits.ts";

/**
 * - `opened`: it has not said hello.
 * - `greeted`: its hello asked for a seat. At a table that lasts only until the table answers.
 * - `watching`: it asked only to watch, or its player has lost their place.
 * - `inLine`, `seated`: its player waits for a seat, or has one.
 */
type ConnectionState = { name: "opened" } | { name: "greeted" | "watching" | "inLine" | "seated"; player: string };

/** What a socket carries through hibernation. */
interface Attachment<Note> {
  state: ConnectionState;
  /** When it opened, and from hello onwards when it last sent a frame, to within `HEARD_SLACK_MS`. */
  heardAt: number;
  /** The address of the page that it belongs to, with the site's origin as its visitor knows it. */
  page: string;
  /** The same for sockets from one address. There is none at a table, or with the limits off. */
  source?: string | undefined;
  /** The round trip that its client has told of. */
  lag?: number;
  /** The id of the first move that it sent, which may be one that an older socket failed to deliver. */
  firstMove?: string;
  note?: Note | undefined;
}

export const SOURCE_HEADER = "CIQ-Source";

/** Saving the time of every frame would cost more than handling the frame. */
const HEARD_SLACK_MS = 2_000;

/** One WebSocket to a table or a room. `Note` is anything else that its object keeps with it. */
export class Connection<Note = unknown> {
  readonly socket: WebSocket;
  #attachment: Attachment<Note>;
  #unread = 0;
  #countedAt = 0;

  constructor(socket: WebSocket, now: number, upgrade?: Request) {
    this.socket = socket;
    const saved: Attachment<Note> | null = socket.deserializeAttachment();
    const source = upgrade?.headers.get(SOURCE_HEADER) ?? undefined;
    this.#attachment = saved ?? { state: { name: "opened" }, heardAt: now, page: upgrade?.url ?? "", source };
    if (!saved) this.#save({});
  }

  get state(): ConnectionState {
    return this.#attachment.state;
  }

  get heardAt(): number {
    return this.#attachment.heardAt;
  }

  get page(): string {
    return this.#attachment.page;
  }

  get source(): string | undefined {
    return this.#attachment.source;
  }

  get lag(): number | undefined {
    return this.#attachment.lag;
  }

  set lag(lag: number) {
    this.#save({ lag });
  }

  get firstMove(): string | undefined {
    return this.#attachment.firstMove;
  }

  noteMove(id: string): void {
    if (this.firstMove === undefined) this.#save({ firstMove: id });
  }

  get note(): Note | undefined {
    return this.#attachment.note;
  }

  set note(note: Note | undefined) {
    this.#save({ note });
  }

  /** The link to a table, for its visitor. */
  linkTo(id: string): Link {
    return { id, url: new URL(`/t/${id}`, this.page).href };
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

  /** One that only watches stays so until its next hello. */
  become(name: "watching" | "inLine" | "seated"): void {
    const { player } = this;
    if (player !== null && name !== this.state.name) this.#save({ state: { name, player } });
  }

  noteFrame(now: number): void {
    if (this.state.name !== "opened" && now - this.heardAt > HEARD_SLACK_MS) this.#save({ heardAt: now });
  }

  /** When it will have taken too long over its hello, or been silent for too long. */
  deadline(pingedAt: number, helloMs: number): number {
    if (this.state.name === "opened") return this.heardAt + helloMs;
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

  send(message: string | ServerMessage | RoomMessage): void {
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

  #save(fields: Partial<Attachment<Note>>): void {
    this.#attachment = { ...this.#attachment, ...fields };
    this.socket.serializeAttachment(this.#attachment);
  }
}
