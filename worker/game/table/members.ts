/** How long a site's word for a member holds at a table. */
import { isPresent, isUnderWay, type Person, seatedPeople, type Table } from "./table.ts";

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

/** Whether this is only a present member's page showing a newer token, which is no sign that they are playing. */
export function isRenewal(person: Person, { validUntil }: Vouched): boolean {
  return isPresent(person) && person.member !== null && validUntil > person.member.validUntil;
}

/** An expired token reclaims a seat if it is the member's latest, or was good at the match's deal, or if they have shown a good one since. */
export function mayReclaim(table: Table, player: string, validUntil: number): boolean {
  const member = seatedPeople(table).find((person) => person.player === player)?.member;
  if (!member || table.phase === "matchOver") return false;
  const wasGoodAtDeal = isUnderWay(table) && validUntil >= table.matchStartedAt;
  return validUntil >= member.validUntil || wasGoodAtDeal || member.match === table.matchNumber;
}
