import { type Card, highestFirst } from "./cards.ts";
import type { EndReason } from "./events.ts";
import type { Action, Answer } from "./moves.ts";
import type { Rules } from "./pace.ts";
import type { Piles } from "./position.ts";

export interface Claim {
  by: number;
  /** Null while the holder's window is open. */
  until: number | null;
}

export interface Timers {
  readyAt: number;
  lockedUntil: number;
  claim: Claim | null;
}

export type Port = Piles & Timers;

/** A shipment from `from` to `to` that waits: for the target to fire, or for the shipper to pick. */
export type Window =
  | { kind: "fire"; from: number; to: number; cards: Card[]; until: number }
  | { kind: "pick"; from: number; to: number; owed: number; until: number };

export interface Armed {
  seat: number;
  move: Action;
}

export interface Outcome {
  reason: EndReason;
  winners: number[];
}

/** A round in play. It is plain JSON, and no function of the engine changes the one it is given. */
export interface Round {
  rules: Rules;
  /** The instant of the last change. */
  at: number;
  stock: Card[];
  seats: Port[];
  /** Oldest first. */
  windows: Window[];
  /** In the order they were armed. */
  armed: Armed[];
  turn: number | null;
  /** Null in real time, and while the turn waits on a window. */
  turnUntil: number | null;
  /** The round's clock; null in turns mode. */
  endsAt: number | null;
  actions: number;
  shipped: boolean;
  /** The seats that have passed since the last other action. */
  passed: number[];
  outcome: Outcome | null;
}

/** The seat that a window waits for. */
export function answererOf(window: Window): number {
  return window.kind === "fire" ? window.to : window.from;
}

export function windowFor<K extends Window["kind"]>(
  windows: readonly Window[],
  seat: number,
  kind: K,
): Extract<Window, { kind: K }> | undefined {
  return windows.find(
    (window): window is Extract<Window, { kind: K }> => window.kind === kind && answererOf(window) === seat,
  );
}

/** The open window that a seat's answer is meant for. */
export function windowAnswered(windows: readonly Window[], seat: number, { type }: Answer): Window | undefined {
  return windowFor(windows, seat, type === "pick" ? "pick" : "fire");
}

/** What silence says to a window. */
export function silentAnswer(window: Window, hand: readonly Card[]): Answer {
  return window.kind === "fire"
    ? { type: "accept" }
    : { type: "pick", cards: highestFirst(hand).slice(0, window.owed) };
}

/** Whether a seat's own shipment waits on a window. */
export function isBusy(windows: readonly Window[], seat: number): boolean {
  return windows.some((window) => window.from === seat);
}
