/** A members' embed: getting the site's token from the page, and asking for a new one in time. */
import { batch, signal } from "@preact/signals";
import { memberToken } from "../app/member.ts";
import { TOKEN_MESSAGE } from "./attributes.ts";
import { onMessage, tell } from "./parent.ts";

const AHEAD_MS = 60_000;
/** A site that answers with a token that is no better is not asked any faster than this. */
const LEAST_GAP_MS = 10_000;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** The latest token, of a member or of a reader who is signed out. Null until the first has come. */
export const siteToken = signal<string | null>(null);
/** Whom it is for, and in which room. If that changes, the frame starts afresh. */
export const holder = signal("");

let timer: ReturnType<typeof setTimeout> | undefined;
let askedAt = -Infinity;

/** Unverified, and so only for the page's own use. The server says what is wrong with one that cannot be read. */
function claimsOf(token: string): Record<string, unknown> {
  try {
    return { ...JSON.parse(atob((token.split(".")[1] ?? "").replaceAll("-", "+").replaceAll("_", "/"))) };
  } catch {
    return {};
  }
}

function askAfter(ms: number, reason: "expiring" | "refused"): void {
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      askedAt = performance.now();
      tell("ciq:token-needed", { reason });
    },
    Math.min(Math.max(ms, askedAt + LEAST_GAP_MS - performance.now()), LONGEST_TIMER_MS),
  );
}

export function noteRefused(): void {
  askAfter(0, "refused");
}

function take(token: unknown): void {
  if (typeof token !== "string") return;
  const { iss, sub, room, options, exp } = claimsOf(token);
  const isMember = (sub ?? "") !== "";
  batch(() => {
    holder.value = JSON.stringify([iss, isMember && String(sub), room, options]);
    siteToken.value = token;
    memberToken.value = isMember ? token : undefined;
  });
  const left = Number(exp) * 1_000 - Date.now();
  if (!Number.isNaN(left)) askAfter(Math.max(left - AHEAD_MS, left / 2), "expiring");
}

export function askForToken(): void {
  onMessage(TOKEN_MESSAGE, take);
  tell("ciq:token-needed", { reason: "missing" });
}
