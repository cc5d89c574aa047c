/** Who sits where. Seat numbers change only in `reseat`, which runs while waiting and at a deal. */
import { disarm, seatAt } from "../../engine/index.ts";
import { BOT_NAMES, madeUpName } from "../../protocol/names.ts";
import { LEVELS, type Level } from "../../protocol/vocabulary.ts";
import type { Change } from "./change.ts";
import { isHostless, openPlaces, type Seat, type Table } from "./table.ts";

/** The level that plays for a person who is covered or has left. */
export const STAND_IN: Level = "normal";

export function namesAt(table: Table): string[] {
  return [...table.seats, ...table.queue].map(({ name }) => name);
}

export function botSeat({ table, random }: Change, bot: Level): Seat {
  return newSeat({ name: madeUpName(random, BOT_NAMES, namesAt(table)), person: null, bot });
}

function newSeat(occupant: Pick<Seat, "name" | "person" | "bot">): Seat {
  return {
    ...occupant,
    vacant: false,
    wins: 0,
    matches: 0,
    actAt: null,
    answerAt: null,
    windowSeq: { fire: 0, pick: 0 },
  };
}

/** Takes a seat from its person or bot. A stand-in holds it until the next `reseat`. */
export function vacate(change: Change, seat: number): void {
  const { table, now, events } = change;
  events.push({ type: "left", name: seatAt(table, seat).name });
  table.seats[seat] = { ...botSeat(change, STAND_IN), vacant: true };
  if (table.round) table.round = disarm(table.round, seat, now);
}

/** Seats those who wait, as far as there is room, without moving anyone else. */
export function seatNewcomers(change: Change): void {
  const { table, now, events } = change;
  const places = openPlaces(table);
  for (const { name, person } of table.queue.slice(0, places)) {
    const free = table.seats.findIndex((seat) => (isHostless(table) ? !seat.person : seat.vacant));
    table.seats[free < 0 ? table.seats.length : free] = newSeat({
      name,
      person: { ...person, activeAt: now },
      bot: null,
    });
    table.attendedAt = now;
    events.push({ type: "joined", name });
  }
  table.queue = table.queue.slice(places);
}

/** Seats newcomers, closes up with people in order of arrival and bots behind, and fills a hostless table that is to play. */
export function reseat(change: Change): void {
  const { table } = change;
  seatNewcomers(change);
  const kept = table.seats.filter((seat) => !seat.vacant);
  table.seats = kept.sort((a, b) => (a.person?.arrival ?? table.arrivals) - (b.person?.arrival ?? table.arrivals));
  if (!isHostless(table) || table.phase === "waiting") return;
  while (table.seats.length < table.options.seats) table.seats.push(botSeat(change, houseLevel(table)));
}

/** Brings a hostless table's bots to its people's level, but for those that its options name. */
export function levelBots(table: Table): void {
  for (const [index, seat] of table.seats.filter(({ person }) => !person).entries()) {
    seat.bot = table.options.bots[index] ?? houseLevel(table);
  }
}

/** One level up for each match that the best person here has won. */
function houseLevel(table: Table): Level {
  return LEVELS[Math.max(0, ...table.seats.map((seat) => (seat.person ? seat.matches : 0)))] ?? "hard";
}
