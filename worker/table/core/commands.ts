/** What a player may ask of a table, and who may ask it. */
import { seatAt } from "../../engine/index.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { type Options, setUp } from "../../protocol/options.ts";
import type { Request, RequestOf } from "../../protocol/requests.ts";
import { type Level, STRENGTHS } from "../../protocol/vocabulary.ts";
import type { Change, Refusal } from "./change.ts";
import { attend, hasCompany } from "./cover.ts";
import { admit, dequeue } from "./line.ts";
import { beginCountdown, returnToWaiting, seatsNeeded } from "./match.ts";
import { dropArmed, playMove } from "./moves.ts";
import { rename } from "./naming.ts";
import { isPausedOnRequest, pause } from "./pause.ts";
import { openPlaces, policyOf } from "./policies.ts";
import { unseat } from "./presence.ts";
import { botSeat } from "./seating.ts";
import {
  isBetweenMatches,
  isInLine,
  isPresent,
  isResultOnShow,
  levelOf,
  seatedPeople,
  seatOf,
  type Table,
  waiting,
} from "./table.ts";

export type Command = Exclude<Request, { type: "hello" | "emote" | "read" }>;

export function runCommand(change: Change, player: string, command: Command): Refusal | null {
  const { table } = change;
  const seat = seatOf(table, player);
  if (seat === null) return runCommandFromLine(change, player, command);
  if (command.type === "leave") {
    unseat(change, seat);
    return null;
  }

  if (command.type === "pause" && isPausedOnRequest(table)) return null;

  attend(change, seat);
  switch (command.type) {
    case "move":
      return playMove(change, seat, command);
    case "disarm":
      dropArmed(change, seat);
      return null;
    case "rename":
      rename(change, player, command.name);
      return null;
    case "here":
      return null;
    case "pause":
      if (isResultOnShow(table) && !hasCompany(table, seat)) pause(change);
      return null;
    case "rematch":
      return rematch(change);
    default:
      return policyOf(table).hostOf(table) === seat ? runHostCommand(change, seat, command) : { code: "not-host" };
  }
}

function runHostCommand(change: Change, host: number, command: Command): Refusal | null {
  switch (command.type) {
    case "configure":
      return configure(change, command.options);
    case "addBot":
      return addBot(change, command.level);
    case "remove":
      return remove(change, host, command);
    case "readmit":
      return readmit(change, host, command.name);
    default:
      return start(change);
  }
}

function runCommandFromLine(change: Change, player: string, command: Command): Refusal | null {
  if (!isInLine(change.table, player)) return { code: "not-seated" };
  if (command.type === "leave") dequeue(change, (person) => person.player === player);
  else if (command.type === "rename") rename(change, player, command.name);
  else return { code: "not-seated" };
  return null;
}

function start(change: Change): Refusal | null {
  const { table } = change;
  if (table.phase === "countdown") return null;
  if (!isBetweenMatches(table)) return { code: "in-match" };
  const ready = table.seats.filter(({ person, vacant }) => (person ? isPresent(person) : !vacant));
  const tooFew = ready.length + waiting(table).length < seatsNeeded(table);
  if (tooFew && !policyOf(table).startsItself) return { code: "too-few" };
  for (const person of seatedPeople(table)) person.movedAt = change.now;
  table.interruption = null;
  beginCountdown(change);
  return null;
}

/** The first tap starts the next match, and the others find it started. */
function rematch(change: Change): Refusal | null {
  const { phase } = change.table;
  if (phase === "waiting") return { code: "not-playing" };
  return phase === "matchOver" ? start(change) : null;
}

function configure(change: Change, changes: RequestOf<"configure">["options"]): Refusal | null {
  const { table } = change;
  if (!isBetweenMatches(table)) return { code: "in-match" };
  if (table.phase === "matchOver") returnToWaiting(change);

  const { custom, ...current } = table.options;
  const setup = setUp({ ...current, ...changes, position: table.position ?? undefined });
  if (!setup.ok) return { code: "bad-options", message: setup.message };
  if (setup.value.options.seats < table.seats.length) {
    return { code: "bad-options", message: `seats: ${table.seats.length} seats are filled` };
  }
  const same = JSON.stringify(setup.value.options) === JSON.stringify(table.options);
  if (!same || change.events.length > 0) adopt(change, setup.value.options);
  return null;
}

function addBot(change: Change, level: Level): Refusal | null {
  const { table } = change;
  if (!isBetweenMatches(table)) return { code: "in-match" };
  if (table.phase === "matchOver") returnToWaiting(change);
  if (openPlaces(table) === 0) return { code: "table-full" };
  table.seats.push(botSeat(change, STRENGTHS[level]));
  adopt(change, withSeatedBots(table));
  return null;
}

/** A person can be removed at any time, and may not return until they are readmitted. A bot goes only between matches. */
function remove(change: Change, host: number, { seat: index, name }: RequestOf<"remove">): Refusal | null {
  const { table } = change;
  const seat = table.seats[index];
  if (!seat || index === host || seat.name !== (name ?? seat.name)) return { code: "bad-target" };
  if (seat.person) {
    const { player } = seat.person;
    if (player === table.owner) return { code: "bad-target", message: "Whoever made the table cannot be removed." };
    table.removed = [...table.removed, { player, name: seat.name }].slice(-LIMITS.rememberedPeople);
    change.messages.push({ player, kind: "removed" });
    unseat(change, index);
    return null;
  }
  if (!isBetweenMatches(table)) return { code: "in-match" };
  seat.vacant = true;
  if (table.phase === "matchOver") returnToWaiting(change);
  adopt(change, withSeatedBots(table));
  return null;
}

function readmit({ table, messages }: Change, host: number, name: string): Refusal | null {
  const { person } = seatAt(table, host);
  if (!person || !table.removed.some((removed) => removed.name === name)) {
    return { code: "bad-target", message: "Nobody of that name has been removed." };
  }
  table.removed = table.removed.filter((removed) => removed.name !== name);
  messages.push({ player: person.player, kind: "state" });
  return null;
}

function withSeatedBots(table: Table): Options {
  return { ...table.options, bots: table.seats.flatMap((seat) => (seat.vacant ? [] : (levelOf(seat) ?? []))) };
}

function adopt(change: Change, options: Options): void {
  change.table.options = options;
  change.events.push({ type: "configured" });
  admit(change);
}
