import { ApiError } from "../../client/index.ts";
import type { EmbedEvents } from "../../element/events.ts";
import { BadAttribute } from "./config.ts";

function pageAt(url: string | null | undefined): URL | [] {
  try {
    return url && /^https?:\/\/[^/]/.test(url) ? new URL(url) : [];
  } catch {
    return [];
  }
}

/** The page that frames the game, as the frame deals with it. */
export class Parent {
  /** What keeps one site's rooms apart from another's. */
  readonly site: string;
  /** Which of its embeds this is, from 0. The element says so, since `parent` does not list a frame in a shadow tree. */
  readonly frame: number;
  /** Null if it has none, or nothing tells it. */
  readonly origin: string | null;
  readonly hasElement: boolean;

  constructor(query: URLSearchParams) {
    // The browser's word comes first.
    const [page] = [location.ancestorOrigins?.[0], query.get("origin"), document.referrer].flatMap(pageAt);
    const siblings = Array.from({ length: parent.length }, (_, index) => parent[index]);
    this.site = query.get("site") ?? page?.host ?? "";
    this.frame = Number(query.get("frame") ?? siblings.indexOf(window));
    this.hasElement = query.has("frame") && parent !== window;
    // The element sandboxes nothing, so a frame of its that has no origin is in a page that has none.
    const isSandboxed = window.origin === "null" && (this.hasElement || location.ancestorOrigins?.[0] === "null");
    this.origin = page && query.get("origin") !== "null" && !isSandboxed ? page.origin : null;
  }

  /** Events hold nothing secret, so a parent that has no origin to name may still hear them. */
  tell<Type extends keyof EmbedEvents>(type: Type, detail: EmbedEvents[Type]): void {
    if (parent !== window) parent.postMessage({ type, detail }, this.origin ?? "*");
  }

  tellError(error: unknown): void {
    const { message } = error as Error;
    const code = error instanceof ApiError ? error.code : "unavailable";
    if (error instanceof BadAttribute)
      this.tell("ciq:error", { code: "bad-attribute", message, attribute: error.attribute });
    else this.tell("ciq:error", { code, message, attribute: code === "bad-token" ? "token" : null });
  }

  /** Only the element is asked, and only if it has an origin to name, since this holds the player's key. */
  askToKeep(type: string, text: string): void {
    if (this.origin && this.hasElement) parent.postMessage({ type, detail: text }, this.origin);
  }

  /** Listens to the parent alone. */
  on(type: string, listener: (detail: unknown) => void): void {
    addEventListener("message", ({ source, origin, data }) => {
      if (source === parent && origin === (this.origin ?? "null") && data?.type === type) listener(data.detail);
    });
  }
}
