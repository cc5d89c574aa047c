/** Events in words. */

import { type Card, cardsShowing, holdsOn, isNearlyOut, limitOf, seatAt } from "../../../worker/game/engine/index.ts";
import { nearestLevel } from "../../../worker/game/protocol/vocabulary.ts";
import type { GameEvent, SeatView, State } from "../../client/index.ts";
import type { Who } from "../../i18n/en/grammar.ts";
import { cardText, isolated, nameOf, rankText, ratingText, t } from "../../i18n/index.ts";
import type { Play } from "./plays.ts";

export interface Line {
  /** A function, so that the log follows a change of language. */
  text: () => string;
  /** The seat whose doing it was. */
  seat: number | null;
  /** Whether a screen reader should say it: only what touches the player, or the whole table. */
  spoken: boolean;
}

function whoIs(state: State, seat: number): Who {
  return { name: isolated(nameOf(state.seats[seat])), you: seat === state.you.seat };
}

export function limitText(worker: Card | null): string {
  const limit = limitOf(worker);
  return limit === null ? t().port.noLimit : t().port.limit(rankText(limit));
}

function cardsText(cards: readonly Card[]): string {
  return cards.map(cardText).join(" ");
}

function cargoIn(events: readonly GameEvent[]): number {
  return events.reduce((sum, event) => sum + (event.type === "cargo" ? event.count : 0), 0);
}

/** The round as players count it: from 1 in each match. */
export function roundOfMatch({ round, firstRound = 1 }: State): number {
  return Math.max(1, round - firstRound + 1);
}

/** Whether the player won the round that has just ended, and not a bot in their place. */
export function hasWon({ you: { seat }, winners, botWinners }: State): boolean {
  return seat !== null && winners?.includes(seat) === true && !botWinners?.includes(seat);
}

/** Who has won the round or the match that has just ended. */
export function headline(state: State): string {
  const { result, list } = t();
  const winners = state.matchWinners ?? state.winners ?? [];
  const isByBot = (seat: number): boolean => state.botWinners?.includes(seat) === true;
  const [first, ...others] = winners.map((seat) =>
    isByBot(seat) ? result.botOf(whoIs(state, seat)) : whoIs(state, seat),
  );
  if (!first) return result.nobody;
  if (others.length === 0) return (state.matchWinners ? result.match : result.round)(first);
  const names = list([first, ...others].map(({ name }) => name));
  return (state.matchWinners ? result.sharedMatch : result.sharedRound)(names);
}

/** Why the round ended as it did. `play` is the store's `lastPlay`. */
export function explanation(state: State, play: Play | null | undefined): string {
  const { result, list } = t();
  const { reason = "out" } = state;
  const winners = state.winners ?? [];
  const who = (seat: number): Who => whoIs(state, seat);
  const howOut = (seat: number): string => {
    if (play?.from !== seat || play.ship.length === 0) return result.stockTaken(who(seat));
    const own = play.loads.reduce((sum, { source, count }) => sum + (source === "stock" ? 0 : count), 0);
    return result.shippedOut(who(seat), play.sabotage.length + play.ship.length + own, who(play.to));
  };
  // The headline names only those who have won the match.
  const isShared = winners.length > (state.matchWinners?.length ?? Infinity);
  return [
    ...(isShared ? [`${result.sharedRound(list(winners.map((seat) => who(seat).name)))}.`] : []),
    ...(winners.length === 0
      ? [result.noShipment]
      : reason === "out" && play !== undefined
        ? winners.map(howOut)
        : [result.reasons[reason]]),
  ].join(" ");
}

export function narrate(state: State): Line[] {
  return state.events.flatMap((event) => {
    const text = sentenceFor(event, state);
    if (!text) return [];
    const seat = "from" in event ? event.from : "seat" in event ? event.seat : null;
    const spoken = seat === null || seat === state.you.seat || ("to" in event && event.to === state.you.seat);
    return [{ text, seat, spoken }];
  });
}

function sentenceFor(event: GameEvent, state: State): Line["text"] | null {
  const who = (seat: number): Who => whoIs(state, seat);
  const { events } = state;
  switch (event.type) {
    case "sabotage":
      return () =>
        t().log.sabotage(who(event.from), who(event.to), limitText(event.ousted ? null : (event.cards[1] ?? null)));
    case "ship":
      return () =>
        event.smuggled
          ? t().log.smuggle(who(event.from), who(event.to), cardsText(event.cards))
          : t().log.ship(who(event.from), who(event.to), cardsText(event.cards), cargoIn(events));
    case "cargo": {
      // A shipment's own line has the total, unless a window came between.
      const untold = event === events.find(({ type }) => type === "cargo" || type === "ship");
      if (event.count === 0) return () => t().log.kept(who(event.from));
      if (!untold && !event.shown) return null;
      return () =>
        [
          event.shown && t().log.shown(cardsText(event.shown)),
          untold && t().log.cargo(who(event.from), who(event.to), cargoIn(events)),
        ]
          .filter(Boolean)
          .join(" ");
    }
    case "window":
      return event.kind === "pick" ? () => t().log.picking(who(event.seat)) : null;
    case "fire":
      return () => t().log.fire(who(event.seat), cardText(event.card));
    case "hire":
      return () => t().log.hire(who(event.seat), limitText(event.card));
    case "accept":
    case "draw":
    case "pass":
      return () => t().log[event.type](who(event.seat));
    case "joined":
    case "left":
    case "away":
    case "back":
    case "covered":
    case "renamed":
      return () => t().log[event.type](isolated(event.name));
    case "stockOut":
      return () => t().log.stockOut;
    case "deal":
      return () => t().log.deal(roundOfMatch(state));
    case "end":
      return state.winners && (() => headline(state));
    default:
      return null;
  }
}

type Occupant = Pick<SeatView, "bot" | "strength" | "away" | "covered" | "program">;

/** "Easy bot", "Away" or "Bot covering", or null for a person who is here. */
export function roleOf({ bot, strength, away, covered, program }: Occupant): string | null {
  const { port, options } = t();
  if (bot) return port.bot(options.levels[strength === undefined ? bot : nearestLevel(strength)]);
  return covered ? port.covered : away ? port.away : program ? port.program : null;
}

/** From this round trip on, a connection is marked as poor. */
const POOR_MS = 200;

export function isPoor(roundTrip = 0): boolean {
  return roundTrip >= POOR_MS;
}

/** A bot's style and what it means, or that a person has hints. */
export function traitOf({ style, hints }: Pick<SeatView, "style" | "hints">): string | null {
  const { port } = t();
  return style ? `${port.styles[style]}: ${port.likes[style]}` : hints ? port.hasHints : null;
}

/** Then it is not worth saying of each. */
export function allHaveHints(seats: SeatView[]): boolean {
  return seats.every(({ bot, hints }) => bot !== null || hints);
}

/** "strength 60" or "Skipper 1560", or null for a person who has none. */
export function skillOf(seat: Pick<SeatView, "strength" | "rating" | "provisional">): string | null {
  return seat.strength === undefined ? ratingText(seat) : t().port.strength(seat.strength);
}

/** Whether a port alone has the fewest cards, once any cargo has moved. */
export function isLeading({ phase, seats }: State, seat: number): boolean {
  const own = cardsShowing(seatAt({ seats }, seat));
  const hasBegun = seats.some((port) => port.import.count + port.export > 0);
  return phase === "playing" && hasBegun && seats.every((port, other) => other === seat || cardsShowing(port) > own);
}

/** Whether a port gets the warning sign. When most could go out, as when the Stock ends, only the one with the fewest cards does. */
export function isDanger(state: State, seat: number): boolean {
  if (state.phase !== "playing" || !isNearlyOut(state, seat)) return false;
  const nearlyOut = state.seats.filter((_, other) => isNearlyOut(state, other)).map(cardsShowing);
  const own = cardsShowing(seatAt(state, seat));
  return 2 * nearlyOut.length <= state.seats.length || nearlyOut.filter((cards) => cards <= own).length === 1;
}

/** Something that is true of a port for a time. `until` is `Infinity` while it hangs on a window. */
export interface Condition {
  kind: "locked" | "claimed" | "busy" | "turn";
  label: string;
  until: number;
  /** Whose claim it is. */
  by?: number;
}

export function conditionsOf(state: State, seat: number, now: number): Condition[] {
  if (state.phase !== "playing") return [];
  const text = t().port;
  const windowEnd = (side: "from" | "to"): number =>
    state.windows.find((window) => window[side] === seat)?.until ?? Infinity;
  if (state.turn !== null) {
    return state.turn === seat ? [{ kind: "turn", label: text.turn, until: state.turnUntil ?? windowEnd("from") }] : [];
  }

  // An attack on oneself meets every lock that a port's own attacks would.
  const conditions: Condition[] = holdsOn(state, seat, seat, now).flatMap(({ lock, until }) =>
    lock === "locked" || lock === "busy"
      ? {
          kind: lock,
          label: text[lock],
          until: until === Infinity ? windowEnd(lock === "busy" ? "from" : "to") : until,
        }
      : [],
  );
  const { claim } = seatAt(state, seat);
  const until = claim?.until ?? Infinity;
  if (claim && now < until) {
    conditions.push({
      kind: "claimed",
      label: text.claimedBy(isolated(nameOf(seatAt(state, claim.by)))),
      until,
      by: claim.by,
    });
  }
  return conditions;
}
