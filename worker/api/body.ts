import type * as v from "valibot";
import { LIMITS } from "../game/protocol/limits.ts";
import { check, decodeText, type Parsed, parseJson } from "../game/protocol/parse.ts";
import { ApiError } from "../game/protocol/vocabulary.ts";

const MOST_DISCARDED_BYTES = 16_000_000;

/** Reads a body as JSON whatever its content type, since `curl -d` sends a form's. No body is an empty object. */
export async function readBody<Schema extends v.GenericSchema>(
  request: Request,
  schema: Schema,
): Promise<v.InferOutput<Schema>> {
  const text = decodeText(await readBytes(request));
  return valid(check(schema, text.trim() === "" ? {} : valid(parseJson(text))));
}

export function valid<T>(parsed: Parsed<T>): T {
  if (!parsed.ok) throw new ApiError(400, "bad-request", parsed.message);
  return parsed.value;
}

/** Stops at the limit, so a body with no Content-Length cannot fill memory. */
async function readBytes(request: Request): Promise<Uint8Array> {
  const bytes = new Uint8Array(LIMITS.bodyBytes);
  let size = 0;
  for await (const chunk of chunksOf(request)) {
    if (size + chunk.length > bytes.length) {
      throw new ApiError(413, "too-large", `The body is too large: the most is ${LIMITS.bodyBytes} bytes`);
    }
    bytes.set(chunk, size);
    size += chunk.length;
  }
  return bytes.subarray(0, size);
}

/** Reads and drops what is left of a refused body. Cut off while still sending, a client gets a reset and not the answer. */
export async function discardBody(request: Request): Promise<void> {
  let size = 0;
  try {
    for await (const chunk of chunksOf(request)) {
      size += chunk.length;
      if (size > MOST_DISCARDED_BYTES) return;
    }
  } catch {
    // The client has gone.
  }
}

function chunksOf(request: Request): AsyncIterable<Uint8Array> | Uint8Array[] {
  return request.body?.values({ preventCancel: true }) ?? [];
}
