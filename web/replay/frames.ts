import { applyEvent, type Card, copyPiles, type RoundEvent } from "../../worker/game/engine/index.ts";
import { BOT_NAMES } from "../../worker/game/protocol/names.ts";
import { WATCHING } from "../../worker/game/table/view.ts";
import type { RoundRecord, State } from "../client/index.ts";
import { localState } from "../table/model/local-state.ts";

/** The table after one move, with every hand. */
export interface Frame {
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
export function framesOf(record: RoundRecord, roundNumber: number): Frame[] {
  const { opening, names, options, reason, winners, firstRound } = record;
  const bots = botsIn(record);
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
    return {
      state: localState({ names, options, round, roundNumber, firstRound, bots, you: WATCHING, events: told, now: 0 }),
      hands: seats.map(({ hand }) => [...hand]),
    };
  });
}
