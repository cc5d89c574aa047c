import { signal } from "@preact/signals";
import { api, isNotFound } from "../app/api.ts";
import { identity } from "../app/identity.ts";
import { forgetSeat, type KeptSeat, keptSeats } from "../app/kept-seats.ts";
import { memberToken, signInSite } from "../app/member.ts";
import { remember } from "../app/storage.ts";
import { hasPlace } from "../client/connection.ts";
import type { RoomState, Standings, State, Status } from "../client/index.ts";
import { RoomConnection } from "../client/room-connection.ts";
import type { Session } from "../live/session.ts";
import { BY_CLOSE_CODE, type Trouble } from "../live/trouble.ts";

/** How long a room may say nothing before the page goes to a table by itself. */
const SILENT_ROOM_MS = 6_000;

export type RoomTrouble = Exclude<Trouble, "blocked"> | "full";

export function keptSeatIn(room: string): KeptSeat | undefined {
  return keptSeats().find((seat) => seat.room === room);
}

/** Under this name a tab remembers that its player is asking for seats, so that a reload goes on doing so. */
export function askingName(room: string): string {
  return `asking.${room}`;
}

/** The page's stay in a room or a tournament: its Standings, and the table that the player is at. */
export class Visit {
  readonly id: string;
  readonly standings = signal<(Standings & Partial<RoomState>) | null>(null);
  readonly table = signal<{ id: string; watch: boolean } | null>(null);
  readonly asking = signal(false);
  readonly trouble = signal<RoomTrouble | null>(null);
  readonly #name: string | undefined;
  #connection: RoomConnection;
  #status: Status = "connecting";
  /** The server's time less the page's. */
  #skew = 0;
  #askedAt = 0;
  #isSeated = false;
  #fallback: ReturnType<typeof setTimeout> | undefined;

  /** `name` is in place of the one that the browser remembers. */
  constructor(id: string, play: boolean, name?: string) {
    this.id = id;
    this.#name = name;
    this.#connection = this.#connect();
    if (play) this.play();
  }

  /** The server's time. */
  now(): number {
    return Date.now() + this.#skew;
  }

  play(): void {
    this.#setAsking(true);
    this.#askedAt = Date.now();
    if (this.trouble.value === "full") this.trouble.value = null;
    this.#connection.ask({ watch: false, name: this.#name ?? identity().name });
    // Tables play on while their room is down, and can say more of why a socket fails.
    const table = keptSeatIn(this.id)?.table ?? (this.id?.length === 9 ? null : this.id);
    this.#fallback = setTimeout(
      () => table && this.#status !== "open" && !this.table.value && this.goTo(table),
      SILENT_ROOM_MS,
    );
  }

  /** A member has a new token. */
  renew(token: string): void {
    if (this.#status !== "closed") {
      this.#connection.renew(token);
      return;
    }
    this.#connection = this.#connect();
    if (this.asking.value) this.play();
  }

  /** What a table asks for when it sends the player elsewhere. */
  moveTo(id: string): void {
    if (signInSite(this.standings.value ?? {})) this.stop();
    else if (!(id?.length === 9)) this.goTo(id);
    else if (!this.asking.value) this.play();
  }

  /** Stops asking for seats, and shows the room's own page. */
  stop(): void {
    clearTimeout(this.#fallback);
    this.#setAsking(false);
    this.#connection.ask({ watch: true });
    this.leaveTable();
  }

  goTo(id: string, watch = false): void {
    const shown = this.table.peek();
    if (shown?.id === id && shown.watch === watch) return;
    this.#isSeated = false;
    this.table.value = { id, watch };
  }

  leaveTable(): void {
    this.#isSeated = false;
    this.table.value = null;
  }

  /** Follows the table that is on show. In a tournament its player comes back here once it has no more use for them. */
  follow({ id, connection }: Session): void {
    let wasCovered = false;
    connection.on("state", (state: State) => {
      this.#isSeated = state.you.seat !== null;
      if (hasPlace(state)) wasCovered = state.seats[state.you.seat ?? -1]?.covered === true;
      const isClosed = state.events.some(({ type }) => type === "closed");
      if (!(this.id?.length === 9) || hasPlace(state) || (this.table.peek()?.watch && !isClosed)) return;
      // A closed table goes on showing who sat there.
      forgetSeat(id);
      // Someone whom a bot had to play for would only spoil their next table.
      if (wasCovered) this.stop();
      else this.leaveTable();
    });
  }

  /**
   * Shows an organiser's command as done at once, since the socket may be a while in bringing the same. If the socket has
   * spoken meanwhile, its word stands: it may be the later, and the last.
   */
  async organise(call: () => Promise<Standings>): Promise<void> {
    const before = this.standings.peek();
    const answer = await call();
    if (this.standings.peek() === before) this.standings.value = { ...before, ...answer };
  }

  close(): void {
    clearTimeout(this.#fallback);
    this.#connection.close();
  }

  #connect(): RoomConnection {
    this.#status = "connecting";
    const connection = new RoomConnection(`${origin}/r/${this.id}`, {
      key: identity().key,
      watch: true,
      token: memberToken.peek(),
    });
    connection.on("room", (state) => this.#receive(state));
    connection.on("seat", ({ id }) => {
      // Someone who is seated in a room is moved only by the table's offer, which they can turn down.
      if (this.asking.value && (!this.#isSeated || this.id?.length === 9)) this.goTo(id);
    });
    connection.on("refused", ({ code }) => {
      if (code !== "room-full") return;
      this.stop();
      this.trouble.value = "full";
    });
    connection.on("status", ({ status, code = 0 }) => {
      this.#status = status;
      if (this.trouble.value !== "full")
        this.trouble.value = status === "open" ? null : (BY_CLOSE_CODE[code] ?? "offline");
      if (status === "reconnecting" && !this.standings.value) void this.#fetch();
    });
    return connection;
  }

  #setAsking(asking: boolean): void {
    this.asking.value = asking;
    remember(askingName(this.id), asking || null, "sessionStorage");
    if (this.id?.length === 9) remember("code", this.id, "sessionStorage");
  }

  #receive(state: RoomState): void {
    this.#skew = state.now - Date.now();
    this.standings.value = state;
    // Standings that were sent before the room heard the player ask say that they are not playing too.
    const hasGivenUp = !state.playing && !this.table.value && Date.now() - this.#askedAt > SILENT_ROOM_MS;
    if (this.asking.value && (hasGivenUp || signInSite(state))) this.stop();
  }

  /** Without the socket, the page can still show the Standings as they are now. */
  async #fetch(): Promise<void> {
    try {
      const standings = await api.getStandings(this.id);
      this.standings.value ??= standings;
    } catch (error) {
      if (isNotFound(error)) this.trouble.value = "noTable";
    }
  }
}
