/** The checks that a frame must pass before a table or a room acts on it. */
import { CLOSE } from "../protocol/limits.ts";
import { type Request, type RequestOf, readFrame } from "../protocol/requests.ts";
import type { Connection } from "./connection.ts";
import type { RateLimits } from "./rate-limits.ts";

type Close = (code: number, reason: string) => void;

export interface Admitted {
  /** The id of its move, if it is one. */
  id: string | null;
  request: Exclude<Request, { type: "read" }>;
}

/** Null if the frame has been dealt with: refused, or its socket closed. */
export function admitFrame(
  connection: Connection,
  data: string | ArrayBuffer,
  limits: RateLimits,
  close: Close,
): Admitted | null {
  const now = Date.now();
  connection.noteFrame(now);
  const rate = limits.frame(connection, now);
  if (rate === "flooding" || connection.isBehind(now)) {
    if (rate === "flooding") close(CLOSE.overLimit, "Too many frames");
    else close(CLOSE.silent, "Too many frames unread");
    return null;
  }

  const frame = readFrame(data);
  const { id } = frame;
  if (rate === "over" || !frame.ok) {
    connection.refuse(
      id,
      frame.ok || rate === "over" ? { code: "rate-limited" } : { code: "bad-frame", message: frame.message },
    );
    return null;
  }
  const request = frame.value;
  if (request.type === "read" || request.type === "move") connection.noteRead();
  return request.type === "read" ? null : { id, request };
}

/** What a hello amounts to, once its key has been turned into a player. */
export type Greeting = Omit<RequestOf<"hello">, "type" | "key" | "watch"> & { player: string; watch: boolean };

/** Null if the hello has been refused, or its socket closed. A new name is dropped if names are coming too fast. */
export function admitHello(connection: Connection, hello: Greeting, limits: RateLimits, close: Close): Greeting | null {
  const { state } = connection;
  const { player, name, watch } = hello;
  const now = Date.now();
  if (state.name !== "opened" && state.player !== player) {
    connection.refuse(null, { code: "bad-frame", message: "key: this socket has said hello with another key" });
    return null;
  }
  if (!watch && !limits.allowsArrival(player, now)) {
    if (state.name === "opened") close(CLOSE.overLimit, "Too many hellos");
    else connection.refuse(null, { code: "rate-limited" });
    return null;
  }
  return name === undefined || limits.allowsName(player, name, now) ? hello : { ...hello, name: undefined };
}
