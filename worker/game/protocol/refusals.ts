import type { RefusalCode } from "./vocabulary.ts";

export interface Refusal {
  code: RefusalCode;
  /** In place of the code's usual words. */
  message?: string;
}

/** Each refusal in plain English: the `message` on the wire, and the English page's words. */
export const REFUSALS: Record<RefusalCode, string> = {
  "game-over": "The round is over.",
  "bad-move": "That is no move: an attack needs cards, and a sabotage exactly two.",
  "bad-target": "The target must be another player's seat.",
  "not-your-turn": "It is not your turn.",
  busy: "Your last shipment is still waiting for an answer.",
  resting: "You are resting after your last move.",
  locked: "Your port is locked while cargo comes in.",
  claimed: "Another player has the next attack on that port.",
  "no-window": "Nothing is waiting for that answer from you.",
  "not-in-hand": "That card is not in your hand.",
  "wrong-suit": "A new worker must share the old worker's suit.",
  "nothing-to-draw": "You have nothing left to draw.",
  "must-draw": "You can pass only when you have nothing to draw.",
  "no-worker": "That port has no worker to sabotage.",
  "illegal-lead": "The first card must not be above the port's limit.",
  "no-match": "Each card must match the one before it, in suit or rank.",
  "smuggle-not-last": "Nothing may follow a smuggled card.",
  "not-a-picture": "Firing needs a picture card: J, Q, K or A.",
  "too-many": "That is more cards than you owe.",
  "last-card-must-ship": "Your last card must leave by shipment.",
  stale: "That move was for an earlier round or window.",
  "bad-frame": "The table could not read that message.",
  "not-seated": "You have no seat at this table.",
  "not-host": "Only the host can do that.",
  "not-playing": "The match has not started.",
  "too-few": "There are too few players here to start.",
  "rate-limited": "Too many messages at once. Slow down.",
  "in-match": "That has to wait until the match is over.",
  "table-full": "Every seat is taken.",
  "bad-options": "Those options do not fit this table.",
  "name-fixed": "Your name cannot be changed here.",
  "room-full": "This room is full.",
  "bad-token": "Your sign-in was not accepted. Reload the page.",
  internal: "The table hit an error, and nothing changed. Try again.",
};
