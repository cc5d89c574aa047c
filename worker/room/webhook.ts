/** Posts each finished match of a members' room to its site, by Standard Webhooks, until the site has taken it. */

import { Webhook } from "standardwebhooks";
import { readSites, type Site } from "../config/sites.ts";
import type { MatchEnded, NumberedResult } from "../game/protocol/documents.ts";
import type { RoomRef } from "../game/table/reports.ts";
import { logFailure } from "../platform/log.ts";
import { MOST_TRIES, type Post, waitAfter } from "./core/posts.ts";

const LONGEST_ANSWER_MS = 30_000;
/** An object may have six requests open at once. */
const MOST_AT_ONCE = 4;

export class WebhookSender {
  readonly #sites: unknown;
  #open = 0;

  constructor(sites: unknown) {
    this.#sites = sites;
  }

  get freePosts(): number {
    return MOST_AT_ONCE - this.#open;
  }

  /** Tells whether the match is done with: taken, given up, or not wanted. */
  async post(room: RoomRef, { n, tries }: Post, numbered: NumberedResult | null): Promise<boolean> {
    const sites = readSites(this.#sites);
    // A site that is missing may only have been left out by mistake, so its matches are kept.
    const webhook = sites.ok ? sites.value.get(room.site ?? "")?.webhook : undefined;
    if (!numbered || webhook === null) return true;
    this.#open++;
    const cause = webhook
      ? await send(webhook, room.id, numbered, Math.min(waitAfter(tries), LONGEST_ANSWER_MS))
      : `SITES ${sites.ok ? "does not list the site" : "is wrong"}`;
    this.#open--;
    const isLast = tries >= MOST_TRIES;
    if (cause) logFailure("webhook", { site: room.site, room: room.id, n, tries, cause, givenUp: isLast });
    return cause === null || isLast;
  }
}

/** Gives the cause of a failure, in words of our own: the runtime's could quote the address, which may hold a secret. */
async function send(
  { url, secrets }: NonNullable<Site["webhook"]>,
  room: string,
  numbered: NumberedResult,
  patienceMs: number,
): Promise<string | null> {
  const { endedAt } = numbered.result;
  const message: MatchEnded = {
    type: "match.ended",
    timestamp: new Date(endedAt).toISOString(),
    data: { room, ...numbered },
  };
  const body = JSON.stringify(message);
  // A room that has expired numbers its Results from 1 again.
  const id = `msg_${room}_${numbered.n}_${endedAt}`;
  const sentAt = Date.now();
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), patienceMs);
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: {
        "Content-Type": "application/json",
        "User-Agent": "ciq-live",
        "webhook-id": id,
        "webhook-timestamp": String(Math.floor(sentAt / 1_000)),
        "webhook-signature": secrets.map((secret) => new Webhook(secret).sign(id, new Date(sentAt), body)).join(" "),
      },
      body,
      redirect: "manual",
      signal: patience.signal,
    });
    await response.body?.cancel();
    const isRedirect = response.status >= 300 && response.status < 400;
    return response.ok ? null : `HTTP ${response.status}${isRedirect ? ", a redirect, which is not followed" : ""}`;
  } catch {
    return patience.signal.aborted
      ? `no answer in ${patienceMs / 1_000} s`
      : "no connection: check the address, its DNS and its certificate";
  } finally {
    clearTimeout(timer);
  }
}
