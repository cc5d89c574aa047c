/** The player's rating as this browser last saw it, so that showing it or asking for a table needs no request. */
import { identity } from "./identity.ts";
import { stored } from "./storage.ts";

export interface KnownRating {
  rating: number;
  provisional: boolean;
}

const last = stored<(KnownRating & { key: string }) | null>(
  "rating",
  null,
  (value) => typeof (value as KnownRating)?.rating === "number",
);

export function knownRating(): KnownRating | null {
  return last.value?.key === identity().key ? last.value : null;
}

/** With no `rating`, they have none. */
export function noteRating({ rating, provisional = false }: Partial<KnownRating>): void {
  const known = knownRating();
  if (rating === known?.rating && provisional === (known?.provisional ?? false)) return;
  last.value = rating === undefined ? null : { key: identity().key, rating, provisional };
}
