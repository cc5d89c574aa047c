import { pluralsOf } from "../locale.ts";

/** Someone in a sentence. */
export interface Who {
  name: string;
  you: boolean;
}

const plural = pluralsOf("en");
export const many = (count: number, one: string, other = `${one}s`): string =>
  `${count} ${plural(count, { one, other })}`;
export const does = (who: Who, verb: string, third = `${verb}s`): string =>
  who.you ? `You ${verb}` : `${who.name} ${third}`;
export const whom = (who: Who): string => (who.you ? "you" : who.name);
export const whose = (who: Who): string => (who.you ? "your" : `${who.name}’s`);
