import { applyEvent, type Card, copyPiles, type RoundEvent } from "../../worker/game/engine/index.ts";
import { BOT_NAMES } from "../../worker/game/protocol/names.ts";
import { kindOf } from "../../worker/game/table/reports.ts";
import { plainOccupant, viewOf, WATCHING } from "../../worker/game/table/view.ts";
import { Emitter } from "../client/emitter.ts";
import { ApiError, type MoveResult, type Result, type RoundRecord, type State } from "../client/index.ts";
import { api } from "../host.ts";
import { t } from "../i18n/index.ts";
import { keptRecord, pastMatches, roundsOf } from "../storage/history.ts";
import type { LinkEvents, TableLink } from "../table/model/link.ts";

/** The table after one move, with every hand. */
export interface Moment {
  state: State;
  hands: Card[][];
}

/** The seats of house bots. A Record does not say, but they have names of their own and make no other kind of move. */
export function botsIn({ names, log }: RoundRecord): number[] {
  const isBot = (seat: number): boolean =>
    BOT_NAMES.includes(names[seat] ?? "") && log.every((entry) => entry.seat !== seat || entry.bot || entry.auto);
  return [...names.keys()].filter(isBot);
}

/** A Record, move by move. It follows the recorded events and not the rules, so it replays as it was played. */
function momentsOf(record: RoundRecord, roundNumber: number): Moment[] {
  const { opening, names, options, reason, winners, firstRound = 1 } = record;
  const bots = botsIn(record);
  const occupants = names.map((name, seat) => plainOccupant(name, bots.includes(seat)));
  const table = { kind: kindOf(null, options), until: null, paused: false, host: null, match: null };
  const source = { ...table, options, occupants, roundNumber, firstRound };
  const seats = opening.seats.map((piles) => ({ ...copyPiles(piles), readyAt: 0, lockedUntil: 0, claim: null }));
  const layout = { stock: [...opening.stock], seats };

  const steps: RoundEvent[][] = [
    record.openingEvents,
    ...record.log.flatMap(({ seat, events }) => (seat === null ? [] : [events])),
  ];
  if (!steps.flat().some(({ type }) => type === "end")) steps.push([{ type: "end", reason, winners }]);

  return steps.map((events, step) => {
    for (const event of events) applyEvent(layout, event);
    const outcome = step === steps.length - 1 ? { reason, winners } : null;
    const round = { ...layout, windows: [], turn: null, turnUntil: null, outcome };
    const told = step === 0 ? [{ type: "deal" } as const, ...events] : events;
    const view = viewOf({ ...source, seq: step, phase: outcome ? "roundOver" : "playing", round }, told, 0);
    return { state: { type: "state", you: WATCHING, ...view }, hands: seats.map(({ hand }) => [...hand]) };
  });
}

/** A finished round as a table to watch, at which time stands still and `seek` moves play on or back. */
export class RecordedLink extends Emitter<LinkEvents> implements TableLink {
  readonly moments: Moment[];
  readonly #record: RoundRecord;
  #step = -1;

  constructor(record: RoundRecord, round: number) {
    super();
    this.moments = momentsOf(record, round);
    this.#record = record;
  }

  /** Only the very next move is shown being made. */
  seek(step: number): void {
    const earlier = this.moments.slice(0, step + 1).map(({ state }) => state);
    const state = earlier.pop() as State;
    this.emit("state", step > 0 && step === this.#step + 1 ? state : { ...state, earlier });
    this.#step = step;
  }

  now(): number {
    return 0;
  }

  async move(): Promise<MoveResult> {
    return { ok: false, code: "not-seated", message: t().refusals["not-seated"] };
  }

  send(): void {}

  async record(): Promise<RoundRecord> {
    return this.#record;
  }

  async result(): Promise<Result> {
    throw new ApiError(404, "not-found", "A Record does not say how its match ended.");
  }

  close(): void {}
}

/** With `endedAt`, a round of that past match. Without, the table's own round, or failing that one that is kept. */
export async function loadRecord(table: string, round: number, endedAt?: number): Promise<RoundRecord> {
  const match = pastMatches().find(
    (past) =>
      past.table === table &&
      roundsOf(past).includes(round) &&
      past.result.endedAt === (endedAt ?? past.result.endedAt),
  );
  const kept = match && keptRecord(match, round)?.record;
  // A Record that the first release stored does not say where its match began.
  if (kept && endedAt !== undefined) return { firstRound: match.result.rounds[0], ...kept };
  const record = await api()
    .getRecord(table, round)
    .catch((error: unknown) => kept ?? Promise.reject(error));
  if (record.endedAt > (endedAt ?? Infinity)) throw new ApiError(404, "not-found", "A later round has that number.");
  return record;
}
