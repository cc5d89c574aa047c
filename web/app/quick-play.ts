import type { Link, QuickRequest } from "../client/index.ts";
import { api } from "./api.ts";
import { lastLeft } from "./kept-seats.ts";
import { knownRating } from "./rating.ts";

export function quickTable(request: QuickRequest = {}): Promise<Link> {
  return api.quickPlay({ ...request, not: lastLeft, rating: knownRating()?.rating });
}
