/** Logs an unexpected error as one line of JSON. Quoted text is cut, since a parser's message may quote a key or a hand. */
export function logError(during: string, table: string | null, error: unknown): void {
  const {
    name,
    message,
    stack = "",
  } = error instanceof Error ? error : new Error("A value that is no Error was thrown");
  const frames = stack.split("\n").filter((line) => /^\s+at /.test(line));
  console.error(
    JSON.stringify({
      level: "error",
      during,
      table,
      error: name,
      message: message.replace(/".*"/s, '"…"'),
      stack: frames.slice(0, 8).map((line) => line.trim()),
    }),
  );
}

/** Logs something that an operator may want to count, as one line of JSON. */
export function logEvent(event: string, fields: Record<string, string | number>): void {
  console.log(JSON.stringify({ level: "info", event, ...fields }));
}

/** Logs a failure that is not this server's own fault, as one line of JSON. */
export function logFailure(during: string, fields: Record<string, string | number | boolean | null>): void {
  console.error(JSON.stringify({ level: "warn", during, ...fields }));
}

/** Cloudflare's free plan allows so much a day, and fails every call after that in these words. */
export function isAllowanceSpent(error: unknown): boolean {
  return error instanceof Error && /Exceeded allowed .* free tier/.test(error.message);
}
