/** Cloudflare's free plan allows so much a day, and fails every call after that until 00:00 UTC. */

const DAY_MS = 86_400_000;

export function isAllowanceSpent(error: unknown): boolean {
  return error instanceof Error && /Exceeded allowed .* free tier/.test(error.message);
}

export function secondsUntilRenewal(now: number): number {
  return Math.ceil((DAY_MS - (now % DAY_MS)) / 1_000);
}
