/** Moves on their way to the engine, and what the engine does by itself. */
import {
  type Attempt,
  advance,
  disarm,
  isAction,
  isAnswer,
  type Move,
  play,
  type Round,
  seatAt,
  type Work,
  windowAnswered,
} from "../engine/index.ts";
import type { Refusal } from "../protocol/refusals.ts";
import type { RequestOf } from "../protocol/requests.ts";
import type { Change } from "./change.ts";
import { commitWork } from "./match.ts";
import { hasPlayed, withPlayed } from "./played-ids.ts";
import { logEntry } from "./record.ts";
import type { Person, Table } from "./table.ts";

export function isRepeat(person: Person, id: string): boolean {
  return person.armedId === id || hasPlayed(person.played, id);
}

export function playMove(change: Change, seat: number, request: RequestOf<"move">): Refusal | null {
  const { table } = change;
  if (table.roundNumber === 0) return { code: "not-playing" };
  if (isStale(table, seat, request.move, request.seen)) return { code: "stale" };
  if (!table.round) return { code: "game-over" };
  return submit(change, table.round, seat, request.move, request);
}

function isStale(table: Table, seat: number, move: Attempt, seen: number): boolean {
  if (seen < table.dealtSeq) return true;
  const window = table.round && isAnswer(move) && windowAnswered(table.round.windows, seat, move);
  return window ? seen < seatAt(table, seat).windowSeq[window.kind] : false;
}

/** Plays or arms a move. One with no request is a bot's, and is always armed. */
export function submit(
  change: Change,
  round: Round,
  seat: number,
  attempt: Attempt,
  request: RequestOf<"move"> | null,
): Refusal | null {
  const { id, arm = false, hint = false } = request ?? { id: null, arm: true };
  const verdict = play(round, seat, attempt, change.now, arm);
  if (verdict.status === "refused") return { code: verdict.code };

  const { person } = seatAt(change.table, seat);
  if (person && isAction(verdict.move)) {
    person.armedId = verdict.status === "armed" ? id : null;
    person.armedHint = hint;
  }
  if (verdict.status === "played") {
    record(change, seat, verdict.move, verdict, id, hint);
  } else {
    change.table.round = verdict.round;
    if (person && id !== null) change.messages.push({ player: person.player, kind: "state" });
  }
  return null;
}

export function dropArmed({ table, now, messages }: Change, seat: number): void {
  const { person } = seatAt(table, seat);
  if (table.round?.armed.some((armed) => armed.seat === seat)) table.round = disarm(table.round, seat, now);
  if (!person || person.armedId === null) return;
  person.armedId = null;
  messages.push({ player: person.player, kind: "state" });
}

/** Lets the round's next deadline pass. */
export function passDeadline(change: Change, round: Round): void {
  const happening = advance(round, change.now);
  if (!happening) return;
  if (happening.cause === "clock") {
    commitWork(change, happening);
    return;
  }

  const { seat } = happening;
  const { person } = seatAt(change.table, seat);
  const id = person?.armedId ?? null;
  if (happening.cause === "dropped") {
    if (person && id !== null)
      change.messages.push({ player: person.player, kind: "refused", id, code: happening.code });
    dropArmed(change, seat);
  } else if (happening.cause === "armed") {
    if (person) person.armedId = null;
    record(change, seat, happening.move, happening, id, person?.armedHint ?? false);
  } else {
    if (person && isAction(happening.move)) person.missedTurns++;
    logEntry(change, { seat, move: happening.move, auto: true, events: happening.events });
    commitWork(change, happening);
  }
}

function record(change: Change, seat: number, move: Move, work: Work, id: string | null, hint: boolean): void {
  const { person } = seatAt(change.table, seat);
  if (person) person.botMoved = id === null;
  if (person && id !== null) {
    person.played = withPlayed(person.played, id);
    person.hinted ||= hint;
    person.movedAt = change.now;
    person.missedTurns = person.excusedTurns = 0;
  }
  logEntry(change, { seat, move, ...(id === null && { bot: true }), ...(hint && { hint }), events: work.events });
  commitWork(change, work);
}
