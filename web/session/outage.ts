/** Whether the server can be used just now, as its latest answers show. A browser's own word on that is not to be trusted. */

import { signal } from "@preact/signals";
import { ApiError } from "../client/index.ts";
import { allowanceWaitMs } from "../client/reconnecting-socket.ts";

export const outage = signal<"offline" | "allowance" | null>(null);

let allowanceTimer: ReturnType<typeof setTimeout> | undefined;

/** Gives the request's own answer or error, and notes what that shows. */
export async function noted<T>(request: Promise<T>): Promise<T> {
  try {
    const answer = await request;
    // A server that may write no more rows today can still read them.
    if (outage.peek() === "offline") outage.value = null;
    return answer;
  } catch (error) {
    const code = error instanceof ApiError ? error.code : "unavailable";
    if (code === "unavailable") outage.value = "offline";
    if (code === "allowance-spent") {
      outage.value = "allowance";
      clearTimeout(allowanceTimer);
      allowanceTimer = setTimeout(() => (outage.value = null), allowanceWaitMs());
    }
    throw error;
  }
}
