/** What is worth telling of finished rounds: their moves as wholes, and awards for a match. It follows events, not rules. */

import { type Attack, applyEvent, cardsLeft, copyPiles } from "../engine/index.ts";
import type { RoundRecord } from "../protocol/documents.ts";

/** One attack, with the windows that it opened. A step counts the moves of a replay from 1. */
export interface Highlight {
  from: number;
  move: Attack;
  /** The steps at which it was laid, and at which its last card moved. */
  laidAt: number;
  step: number;
  /** The cards that it put on the target's Import. */
  size: number;
  smuggled?: "accepted" | "fired";
  byBot: boolean;
}

function movesIn({ log }: RoundRecord): RoundRecord["log"] {
  return log.filter(({ seat }) => seat !== null);
}

export function attacksIn(record: RoundRecord): Highlight[] {
  const attacks: Highlight[] = [];
  for (const [index, { seat, move, bot, events }] of movesIn(record).entries()) {
    const step = index + 1;
    if (move.type === "attack")
      attacks.push({ from: seat ?? 0, move, laidAt: step, step, size: 0, byBot: bot === true });
    for (const event of events) {
      if (event.type === "accept" || event.type === "fire") {
        const attack = attacks.findLast(({ move }) => move.target === event.seat);
        if (attack) Object.assign(attack, { step, smuggled: event.type === "fire" ? "fired" : "accepted" });
      } else if (event.type === "ship" || event.type === "cargo" || event.type === "unload") {
        const attack = attacks.findLast(({ from }) => from === event.from);
        if (attack)
          Object.assign(attack, { step, size: attack.size + ("count" in event ? event.count : event.cards.length) });
      }
    }
  }
  return attacks;
}

/** All the cards that it put on its target's port, a sabotage's too. */
export function cardsDumped({ size, move }: Highlight): number {
  return size + (move.sabotage?.length ?? 0);
}

export function lastStepOf(record: RoundRecord): number {
  const moves = movesIn(record);
  // A replay gives an end by the clock a step of its own.
  return moves.length + Number(!moves.at(-1)?.events.some(({ type }) => type === "end"));
}

/** The shipment by which a winner went out, unless they won in another way. */
export function winningMove(record: RoundRecord): Highlight | undefined {
  const last = lastStepOf(record);
  const isWinning = ({ from, step, size }: Highlight): boolean =>
    step === last && size > 0 && record.winners.includes(from);
  return record.reason === "out" ? attacksIn(record).find(isWinning) : undefined;
}

/** The most cards that each seat held at any moment. */
function peaksIn({ opening, openingEvents, log }: RoundRecord): number[] {
  const layout = { stock: [...opening.stock], seats: opening.seats.map(copyPiles) };
  let peaks = layout.seats.map(() => 0);
  for (const events of [openingEvents, ...log.map(({ events }) => events)]) {
    for (const event of events) applyEvent(layout, event);
    peaks = layout.seats.map((piles, seat) => Math.max(cardsLeft(piles), peaks[seat] ?? 0));
  }
  return peaks;
}

/** In the order in which they are given. */
const KINDS = ["shipment", "comeback", "buried", "chain", "smuggler", "saboteur", "inspector"] as const;
type AwardKind = (typeof KINDS)[number];

/** These add up over a match. The others are single feats. */
const TOTALS: AwardKind[] = ["buried", "smuggler", "saboteur", "inspector"];
const MOST_AWARDS = 3;
/** A winner who never held this many cards had nothing to come back from. */
const LEAST_COMEBACK = 15;

export interface Award {
  kind: AwardKind;
  seat: number;
  figure: number;
}

/** What counts towards an award. */
type Feat = Award & { byBot: boolean };

function featsIn(record: RoundRecord): Feat[] {
  const moves = movesIn(record);
  const peaks = peaksIn(record);
  const isLastByBot = (seat: number): boolean => moves.findLast((entry) => entry.seat === seat)?.bot === true;
  const feat = (kind: AwardKind, seat: number, figure: number, byBot = false): Feat => ({ kind, seat, figure, byBot });
  return [
    ...attacksIn(record).flatMap(({ from, move, size, smuggled, byBot }) => [
      feat("shipment", from, size, byBot),
      feat("chain", from, move.ship?.length ?? 0, byBot),
      feat("buried", move.target, size),
      feat("smuggler", from, Number(smuggled === "accepted"), byBot),
      feat("saboteur", from, Number(move.sabotage !== undefined), byBot),
    ]),
    ...moves.flatMap(({ seat, move, bot }) => (move.type === "fire" ? feat("inspector", seat ?? 0, 1, bot) : [])),
    ...record.winners
      .map((seat) => feat("comeback", seat, peaks[seat] ?? 0, isLastByBot(seat)))
      .filter(({ figure }) => figure >= LEAST_COMEBACK),
  ];
}

/** Someone who sat through to the end of a match. */
export interface Finisher {
  name: string;
  isBot: boolean;
  hasWon: boolean;
}

/** The award of this kind, if one finisher alone leads in it. A feat with a seat of -1 is nobody's, and can still beat theirs. */
function leaderIn(kind: AwardKind, feats: Feat[]): Award | undefined {
  const figures = new Map<number, number>();
  for (const { seat, figure } of feats.filter((feat) => feat.kind === kind)) {
    const soFar = figures.get(seat) ?? 0;
    figures.set(seat, TOTALS.includes(kind) ? soFar + figure : Math.max(soFar, figure));
  }
  const [[seat, figure] = [-1, 0], second] = [...figures].sort(([, a], [, b]) => b - a);
  return seat >= 0 && figure > Math.max(1, second?.[1] ?? 0) ? { kind, seat, figure } : undefined;
}

/**
 * Up to three awards for a match, each for a different seat: first for the people who did not win it. Players are followed by
 * name, so there are no totals if anyone has left or been renamed. What a covering bot did is not its person's.
 */
export function awardsFor(records: RoundRecord[], finishers: Finisher[]): Award[] {
  const seatOf = (name: string | undefined): number => finishers.findIndex((finisher) => finisher.name === name);
  const feats = records.flatMap((record) =>
    featsIn(record).map((feat) => {
      const seat = seatOf(record.names[feat.seat]);
      return { ...feat, seat: feat.byBot && !finishers[seat]?.isBot ? -1 : seat };
    }),
  );
  const isWhole = records.every(({ names }) => names.every((name) => seatOf(name) >= 0));
  const earned = KINDS.flatMap((kind) => ((isWhole || !TOTALS.includes(kind)) && leaderIn(kind, feats)) || []);
  const claim = ({ isBot, hasWon }: Finisher): number => 2 * Number(isBot) + Number(hasWon);
  return [...finishers.entries()]
    .sort(([, a], [, b]) => claim(a) - claim(b))
    .flatMap(([seat]) => earned.find((award) => award.seat === seat) ?? [])
    .slice(0, MOST_AWARDS);
}
