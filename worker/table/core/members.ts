/** How long a site's word for a member holds at a table. */
import { isUnderWay, type Person, seatedPeople, type Table } from "./table.ts";

/** What a member's token says of them. */
export interface Vouched {
  id: string;
  validUntil: number;
}

export function noteToken(table: Table, person: Person, { id, validUntil }: Vouched): void {
  if (validUntil < table.at) return;
  person.member = { id, validUntil: Math.max(validUntil, person.member?.validUntil ?? 0), match: table.matchNumber };
}

/** Such a member may finish the match that they are in, and is not dealt into another. */
export function hasLapsed({ member }: Person, now: number): boolean {
  return member !== null && member.validUntil < now;
}

/** Whether an expired token reclaims a seat: the member has shown a good one during this match, or it was good at the first deal. */
export function mayReclaim(table: Table, player: string, validUntil: number): boolean {
  const member = seatedPeople(table).find((person) => person.player === player)?.member;
  if (!member || table.phase === "matchOver") return false;
  return member.match === table.matchNumber || (isUnderWay(table) && validUntil >= table.matchStartedAt);
}
