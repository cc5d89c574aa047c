/** The tournaments that this browser organises, with their keys. */
import { host } from "../host.ts";
import { stored } from "./entries.ts";

const MOST_KEPT = 10;
const IN_LINK = /^#organiser=(\w+)/;

interface Organised {
  id: string;
  name: string;
  key: string;
}

/** Newest first. */
export const organised = stored<Organised[]>(
  "tournaments",
  [],
  (value) => Array.isArray(value) && value.every((one) => one?.id),
);

export function keepKey(tournament: Organised): void {
  organised.value = [tournament, ...organised.value.filter(({ id }) => id !== tournament.id)].slice(0, MOST_KEPT);
}

export function keyOf(id: string): string | undefined {
  return organised.value.find((tournament) => tournament.id === id)?.key;
}

/** The key comes after the `#`, so it reaches no log. */
export function organiserLink(url: string, key: string): string {
  return `${url}#organiser=${key}`;
}

/** Keeps the key of an organiser's link, and takes it out of the address, which may be on a projector or be copied for players. */
export function takeKeyFromAddress(id: string, name: string): void {
  const key = IN_LINK.exec(host().address.value.hash)?.[1];
  if (!key) return;
  keepKey({ id, name, key });
  host().amend({ hash: "" });
}
