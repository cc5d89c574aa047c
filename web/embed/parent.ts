/** The page that frames the game, as the frame deals with it. */

import { CLOSE } from "../../worker/game/protocol/limits.ts";
import { api } from "../app/api.ts";
import { address } from "../app/router.ts";
import { ApiError } from "../client/index.ts";
import type { Session } from "../live/session.ts";
import { KEEP_MESSAGE, LOOK_MESSAGE, type Look } from "./attributes.ts";
import { BadAttribute } from "./config.ts";
import type { EmbedEvents } from "./events.ts";

const query = address.value.searchParams;

/** The browser's word comes first. Null if the page has no origin, or nothing tells it. */
const page = [location.ancestorOrigins?.[0], query.get("origin"), document.referrer].flatMap((url) => {
  try {
    return url && /^https?:\/\/[^/]/.test(url) ? new URL(url) : [];
  } catch {
    return [];
  }
})[0];
const hasOrigin = page !== undefined && query.get("origin") !== "null";

/** What keeps one site's rooms apart from another's. */
export const site = query.get("site") ?? page?.host ?? "";

/** Events hold nothing secret, so a parent that has no origin to name may still hear them. */
export function tell<Type extends keyof EmbedEvents>(type: Type, detail: EmbedEvents[Type]): void {
  if (parent !== window) parent.postMessage({ type, detail }, hasOrigin ? page.origin : "*");
}

/** Only the element is asked, and only if it has an origin to name, since this holds the player's key. */
export function askToKeep(text: string): void {
  if (hasOrigin && query.has("frame")) parent.postMessage({ type: KEEP_MESSAGE, detail: text }, page.origin);
}

export function tellError(error: unknown): void {
  const { message } = error as Error;
  const code = error instanceof ApiError ? error.code : "unavailable";
  if (error instanceof BadAttribute) tell("ciq:error", { code: "bad-attribute", message, attribute: error.attribute });
  else tell("ciq:error", { code, message, attribute: code === "bad-token" ? "token" : null });
}

/** Listens to the parent alone. */
export function onMessage(type: string, listener: (detail: unknown) => void): void {
  addEventListener("message", ({ source, origin, data }) => {
    if (source === parent && origin === (hasOrigin ? page.origin : "null") && data?.type === type)
      listener(data.detail);
  });
}

export function onLook(listener: (look: Look) => void): void {
  onMessage(LOOK_MESSAGE, (detail) => {
    const text = (name: keyof Look): string | null => {
      const value = (detail as Partial<Look> | null)?.[name];
      return typeof value === "string" ? value : null;
    };
    listener({ lang: text("lang"), theme: text("theme"), accent: text("accent") });
  });
}

/** Passes on what happens at a table. It goes by the states and not their events, so a reconnect loses none. */
export function relay({ id: table, connection }: Session): void {
  let told: { seated: boolean; round: number; match: number } | undefined;
  const documents = `${origin}/api/v1/tables/${table}`;

  connection.on("state", ({ you: { seat }, seats, round, reason, winners, ...state }) => {
    const match = state.lastMatch ?? state.match ?? 0;
    // What had ended before the frame came is no news.
    told ??= { seated: false, round: reason ? round : 0, match };
    if (seat !== null && !told.seated) tell("ciq:seated", { table, seat, name: seats[seat]?.name ?? "" });
    told.seated = seat !== null;
    if (reason && winners && round > told.round) {
      told.round = round;
      tell("ciq:round", { table, round, reason, winners, url: `${documents}/rounds/${round}` });
    }
    if (match > told.match) {
      told.match = match;
      api.getResult(table, match).then((result) => {
        // A match that was cut short has a Result in a room, and no winners.
        if (result.winners.length > 0)
          tell("ciq:match", { table, match, result, url: `${documents}/matches/${match}` });
      }, tellError);
    }
  });
  connection.on("status", ({ code }) => {
    if (code === CLOSE.removed)
      tell("ciq:error", { code: "removed", message: "The host removed this player.", attribute: null });
    if (code === CLOSE.noTable)
      tell("ciq:error", { code: "no-table", message: "There is no such table.", attribute: null });
  });
}
