/** What a table tells its players' profiles, and what it does with their answers. */
import { skillOfBot } from "../../bots/anchors.ts";
import { seatAt } from "../../engine/index.ts";
import { LIMITS } from "../../protocol/limits.ts";
import { NEW_RATING, type PlayerReport, type Receipt, type Skill } from "../../protocol/ratings.ts";
import type { Change } from "./change.ts";
import { everyone, isResultOnShow, type Person, seatOf, type Table } from "./table.ts";

/** A Player object's answer to all of that player's reports up to the id `upTo`. */
export interface Delivery extends Receipt {
  player: string;
  upTo: number;
}

function post({ table, now }: Change, report: Omit<PlayerReport, "id" | "at">): void {
  table.lastReportId = Math.max(table.lastReportId + 1, now);
  table.outbox = [...table.outbox, { id: table.lastReportId, at: now, ...report }].slice(-LIMITS.outbox);
}

/** At the deal, notes what each seat is rated. A set position or a custom pace is not rated. */
export function beginRatedRound({ options, seats }: Table): void {
  const isRated = !options.custom && typeof options.pace === "string";
  for (const seat of seats) {
    const { mu, sigma } = seat.strength === null ? (seat.person?.rating ?? NEW_RATING) : skillOfBot(seat.strength);
    seat.dealtSkill = isRated ? { mu, sigma } : null;
  }
}

function skillsAt({ seats }: Table, test: (seat: number) => boolean): Skill[] {
  return seats.flatMap(({ dealtSkill }, seat) => (dealtSkill && test(seat) ? dealtSkill : []));
}

function postRound(change: Change, seat: number, won: boolean, opponents: Skill[]): void {
  const { person, name } = seatAt(change.table, seat);
  if (!person || opponents.length === 0) return;
  post(change, { player: person.player, name, round: { won, hinted: person.hinted, opponents } });
}

/** It counts as a loss to the weakest opponent, so that walking out never costs less than playing on. */
export function reportWalkOut(change: Change, seat: number): void {
  const others = skillsAt(change.table, (other) => other !== seat);
  postRound(change, seat, false, others.sort((a, b) => a.mu - b.mu).slice(0, 1));
}

/** With no `winners`, the round was given up by all its people. */
export function endRatedRound(change: Change, winners: number[] | null): void {
  const { table } = change;
  for (const [seat, { person }] of table.seats.entries()) {
    if (!winners || person?.covered || table.botWinners.includes(seat)) {
      reportWalkOut(change, seat);
    } else {
      const won = winners.includes(seat);
      postRound(
        change,
        seat,
        won,
        skillsAt(table, (other) => winners.includes(other) !== won),
      );
    }
  }
  for (const seat of table.seats) seat.dealtSkill = null;
}

export function reportMatch(change: Change, winners: number[]): void {
  const { seats, left, matchNumber } = change.table;
  const stayed = seats.flatMap(({ person, name }, seat) =>
    person ? { player: person.player, name, won: winners.includes(seat) } : [],
  );
  for (const { player, name, won } of [...stayed, ...left.map((leaver) => ({ ...leaver, won: false }))]) {
    post(change, { player, name, match: { match: matchNumber, won } });
  }
}

function deliveredBy({ outbox }: Table, { player, upTo }: Delivery): PlayerReport[] {
  return outbox.filter((report) => report.player === player && report.id <= upTo);
}

/** The person whom a delivery is about, if they are still here and it has a new rating for them. */
function ratedAnew(table: Table, { player, rating }: Delivery): Person | undefined {
  return everyone(table).find(
    (person) => person.player === player && JSON.stringify(person.rating) !== JSON.stringify(rating),
  );
}

/** False for most answers to a hello, which only repeat what the table knows. */
export function isNews(table: Table, delivery: Delivery): boolean {
  return ratedAnew(table, delivery) !== undefined || deliveredBy(table, delivery).length > 0;
}

export function takeDeliveries({ table, events }: Change, deliveries: Delivery[]): void {
  let isVisible = false;
  for (const delivery of deliveries) {
    const delivered = deliveredBy(table, delivery);
    if (delivered.length > 0) table.outbox = table.outbox.filter((report) => !delivered.includes(report));
    const person = ratedAnew(table, delivery);
    if (!person) continue;
    person.rating = delivery.rating;
    if (isResultOnShow(table) && delivered.some(({ round }) => round)) person.ratingChange = delivery.change;
    isVisible ||= seatOf(table, person.player) !== null;
  }
  if (isVisible) events.push({ type: "seatChanged" });
}
