/** The events of `<ciq-table>`. Published as `ciq-live/embed`: importing it types `addEventListener`. */
import type { EndReason } from "../../worker/game/engine/index.ts";
import type { Result } from "../../worker/game/protocol/documents.ts";

export type { CiqTableAttributes } from "./jsx.js";

export interface EmbedEvents {
  /** The frame is showing. `table` is null for quick play, which has none until Play is pressed, and for the daily puzzle. */
  "ciq:ready": { table: string | null };
  "ciq:seated": { table: string; seat: number; name: string };
  /** `url` is the address of the round's Record. */
  "ciq:round": { table: string; round: number; reason: EndReason; winners: number[]; url: string };
  /** `url` is the Result's address, from which a server can confirm it. */
  "ciq:match": { table: string; match: number; result: Result; url: string };
  /** The daily puzzle of `date` has been solved, at the last of so many `tries`. */
  "ciq:solved": { date: string; tries: number; hints: number; streak: number };
  /** Set the element's `token` to a new one. Only a bare frame says `missing`: the element answers that itself. */
  "ciq:token-needed": { reason: "missing" | "expiring" | "refused" };
  /** `attribute` names the attribute at fault, if one is. */
  "ciq:error": { code: string; message: string; attribute: string | null };
}

export const EMBED_EVENTS = [
  "ciq:ready",
  "ciq:seated",
  "ciq:round",
  "ciq:match",
  "ciq:error",
  "ciq:solved",
  "ciq:token-needed",
] as const;

type CustomEvents = { [Type in keyof EmbedEvents]: CustomEvent<EmbedEvents[Type]> };

export interface CiqTableElement extends HTMLElement {
  /** The same as the attribute. */
  token: string | null;
}

declare global {
  interface HTMLElementTagNameMap {
    "ciq-table": CiqTableElement;
  }
  interface GlobalEventHandlersEventMap extends CustomEvents {}
}
