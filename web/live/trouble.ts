/** Why a table cannot be reached. A browser never says why a socket failed, so this asks over HTTP. */
import { signal } from "@preact/signals";
import { CLOSE } from "../../worker/game/protocol/limits.ts";
import { api } from "../app/api.ts";
import { ApiError, type Connection } from "../client/index.ts";

const ASK_AFTER_MS = 3_000;
/** Time for the socket to try again, since the server may only just have come back. */
const BLOCKED_AFTER_MS = 4_000;

/** Each names its words among the page's errors. */
export type Trouble = "offline" | "blocked" | "allowance" | "crowded" | "removed" | "noTable" | "badToken";

export const BY_CLOSE_CODE: Record<number, Exclude<Trouble, "blocked">> = {
  [CLOSE.badToken]: "badToken",
  [CLOSE.removed]: "removed",
  [CLOSE.noTable]: "noTable",
  [CLOSE.overLimit]: "crowded",
  [CLOSE.allowanceSpent]: "allowance",
};

export class TroubleFinder {
  /** Null while all is well. */
  readonly trouble = signal<Trouble | null>(null);
  readonly #table: string;
  readonly #connection: Connection;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(table: string, connection: Connection) {
    this.#table = table;
    this.#connection = connection;
    this.#after(ASK_AFTER_MS, () => this.#ask());
    connection.on("status", ({ status, code = 0 }) => {
      clearTimeout(this.#timer);
      const known = BY_CLOSE_CODE[code];
      this.trouble.value = status === "open" ? null : (known ?? "offline");
      if (status === "reconnecting" && !known) this.#after(ASK_AFTER_MS, () => this.#ask());
    });
  }

  async #ask(): Promise<void> {
    const error = await api.getTable(this.#table).then(
      () => null,
      (error: unknown) => error,
    );
    const connection = this.#connection;
    if (connection.status === "open" || connection.status === "closed") return;
    if (error instanceof ApiError && error.code === "allowance-spent") {
      // Cloudflare turns every socket away until the day is over. The page makes a new connection after a long wait.
      connection.close();
      this.trouble.value = "allowance";
    } else if (error === null && connection.state === null) {
      this.#after(BLOCKED_AFTER_MS, () => {
        this.trouble.value = "blocked";
      });
    }
  }

  #after(ms: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, ms);
  }
}
