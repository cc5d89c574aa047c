import type { Who } from "../en/grammar.ts";

export const n = (value: number | string): string =>
  String(value).replace(/\d/g, (digit) => "۰۱۲۳۴۵۶۷۸۹".charAt(Number(digit)));
export const who = (person: Who): string => (person.you ? "شما" : person.name);
/** A past-tense verb that agrees with its subject. */
export const did = (person: Who, stem: string): string => (person.you ? `${stem}ید` : stem);
