/** A room's names are shown to readers and on projectors, so they follow the rules of a public table. */
import { BIRDS, cleanName, distinctName, madeUpName } from "../../protocol/names.ts";
import { isObscene } from "../../protocol/obscenity.ts";
import type { Change, Room } from "./room.ts";

/** The same name always gets the same stand-in. A site answers for its members' names itself. */
export function fitName({ head }: Room, name: string): string {
  if (head.ref.members || !isObscene(name)) return name;
  const sum = [...name].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
  return `${BIRDS[sum % BIRDS.length]} ${10 + (sum % 89)}`;
}

/** In a tournament no two people have the same name. */
export function entrantName({ room, random }: Change, player: string, typed: string): string {
  const taken = [...room.entrants].flatMap(([other, { name }]) => (other === player ? [] : name));
  const name = cleanName(typed);
  return name && !isObscene(name) ? distinctName(name, taken) : madeUpName(random, BIRDS, taken);
}
