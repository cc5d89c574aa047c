/** What a table shows: to its sockets, over HTTP and to the Lobby. */
import { seatAt } from "../../engine/index.ts";
import type { Overview, Report } from "../../protocol/documents.ts";
import type { View, You } from "../../protocol/messages.ts";
import { type Occupant, viewOf, WATCHING } from "../../protocol/view.ts";
import type { Change } from "./change.ts";
import { hostOf, isPresent, openPlaces, type Seat, seatedPeople, seatOf, type Table } from "./table.ts";

function occupantOf({ name, bot, person, wins, matches }: Seat): Occupant {
  return { name, bot, away: person !== null && !isPresent(person), covered: person?.covered ?? false, wins, matches };
}

export function sharedView(table: Table, events: Change["events"], now: number): View {
  return viewOf(
    {
      seq: table.seq,
      phase: table.phase,
      until: table.until ?? table.round?.endsAt ?? null,
      paused: table.pausedAt !== null,
      roundNumber: table.roundNumber,
      firstRound: table.firstRound,
      host: hostOf(table),
      options: table.options,
      occupants: table.seats.map(occupantOf),
      round: table.round,
      match: table.matchWinners && { number: table.matchNumber, winners: table.matchWinners },
    },
    events,
    now,
  );
}

/** One player's own part of a state. Everyone without a seat or a place in the line gets the same object. */
export function youOf(table: Table, player: string | null): You {
  const seat = seatOf(table, player);
  if (seat === null) {
    const place = table.queue.findIndex(({ person }) => person.player === player);
    return place < 0 ? WATCHING : { ...WATCHING, waiting: place < openPlaces(table) ? "next" : "full" };
  }
  const { person } = seatAt(table, seat);
  const armed = table.round?.armed.find((armed) => armed.seat === seat);
  return {
    seat,
    hand: table.round?.seats[seat]?.hand ?? [],
    armed: armed && person?.armedId ? { id: person.armedId, move: armed.move } : null,
    played: person?.played.last ?? null,
  };
}

export function overviewOf(table: Table): Overview {
  const seats = table.seats.map(occupantOf).map(({ name, bot, away, wins }) => ({ name, bot, away, wins }));
  return { id: table.id, phase: table.phase, options: table.options, seats };
}

export function reportOf(table: Table): Report {
  const overview = overviewOf(table);
  return {
    // A break is listed as play, which saves the Lobby a write each round.
    overview: table.phase === "roundOver" ? { ...overview, phase: "playing" } : overview,
    people: seatedPeople(table).length + table.queue.length,
    arrivals: table.arrivals,
    listed: table.pausedAt === null,
  };
}

/** Whether a player has a seat here or would get one, so that the limit on watchers must not keep them out. */
export function hasPlaceFor(table: Table, player: string): boolean {
  return seatOf(table, player) !== null || openPlaces(table) > table.queue.length;
}
