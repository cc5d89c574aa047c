/** Cloudflare's free plan allows so much a day, and fails every call after that in these words. */
export function isAllowanceSpent(error: unknown): boolean {
  return error instanceof Error && /Exceeded allowed .* free tier/.test(error.message);
}
