/** The table core: (table, input, now) -> changes. It has no clock, socket or storage of its own. */
import type { Random } from "../../engine/index.ts";
import type { Setup } from "../../protocol/options.ts";
import { scheduleBots } from "./bot-seats.ts";
import { beginChange, type Change, type Refusal } from "./change.ts";
import { type Command, runCommand } from "./commands.ts";
import { uncoverIfAlone } from "./cover.ts";
import { nextDeadline } from "./deadlines.ts";
import { seatOptionBots } from "./match.ts";
import { isRepeat } from "./moves.ts";
import { anyoneMissing, arrive, markMissing } from "./presence.ts";
import { emptyTable, type RoomName, type Table } from "./table.ts";

/** What has happened to a table. */
export type Cause =
  /** Only time has passed, or a socket has closed. */
  | { type: "tick" }
  /** A watcher has come or gone. */
  | { type: "visit" }
  | { type: "hello"; player: string; name?: string | undefined }
  | { type: "command"; player: string; command: Command };

export interface Input {
  cause: Cause;
  /** The players who have a socket that is not only watching. */
  connected: ReadonlySet<string>;
  /** The same at the moment that the table was read from storage, if this is its first step since. */
  connectedAtLoad?: ReadonlySet<string> | undefined;
}

export interface Step {
  /** The table after every change. It is the very object passed in if there is nothing to store. */
  table: Table;
  changes: Change[];
  /** The change that the cause itself made, if it made one. */
  reply: Change | null;
  refusal: Refusal | null;
  /** When the table next changes by itself, or `Infinity`. */
  dueAt: number;
}

export function createTable(id: string, setup: Setup, room: RoomName | null, now: number, random: Random): Table {
  const change = beginChange(emptyTable(id, setup, room, now), now, random);
  seatOptionBots(change);
  return change.table;
}

/** Passes every deadline up to `clock`, each as of its own instant, then takes the input, then what follows at once. */
export function step(table: Table, input: Input, clock: number, random: Random): Step {
  const { cause, connected, connectedAtLoad } = input;
  const now = Math.max(clock, table.at);
  const result: Step = { table, changes: [], reply: null, refusal: null, dueAt: Infinity };

  const apply = (at: number, edit: (change: Change) => Refusal | null | undefined): Change | null => {
    const change = beginChange(result.table, at, random);
    const refusal = edit(change);
    if (refusal) {
      result.refusal = refusal;
      return null;
    }
    uncoverIfAlone(change);
    scheduleBots(change);
    if (change.events.length > 0) change.table.seq++;
    result.table = change.table;
    result.changes.push(change);
    return change;
  };
  const passDeadlines = (): void => {
    let due = nextDeadline(result.table);
    for (; due.at <= now; due = nextDeadline(result.table)) apply(due.at, (change) => void due.pass(change));
    result.dueAt = due.at;
  };

  // Whoever had no socket when the table was loaded may have been gone since its last change.
  if (connectedAtLoad && anyoneMissing(table, connectedAtLoad)) {
    apply(table.at, (change) => void markMissing(change, connectedAtLoad));
  }
  passDeadlines();
  const passed = result.changes.length;
  if (anyoneMissing(result.table, connected)) apply(now, (change) => void markMissing(change, connected));
  if (cause.type !== "tick" && !isRepeatedMove(result.table, cause)) {
    result.reply = apply(now, (change) => take(change, cause));
  }
  if (result.changes.length > passed) passDeadlines();
  return result;
}

/** A repeated move is acknowledged before any other check, and changes nothing. */
function isRepeatedMove(table: Table, cause: Cause): boolean {
  if (cause.type !== "command" || cause.command.type !== "move") return false;
  const { id } = cause.command;
  return table.seats.some(({ person }) => person?.player === cause.player && isRepeat(person, id));
}

function take(change: Change, cause: Cause): Refusal | null {
  change.table.visitedAt = change.now;
  if (cause.type === "command") return runCommand(change, cause.player, cause.command);
  if (cause.type === "hello") arrive(change, cause.player, cause.name);
  return null;
}
