/** The one place where a view is built. Every field is named and nothing is spread from a round, so nothing leaks by default. */

import { faceOf, type Piles, type Round, type RoundEvent } from "../engine/index.ts";
import type { GameEvent, SeatView, TableEvent, Tally, View, You } from "../protocol/messages.ts";
import type { Options } from "../protocol/options.ts";
import type { Appearance, BotLabel, Interruption, Phase, Style, TableKind } from "../protocol/vocabulary.ts";

export interface Occupant {
  name: string;
  bot: BotLabel | null;
  away: boolean;
  covered: boolean;
  wins: number;
  headStart?: number | undefined;
  matches: number;
  rounds?: Tally | undefined;
  strength?: number | null;
  style?: Style | undefined;
  appearance?: Appearance | undefined;
  lag?: number | undefined;
  hints?: boolean;
  program?: boolean;
  rating?: { value: number; provisional: boolean; change: number | null } | null | undefined;
}

/** What a view is made from: a table, or a moment of a Record. */
export interface ViewSource {
  seq: number;
  kind: TableKind;
  phase: Phase;
  until: number | null;
  paused: boolean;
  roundNumber: number;
  firstRound: number;
  room?: string | undefined;
  membersOf?: string | undefined;
  host: number | null;
  owner?: number | null;
  points?: number | undefined;
  options: Options;
  occupants: Occupant[];
  botWinners?: number[];
  interruption?: Interruption | null;
  round: Pick<Round, "stock" | "seats" | "windows" | "turn" | "turnUntil" | "outcome"> | null;
  match: { number: number; winners: number[] } | null;
}

const NO_CARDS: Piles = { hand: [], tolerance: [], import: [], export: [] };

export const WATCHING: You = { seat: null, hand: [], armed: null, played: null };

export function viewOf(source: ViewSource, events: readonly (RoundEvent | TableEvent)[], now: number): View {
  const { round, match } = source;
  const view: View = {
    seq: source.seq,
    now,
    kind: source.kind,
    phase: source.phase,
    until: source.until,
    paused: source.paused,
    round: source.roundNumber,
    host: source.host,
    options: source.options,
    stock: round?.stock.length ?? 0,
    turn: round?.turn ?? null,
    turnUntil: round?.turnUntil ?? null,
    winners: round?.outcome?.winners ?? null,
    matchWinners: match?.winners ?? null,
    seats: source.occupants.map((occupant, seat) => seatView(occupant, round?.seats[seat] ?? NO_CARDS)),
    windows: round?.windows ?? [],
    events: publicEvents(events),
  };
  if (source.firstRound > 1) view.firstRound = source.firstRound;
  if (source.room) view.room = source.room;
  if (source.membersOf) view.membersOf = source.membersOf;
  if (typeof source.owner === "number" && source.owner !== source.host) view.owner = source.owner;
  if (round?.outcome) view.reason = round.outcome.reason;
  if (round?.outcome && source.points) view.points = source.points;
  if (source.botWinners?.length) view.botWinners = source.botWinners;
  if (source.interruption) view.interruption = source.interruption;
  if (match) view.match = match.number;
  return view;
}

function seatView(occupant: Occupant, piles: Piles): SeatView {
  const { name, bot, away, wins, covered, matches, strength = null, style, lag, hints, program, rating } = occupant;
  const view: SeatView = { name, bot, away, wins, ...faceOf(piles), ...occupant.appearance };
  if (covered) view.covered = true;
  if (matches > 0) view.matches = matches;
  if (occupant.headStart) view.headStart = occupant.headStart;
  if (occupant.rounds) view.rounds = occupant.rounds;
  if (strength !== null) view.strength = strength;
  if (style) view.style = style;
  if (lag) view.lag = lag;
  if (hints) view.hints = true;
  if (program) view.program = true;
  if (rating) {
    view.rating = rating.value;
    if (rating.provisional) view.provisional = true;
    if (rating.change !== null) view.ratingChange = rating.change;
  }
  return view;
}

export function publicEvents(events: readonly (RoundEvent | TableEvent)[]): GameEvent[] {
  return events
    .filter((event) => event.type !== "topUp")
    .map((event) =>
      event.type === "unload"
        ? { type: "cargo", from: event.from, to: event.to, source: "hand", count: event.cards.length }
        : event,
    );
}

/** Someone of whom only the name is known, as in a Record. */
export function plainOccupant(name: string, isBot: boolean): Occupant {
  return { name, bot: isBot ? "normal" : null, away: false, covered: false, wins: 0, matches: 0 };
}
