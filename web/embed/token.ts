/** A members' embed: getting the site's token from the page, and asking for a new one in time. */
import { batch, signal } from "@preact/signals";
import { api } from "../app/api.ts";
import { memberToken } from "../app/member.ts";
import { ApiError } from "../client/index.ts";
import { TOKEN_MESSAGE } from "./attributes.ts";
import { onMessage, tell, tellError } from "./parent.ts";

const AHEAD_MS = 60_000;
/** A site that gives no better token is asked again after this long, and then after waits that double. */
const FIRST_GAP_MS = 10_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The latest token that the server has accepted, of a member or of a reader who is signed out. `holder` says whose it is, and for which room. */
export const accepted = signal<{ token: string; holder: string } | null>(null);
/** Why there is none. */
export const refusal = signal<Error | null>(null);

let latest = "";
let timer: ReturnType<typeof setTimeout> | undefined;
let gapMs = FIRST_GAP_MS;
let askedAt = -Infinity;

function claimsOf(token: string): { sub?: unknown; exp?: unknown } {
  return JSON.parse(atob((token.split(".")[1] ?? "").replaceAll("-", "+").replaceAll("_", "/")));
}

function after(ms: number, then: () => void): void {
  clearTimeout(timer);
  timer = setTimeout(then, Math.min(ms, LONGEST_TIMER_MS));
}

function askAfter(ms: number, reason: "expiring" | "refused"): void {
  after(Math.max(ms, askedAt + FIRST_GAP_MS - performance.now()), () => {
    askedAt = performance.now();
    tell("ciq:token-needed", { reason });
    askAfter(gapMs, reason);
    gapMs *= 2;
  });
}

export function noteRefused(): void {
  askAfter(0, "refused");
}

/** The server sees a token first, since a bad one on a live socket would end the game that the old one still holds. */
async function take(token: string): Promise<void> {
  latest = token;
  try {
    const { id } = await api.openMembersRoom(token);
    if (token !== latest) return;
    const { sub, exp } = claimsOf(token);
    const member = String(sub ?? "");
    batch(() => {
      accepted.value = { token, holder: `${id} ${member}` };
      memberToken.value = member === "" ? undefined : token;
    });
    const left = Number(exp) * 1_000 - Date.now();
    gapMs = FIRST_GAP_MS;
    askAfter(Math.max(left - AHEAD_MS, left / 2), "expiring");
  } catch (error) {
    if (token !== latest) return;
    tellError(error);
    refusal.value = error as Error;
    if (error instanceof ApiError && error.code === "bad-token") return noteRefused();
    after(gapMs, () => take(token));
    gapMs *= 2;
  }
}

export function askForToken(): void {
  onMessage(TOKEN_MESSAGE, (token) => typeof token === "string" && take(token));
  tell("ciq:token-needed", { reason: "missing" });
}
