import { applyEvent, type Card, copyPiles, type RoundEvent } from "../../worker/engine/index.ts";
import { BOT_NAMES } from "../../worker/protocol/names.ts";
import { WATCHING } from "../../worker/protocol/view.ts";
import type { RoundRecord, State } from "../client/index.ts";
import { localState } from "../table/model/local-state.ts";

/** The table after one move, with every hand. */
export interface Frame {
  state: State;
  hands: Card[][];
}

/** A Record, move by move. It follows the recorded events and not the rules, so it replays as it was played. */
export function framesOf(record: RoundRecord, roundNumber: number): Frame[] {
  const { opening, names, options, reason, winners, firstRound, log } = record;
  const isBot = (name: string, seat: number): boolean =>
    BOT_NAMES.includes(name) && log.every((entry) => entry.seat !== seat || entry.bot || entry.auto);
  const bots = [...names.keys()].filter((seat) => isBot(names[seat] ?? "", seat));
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
