import { CLOSE, msUntilAllowanceRenews } from "../../worker/game/protocol/limits.ts";

/** As much of a WebSocket as we use, which the browser's and the `ws` package's both have. */
export interface Socket {
  send(text: string): void;
  close(code?: number): void;
  addEventListener(type: "open" | "error", listener: () => void): void;
  addEventListener(type: "message", listener: (event: { data: unknown }) => void): void;
  addEventListener(type: "close", listener: (event: { code: number }) => void): void;
}

export type SocketClass = new (url: string) => Socket;

interface SocketListener {
  opened(): void;
  received(text: string): void;
  measured(roundTripMs: number): void;
  /** `final` if it will not try again. */
  dropped(code: number, final: boolean): void;
}

const PING_EVERY_MS = 3_000;
const REPLY_WITHIN_MS = 4_000;
/** Each try that runs out of time gets the next of these, since trying again only burdens a server that is slow. */
const CONNECT_WITHIN_MS = [10_000, 20_000, 30_000];
const FIRST_BACK_OFF_MS = 500;
const MAX_BACK_OFF_MS = 15_000;
const WITHIN_GRACE_MS = 5_000;
const ALLOWANCE_BACK_OFF_MS = 300_000;
/** About ten minutes' worth. */
const HIDDEN_TRIES = 60;
const FINAL_CODES: number[] = [CLOSE.noHello, CLOSE.badToken, CLOSE.removed, CLOSE.noTable];
const WAKE_EVENTS = ["online", "visibilitychange", "pageshow"];
/** In Node there is no page, and these events never come. */
const page = globalThis as Partial<EventTarget> & { document?: { hidden: boolean } };
const NORMAL = 1000;
const ABNORMAL = 1006;

/** The wait while the server's daily allowance is spent. It ends at 00:00 UTC, so that everyone is back within the grace. */
export function allowanceWaitMs(): number {
  return Math.min(ALLOWANCE_BACK_OFF_MS, msUntilAllowanceRenews(Date.now()));
}

/** A WebSocket that notices when it is dead, and reconnects. It queues nothing, so nothing stale is ever sent. */
export class ReconnectingSocket {
  readonly #open: () => Socket;
  readonly #listener: SocketListener;
  #socket: Socket | null = null;
  #ready = false;
  #failures = 0;
  #slowTries = 0;
  readonly #patience: number;
  #pingedAt: number | null = null;
  /** The one thing that is next: a retry, a ping, or giving up on a reply. */
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `patience` multiplies the time between pings, and the wait for a pong. */
  constructor(open: () => Socket, listener: SocketListener, patience = 1) {
    this.#patience = patience;
    this.#open = open;
    this.#listener = listener;
    this.#connect();
    for (const type of WAKE_EVENTS) page.addEventListener?.(type, this.#check);
  }

  send(text: string): boolean {
    if (this.#ready) this.#socket?.send(text);
    return this.#ready;
  }

  /** The far end has proved itself, so the next failure is retried at once. */
  confirm(): void {
    this.#failures = this.#slowTries = 0;
  }

  close(): void {
    for (const type of WAKE_EVENTS) page.removeEventListener?.(type, this.#check);
    this.#abandon();
  }

  readonly #check = (): void => {
    if (!this.#socket) this.#connect();
    else if (this.#ready) this.#ping();
  };

  #connect(): void {
    const socket = this.#open();
    this.#socket = socket;
    this.#after(CONNECT_WITHIN_MS[this.#slowTries] as number, () => {
      this.#slowTries = Math.min(this.#slowTries + 1, CONNECT_WITHIN_MS.length - 1);
      this.#drop(ABNORMAL);
    });
    // An abandoned socket may still have events to come.
    const current = (): boolean => this.#socket === socket;
    socket.addEventListener("error", () => {});
    socket.addEventListener("close", ({ code }) => current() && this.#drop(code));
    socket.addEventListener("message", ({ data }) => current() && this.#receive(String(data)));
    socket.addEventListener("open", () => {
      if (!current()) return;
      this.#ready = true;
      this.#listener.opened();
      this.#ping();
    });
  }

  #receive(text: string): void {
    if (text !== "pong") {
      this.#listener.received(text);
    } else if (this.#pingedAt !== null) {
      this.#listener.measured(performance.now() - this.#pingedAt);
      this.#pingedAt = null;
      this.#after(PING_EVERY_MS * this.#patience, () => this.#ping());
    }
  }

  /** The wait runs from the ping, not from the last frame, so a throttled background tab is slow but never wrong. */
  #ping(): void {
    if (this.#pingedAt !== null) return;
    this.#pingedAt = performance.now();
    this.send("ping");
    this.#after(REPLY_WITHIN_MS * this.#patience, () => this.#drop(ABNORMAL));
  }

  #drop(code: number): void {
    const final = FINAL_CODES.includes(code);
    if (final) {
      this.close();
    } else {
      // The table may have heard this socket's hello, and then keeps the seat only for the short grace.
      const longest = this.#ready && code === ABNORMAL ? WITHIN_GRACE_MS : Infinity;
      this.#abandon();
      const wait = Math.min(longest, this.#backOff(code));
      // A tab that nobody looks at gives up until somebody does.
      if (!page.document?.hidden || this.#failures < HIDDEN_TRIES) this.#after(wait, () => this.#connect());
    }
    this.#listener.dropped(code, final);
  }

  #backOff(code: number): number {
    if (code === CLOSE.overLimit) this.#failures = Math.max(this.#failures, 3);
    const ceiling = Math.min(MAX_BACK_OFF_MS, FIRST_BACK_OFF_MS * 2 ** (this.#failures - 1));
    const wait = this.#failures++ === 0 ? 0 : (ceiling * (1 + Math.random())) / 2;
    return code === CLOSE.allowanceSpent ? wait + allowanceWaitMs() : wait;
  }

  #abandon(): void {
    const socket = this.#socket;
    clearTimeout(this.#timer);
    this.#socket = this.#pingedAt = null;
    this.#ready = false;
    socket?.close(NORMAL);
  }

  #after(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
